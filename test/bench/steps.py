"""Steps a second from Python, and the memory that they take. Prints one JSON value for python.ts."""

import json
import os
import subprocess
import sys
import time

import gymnasium
import numpy as np
import tty_arcade  # noqa: F401

ROUND_SECONDS = 1
ROUNDS = 5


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


def batch(name, **options):
    return gymnasium.make_vec(f"tty_arcade/{name}-v0", num_envs=1024, frame_skip=1, **options)


def one(name, **options):
    return speed(gymnasium.make(f"tty_arcade/{name}-v0", frame_skip=1, **options))


def beside_busy_processes(name):
    """One spins for each core, as a learner's own threads may."""
    spinners = [subprocess.Popen(["timeout", "60", "sh", "-c", "while :; do :; done"]) for _ in os.sched_getaffinity(0)]
    try:
        return speed(batch(name))
    finally:
        for spinner in spinners:
            spinner.terminate()


def tetris():
    import ale_py

    gymnasium.register_envs(ale_py)
    return speed(gymnasium.make("ALE/Tetris-v5", frameskip=1))


def memory(name):
    """Megabytes resident in Python and its workers together, after each ten million steps."""
    envs = batch(name)
    actions, sizes = random_actions(envs), []
    envs.reset(seed=1)
    for _ in range(10):
        for step in range(10_000_000 // 1024):
            envs.step(actions[step % len(actions)])
        ask = ["ps", "-o", "rss=", "-p", str(os.getpid()), "--ppid", str(os.getpid())]
        sizes.append(sum(map(int, subprocess.check_output(ask).split())) / 1024)
    return sizes


MEASURES = {
    "cartpole": lambda: speed(gymnasium.make_vec("CartPole-v1", num_envs=1024)),
    "many": lambda name: speed(batch(name)),
    "busy": beside_busy_processes,
    "mazes": lambda: speed(batch("Pacman", maze="random")),
    "one": one,
    "pixels": lambda name: one(name, observation="pixels"),
    "tetris": tetris,
    "memory": memory,
}
print(json.dumps(MEASURES[sys.argv[1]](*sys.argv[2:])))
