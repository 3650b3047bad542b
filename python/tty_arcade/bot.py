"""The bot protocol's loop."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout, suppress
from typing import Any

from .match import Message, Move, warm_up
from .pipe import ArcadeError

Answer = Move | Mapping[str, Any]


def _line(answer: Answer) -> str:
    if isinstance(answer, Mapping):
        return json.dumps(answer)
    return " ".join(map(str, answer)) if isinstance(answer, list | tuple) else str(answer)


def run_bot(
    bot: Callable[[Message, Message], Answer],
    ended: Callable[[Message, Message], object] | None = None,
) -> None:
    """Answers each state with `bot(state, hello)`, until the input closes. `print` goes to standard error meanwhile."""
    # The hello has more time than a move. A bot that never looks ahead needs no arcade, so a failure can wait.
    with suppress(ArcadeError):
        warm_up()
    answer_states(bot, ended)


def answer_states(
    bot: Callable[[Message, Message], Answer],
    ended: Callable[[Message, Message], object] | None = None,
) -> None:
    """The loop alone, for a bot that makes no matches."""
    answers = sys.stdout
    hello: Message = {}
    with redirect_stdout(sys.stderr):
        for line in filter(str.strip, sys.stdin):
            message = json.loads(line)
            answer: Answer = "none"
            if message["type"] == "hello":
                hello = message
            elif message["type"] != "end":
                answer = bot(message, hello)
            elif ended:
                ended(message, hello)
            print(_line(answer), file=answers, flush=True)
