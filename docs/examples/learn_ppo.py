"""Learns Pong with the PPO of stable-baselines3.

python3 learn_ppo.py train pong.zip
arcade sim pong --p1 "exec:python3 learn_ppo.py play pong.zip" --p2 ai-easy --bot-startup 60000
"""

import sys

import gymnasium
import torch
import tty_arcade
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

SETTINGS = {"id": "tty_arcade/Pong-v0", "opponent": "ai-easy", "frame_skip": 4}


class Batched(VecEnv):
    """stable-baselines3 has its own kind of vector environment. This makes one of Gymnasium's."""

    def __init__(self, count):
        self.envs = gymnasium.make_vec(num_envs=count, autoreset_mode="SameStep", **SETTINGS)
        super().__init__(count, self.envs.single_observation_space, self.envs.single_action_space)

    def reset(self):
        return self.envs.reset(seed=self._seeds)[0]

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        observations, rewards, terminated, truncated, info = self.envs.step(self.actions)
        ended = terminated | truncated
        infos = [
            {"terminal_observation": info["final_obs"][at], "TimeLimit.truncated": truncated[at]} if ended[at] else {}
            for at in range(self.num_envs)
        ]
        return observations, rewards, ended, infos

    def close(self):
        self.envs.close()

    def get_attr(self, name, indices=None):
        return [getattr(self.envs, name)] * self.num_envs

    def env_is_wrapped(self, wrapper_class, indices=None):
        return [False] * self.num_envs

    # PPO does not use these.
    set_attr = env_method = None


def train(path, steps=500_000):
    envs = VecMonitor(Batched(128))
    model = PPO(
        "MlpPolicy", envs, n_steps=64, batch_size=512, n_epochs=4, learning_rate=2e-3, gamma=0.98, seed=10**6, verbose=1
    )
    model.learn(int(steps), log_interval=10).save(path)


def play(path):
    model = PPO.load(path)
    env = gymnasium.make(**SETTINGS)
    tty_arcade.run_policy(lambda observation: model.predict(observation, deterministic=True)[0], env)


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("train", "play"):
        sys.exit("Usage: learn_ppo.py train FILE.zip [STEPS], or play FILE.zip")
    # A network this small is slower on more threads.
    torch.set_num_threads(1)
    {"train": train, "play": play}[sys.argv[1]](*sys.argv[2:])
