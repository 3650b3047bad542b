"""Pong, Brick Breaker and Pac-Man for Python. The rules run in one Node process, and none of them is here."""

from .pipe import ArcadeError

__all__ = ["ArcadeError"]
