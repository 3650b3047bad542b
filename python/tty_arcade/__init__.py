"""Pong, Brick Breaker and Pac-Man for Python.

None of the rules is here. pipe.py starts `arcade pipe` and exchanges frames with it. On top of that, match.py gives
matches to step and fork, and batch.py and env.py give Gymnasium's environments, which sb3.py adapts.
parallel.py and zoo.py let every seat learn. bot.py and policy.py play a seat.
"""

from .bot import run_bot
from .ids import register_ids
from .match import Match, create_match, match_from_messages
from .pipe import ArcadeError
from .policy import run_policy

__all__ = ["ArcadeError", "Match", "create_match", "match_from_messages", "run_bot", "run_policy"]

register_ids()
