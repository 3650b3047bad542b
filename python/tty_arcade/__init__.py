"""Pong, Brick Breaker and Pac-Man for Python. The rules run in one Node process, and none of them is here."""

from .bot import run_bot
from .match import Match, create_match, match_from_messages
from .pipe import ArcadeError

__all__ = ["ArcadeError", "Match", "create_match", "match_from_messages", "run_bot"]
