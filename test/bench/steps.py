"""Steps a second from Python, and the memory that they take. Prints one JSON value for learning.ts."""

import json
import os
import subprocess
import sys
import time

import gymnasium
import numpy as np
import tty_arcade  # noqa: F401

ROUND_SECONDS = 0.4


def random_actions(env):
    env.action_space.seed(1)
    return [env.action_space.sample() for _ in range(101)]


def speed(env, rounds):
    """The median of some rounds, after one to warm up. Resets count in the time."""
    count, single = getattr(env, "num_envs", 1), isinstance(env, gymnasium.Env)
    actions, speeds = random_actions(env), []
    env.reset(seed=1)
    for _ in range(1 + rounds):
        start, steps = time.perf_counter(), 0
        while (seconds := time.perf_counter() - start) < ROUND_SECONDS:
            for action in actions:
                _, _, terminated, truncated, _ = env.step(action)
                if single and (terminated or truncated):
                    env.reset()
            steps += count * len(actions)
        speeds.append(steps / seconds)
    env.close()
    return np.median(speeds[1:])


def batch(name, **options):
    return gymnasium.make_vec(f"tty_arcade/{name}-v0", num_envs=1024, frame_skip=1, **options)


def many(name, rounds):
    return speed(batch(name), rounds)


def mazes(name, rounds):
    return speed(batch(name, maze="random"), rounds)


def one(name, rounds):
    return speed(gymnasium.make(f"tty_arcade/{name}-v0", frame_skip=1), rounds)


def pixels(name, rounds):
    return speed(gymnasium.make(f"tty_arcade/{name}-v0", frame_skip=1, observation="pixels"), rounds)


def tetris(observation, rounds):
    import ale_py

    gymnasium.register_envs(ale_py)
    return speed(gymnasium.make("ALE/Tetris-v5", frameskip=1, obs_type=observation), rounds)


def memory(name, steps):
    """Megabytes resident in Python and Node together, after each tenth of the steps."""
    envs = batch(name)
    actions, sizes = random_actions(envs), []
    ask = ["ps", "-o", "rss=", "-p", f"{os.getpid()},{envs.batch.pipe.pid}"]
    envs.reset(seed=1)
    for _ in range(10):
        for step in range(steps // 10 // 1024 + 1):
            envs.step(actions[step % len(actions)])
        sizes.append(sum(map(int, subprocess.check_output(ask).split())) / 1024)
    return sizes


MEASURES = {"many": many, "mazes": mazes, "one": one, "pixels": pixels, "tetris": tetris, "memory": memory}
print(json.dumps(MEASURES[sys.argv[1]](sys.argv[2], int(sys.argv[3]))))
