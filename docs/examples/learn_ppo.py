"""Learns Pong with the PPO of stable-baselines3.

python3 learn_ppo.py train pong.zip
arcade sim pong --p1 "exec:python3 learn_ppo.py play pong.zip" --p2 ai-easy --bot-startup 60000
"""

import sys

import gymnasium
import torch
import tty_arcade
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecMonitor
from tty_arcade.sb3 import ArcadeVecEnv

SETTINGS = {"id": "tty_arcade/Pong-v0", "opponent": "ai-easy", "frame_skip": 4}


def train(path, steps=500_000):
    envs = VecMonitor(ArcadeVecEnv(num_envs=128, **SETTINGS))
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
