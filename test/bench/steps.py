"""Steps a second from Python, and the memory that they take. Prints one JSON value for learning.ts."""

import json
import os
import subprocess
import sys
import time

import gymnasium
import numpy as np
import tty_arcade  # noqa: F401

ROUNDS, ROUND_SECONDS = 5, 0.4


def random_actions(env):
    env.action_space.seed(1)
    return [env.action_space.sample() for _ in range(101)]


def speed(env):
    """The median of some rounds, after one to warm up. Resets count in the time."""
    count, single = getattr(env, "num_envs", 1), isinstance(env, gymnasium.Env)
    actions, speeds = random_actions(env), []
    env.reset(seed=1)
    for _ in range(1 + ROUNDS):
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


def many(name):
    return speed(gymnasium.make_vec(f"tty_arcade/{name}-v0", num_envs=1024, frame_skip=1))


def one(name):
    return speed(gymnasium.make(f"tty_arcade/{name}-v0", frame_skip=1))


def tetris(observation):
    try:
        import ale_py
    except ImportError:
        return None
    gymnasium.register_envs(ale_py)
    return speed(gymnasium.make("ALE/Tetris-v5", frameskip=1, obs_type=observation))


def memory(name):
    """Megabytes resident in Python and Node together, after each tenth of 100 million steps."""
    envs = gymnasium.make_vec(f"tty_arcade/{name}-v0", num_envs=1024, frame_skip=1)
    actions, sizes = random_actions(envs), []
    ask = ["ps", "-o", "rss=", "-p", f"{os.getpid()},{envs.batch.pipe.pid}"]
    envs.reset(seed=1)
    for _ in range(10):
        for step in range(10_000_000 // 1024 + 1):
            envs.step(actions[step % len(actions)])
        sizes.append(sum(map(int, subprocess.check_output(ask).split())) / 1024)
    return sizes


print(json.dumps({"many": many, "one": one, "tetris": tetris, "memory": memory}[sys.argv[1]](sys.argv[2])))
