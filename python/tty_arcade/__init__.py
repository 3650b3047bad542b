"""Pong, Brick Breaker and Pac-Man for Python. The rules run in one Node process, and none of them is here."""

from .bot import run_bot
from .ids import register_ids
from .match import Match, create_match, match_from_messages
from .pipe import ArcadeError
from .policy import run_policy

__all__ = ["ArcadeError", "Match", "create_match", "match_from_messages", "run_bot", "run_policy"]

register_ids()
