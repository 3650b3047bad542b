"""PettingZoo's parallel interface."""

from typing import Any

from pettingzoo import ParallelEnv

from .parallel import SelfPlay


class ArcadeParallelEnv(SelfPlay, ParallelEnv):  # type: ignore[misc]
    pass


def parallel_env(game: str, **arguments: Any) -> ArcadeParallelEnv:
    """`game` is "pong" or "pacman", and its seats are the agents."""
    return ArcadeParallelEnv(game, **arguments)
