"""Learns Pong by self-play alone, with numpy. It never meets a built-in AI: its opponents are its own earlier selves.

python3 self_play.py train pong.npy
arcade pong --p1 human --p2 "exec:python3 self_play.py play pong.npy"
"""

import sys

import gymnasium
import numpy as np
import tty_arcade
from numpy.typing import NDArray

Array = NDArray[np.float32]

SETTINGS = {"id": "tty_arcade/Pong-v0", "frame_skip": 2}
POLICIES, MATCHES, BEST, STEPS = 64, 12, 10, 4000
# The observation's scales: from its speeds to the shares of the field that they cover, and the paddle's place.
SLOPE, FACE, WALL = (600 / 243) / (1200 / 432), -0.921, 0.984


def features(seen: Array) -> Array:
    """Distances from the paddle, in about its own heights. Which of them matter, and how much, is left to learning."""
    x, y, across, down, own, other = seen.T[:6]
    comes = across < 0
    straight = y + SLOPE * down * (FACE - x) / np.minimum(across, -1e-3)
    landing = np.abs((straight - WALL) % (4 * WALL) - 2 * WALL) - WALL
    leanings = [np.tanh(4 * other), np.tanh(4 * landing), np.tanh(20 * down), np.tanh(8 * (landing - other))]
    coming = [6 * (landing - own), *(0.2 * one for one in leanings)]
    going = [3 * own, y, other]
    return np.stack([comes * one for one in coming] + [~comes * one for one in going], axis=-1)


def act(weights: Array, seen: Array) -> NDArray[np.int64]:
    """0 stays, 1 is up and 2 is down."""
    push = np.einsum("...i,...i", weights, features(seen))
    return (push < -0.1) + 2 * (push > 0.1)


def train(path: str, generations: str = "30") -> None:
    random = np.random.default_rng(0)
    mean, spread = np.zeros(8, np.float32), np.ones(8, np.float32)
    selves = [mean]
    envs = gymnasium.make_vec(num_envs=POLICIES * MATCHES, opponent=lambda seen: act(rivals, seen), **SETTINGS)
    for generation in range(int(generations)):
        policies = random.normal(mean, spread, (POLICIES, len(mean))).astype(np.float32)
        weights = policies.repeat(MATCHES, axis=0)
        # Every policy gets the same rivals and the same serves, so that luck counts for less.
        rivals = np.tile(random.choice(selves[-40:], MATCHES), (POLICIES, 1))
        seen, _ = envs.reset(seed=random.integers(10**6, 10**9, MATCHES).tolist() * POLICIES)
        leads = np.zeros(envs.num_envs)
        for _ in range(STEPS):
            seen, rewards, _, _, _ = envs.step(act(weights, seen))
            leads += rewards
        leads = leads.reshape(POLICIES, MATCHES).mean(axis=1)
        best = policies[leads.argsort()[-BEST:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.2 / (1 + generation)
        selves.extend(best)
        print(f"generation {generation + 1}: the best lead their elders by {np.sort(leads)[-BEST:].mean():.1f} points")
    np.save(path, mean)
    print(f'Saved. To play against it, give Pong this: --p2 "exec:python3 {sys.argv[0]} play {path}"')


def play(path: str) -> None:
    weights = np.load(path)
    tty_arcade.run_policy(lambda seen: act(weights, seen), gymnasium.make(**SETTINGS))


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("train", "play"):
        sys.exit("Usage: self_play.py train FILE.npy [GENERATIONS], or play FILE.npy")
    {"train": train, "play": play}[sys.argv[1]](*sys.argv[2:])
