"""Matches that can be stepped and forked. They need neither numpy nor Gymnasium."""

from __future__ import annotations

import math
import os
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from .pipe import Pipe

Message = dict[str, Any]
Move = str | Sequence[str]
Place = Sequence[int] | Mapping[str, Any]


class _Keeper:
    """The process that holds this program's matches, and the numbers of those that it may forget."""

    def __init__(self) -> None:
        self.pipe = Pipe()
        self.dropped: list[int] = []
        self._turn = threading.Lock()

    @property
    def usable(self) -> bool:
        with self._lock():
            return self.pipe.usable

    def ask(self, op: str, **fields: Any) -> Any:
        with self._lock():
            return self.pipe.ask(op, **fields)

    def make(self, op: str, **fields: Any) -> Match:
        with self._lock():
            # They stay listed until a request has gone through.
            free = self.dropped[:]
            match = Match(self, self.pipe.ask(op, free=free, **fields))
            del self.dropped[: len(free)]
            return match

    def _lock(self) -> threading.Lock:
        """A forked child may have a copy that is held for good. The pipe refuses that child anyway."""
        return self._turn if self.pipe.owner == os.getpid() else threading.Lock()


_keeper: _Keeper | None = None
_starting = threading.Lock()


def _after_fork() -> None:
    global _starting
    _starting = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def _shared() -> _Keeper:
    global _keeper
    with _starting:
        if _keeper is None or not _keeper.usable:
            _keeper = _Keeper()
        return _keeper


class Match:
    """Comes from `create_match`, `match_from_messages` or `fork`. A wrong name or move raises ValueError."""

    def __init__(self, keeper: _Keeper, reply: Message) -> None:
        self._keeper = keeper
        self._number: int = reply["match"]
        self._status: Message | None = reply

    def __del__(self) -> None:
        self._keeper.dropped.append(self._number)

    def __reduce__(self) -> str:
        raise TypeError("A match lives in another process. To copy it, use fork().")

    @property
    def over(self) -> bool:
        return bool(self._standing["over"])

    @property
    def ticks(self) -> int:
        return int(self._standing["result"]["ticks"])

    def step(self, moves: Mapping[str, Move] | None = None, ticks: int = 1) -> None:
        """Plays one tick, or holds the moves for several. Seats with a controller move themselves."""
        self._status = None
        self._status = self._ask("match.step", moves=moves, ticks=ticks)

    def result(self) -> Message:
        """As one of the matches in `sim --json`. It costs no round trip."""
        return dict(self._standing["result"])

    def hello(self, seat: str | None = None) -> Message:
        return dict(self._ask("match.hello", seat=seat))

    def observe(self, seat: str | None = None) -> Message:
        return dict(self._ask("match.observe", seat=seat))

    def fork(self, seed: int = 1, *, seats: Mapping[str, str] | None = None) -> Match:
        """A copy whose chance is seeded anew. Its controllers start afresh, and `seats` replaces any of them."""
        return self._keeper.make("match.fork", match=self._number, seed=seed, setup={"seats": seats})

    def replay(self) -> str:
        """The text of a replay file, for a match that was made with `record`."""
        return str(self._ask("match.replay"))

    def exits(self, place: Place) -> list[str]:
        """The open ways from a tile of Pac-Man's maze."""
        return list(self._ask("maze.exits", place=place))

    def distance(self, start: Place, end: Place) -> float:
        """In steps between two tiles. It is infinite from or to a place where Pac-Man cannot walk."""
        steps = self._ask("maze.distance", start=start, end=end)
        return math.inf if steps is None else int(steps)

    @property
    def _standing(self) -> Message:
        """It is asked for again after a step that was interrupted."""
        self._status = self._status or self._ask("match.status")
        return self._status

    def _ask(self, op: str, **fields: Any) -> Any:
        return self._keeper.ask(op, match=self._number, **fields)


def create_match(
    game: str,
    *,
    seed: int = 1,
    options: Mapping[str, Any] | None = None,
    seats: Mapping[str, str] | None = None,
    max_ticks: int | None = None,
    record: bool = False,
) -> Match:
    """The very match that `arcade sim` plays with this seed and these controllers."""
    setup = {"seed": seed, "options": options, "seats": seats, "maxTicks": max_ticks, "record": record}
    return _shared().make("match.create", game=game, setup=setup)


def match_from_messages(
    hello: Message, state: Message, *, seats: Mapping[str, str] | None = None, seed: int = 1
) -> Match:
    """A bot's forward model. It goes just as the real match does, until chance plays a part."""
    return _shared().make("match.fromMessages", hello=hello, state=state, setup={"seats": seats, "seed": seed})


def warm_up() -> None:
    """Starts the process now, which would otherwise take its time out of the first move."""
    _shared()
