"""Learns Pong with numpy alone: try many policies, keep the best, and try more that are like those.

python3 learn_numpy.py train pong.npy
arcade sim pong --p1 "exec:python3 learn_numpy.py play pong.npy" --p2 ai-normal
"""

import sys

import gymnasium
import numpy as np
import tty_arcade

SETTINGS = {"id": "tty_arcade/Pong-v0", "opponent": "ai-normal", "frame_skip": 2}
POLICIES, MATCHES, BEST, STEPS = 128, 4, 16, 2000


def act(weights, observations):
    """A weighted sum of the observation says which way to go: 0 stays, 1 is up and 2 is down."""
    push = np.einsum("...i,...i", weights, observations)
    return (push < -0.1) + 2 * (push > 0.1)


def train(path, generations=20):
    envs = gymnasium.make_vec(num_envs=POLICIES * MATCHES, **SETTINGS)
    random = np.random.default_rng(0)
    mean = np.zeros(envs.single_observation_space.shape)
    spread = np.ones_like(mean)
    for generation in range(int(generations)):
        policies = random.normal(mean, spread, (POLICIES, len(mean))).astype(np.float32)
        weights = policies.repeat(MATCHES, axis=0)
        # Every policy gets the same serves, so that luck counts for less.
        observations, _ = envs.reset(seed=random.integers(10**6, 10**9, MATCHES).tolist() * POLICIES)
        leads = np.zeros(envs.num_envs)
        for _ in range(STEPS):
            observations, rewards, _, _, _ = envs.step(act(weights, observations))
            leads += rewards
        leads = leads.reshape(POLICIES, MATCHES).mean(axis=1)
        best = policies[leads.argsort()[-BEST:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.2 / (1 + generation)
        print(f"generation {generation + 1}: a mean lead of {leads.mean():.1f} points")
    np.save(path, mean)
    print(f'Saved. To play against it, give Pong this: --p2 "exec:python3 {sys.argv[0]} play {path}"')


def play(path):
    weights = np.load(path)
    env = gymnasium.make(**SETTINGS)
    tty_arcade.run_policy(lambda observation: act(weights, observation), env)


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("train", "play"):
        sys.exit("Usage: learn_numpy.py train FILE.npy [GENERATIONS], or play FILE.npy")
    {"train": train, "play": play}[sys.argv[1]](*sys.argv[2:])
