"""The Node processes of one batch. Each has a run of its environments, and their replies are joined into one."""

from __future__ import annotations

import contextlib
import functools
import itertools
import json
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from .pipe import BYTES, JSON, Pipe, encode_request

Info = dict[str, Any]
Infos = Sequence[tuple[int, Info]]
# A reply's columns for the whole batch, and the infos that follow them.
Result = tuple[bytearray, Infos]
# Actions and replies are columns, one after the other. A width is a column's bytes for one environment.
Widths = tuple[int, ...]

MAX_WORKERS = 64
# A worker with fewer environments than this takes longer to wake than to step them.
_WORTH_A_WORKER = {"vector": 128, "grid": 32, "pixels": 8}
# Python's own share of a step leaves little for more to gain, and each takes about 60 MB.
_MOST_BY_DEFAULT = 8


def _how_many(wanted: int | None, request: dict[str, Any], cores: int) -> int:
    count = int(request["num_envs"])
    if wanted is None:
        return max(1, min(cores, _MOST_BY_DEFAULT, count // _WORTH_A_WORKER[request["observation"]]))
    if wanted not in range(1, MAX_WORKERS + 1):
        raise ValueError(f"workers is a whole number from 1 to {MAX_WORKERS}, and not {wanted!r}.")
    return min(int(wanted), count)


@functools.lru_cache(maxsize=1024)
def _parts(widths: Widths, count: int, share: range) -> list[slice]:
    """Where a share lies in each column of the whole batch."""
    columns = zip(itertools.accumulate(widths, initial=0), widths, strict=False)
    return [slice(count * at + width * share.start, count * at + width * share.stop) for at, width in columns]


def _spread(pipes: Sequence[Pipe]) -> None:
    """Left alone, Linux often wakes two workers on one core."""
    if sys.platform == "linux":
        cores = sorted(os.sched_getaffinity(0))
        for at, pipe in enumerate(pipes):
            with contextlib.suppress(OSError):
                os.sched_setaffinity(pipe.pid, cores[at % len(cores) :: len(pipes)])


class Workers:
    """`request` is that of env.open for the whole batch, and `about` is its reply."""

    def __init__(self, request: dict[str, Any], wanted: int | None) -> None:
        self.pipes = [Pipe()]
        self._exchanging = False
        try:
            # The first judges the whole batch, so that the limits do not depend on how it is shared out.
            self.about: dict[str, Any] = self.pipes[0].ask("env.open", **request)
            self.count = count = int(request["num_envs"])
            number = _how_many(wanted, request, self.about["cores"])
            self.shares = [range(count * at // number, count * (at + 1) // number) for at in range(number)]
            if number > 1:
                self.pipes.extend(Pipe() for _ in range(1, number))
                self.ask("env.open", lambda share: {**request, "num_envs": len(share)})
                _spread(self.pipes)
        except BaseException:
            self.close()
            raise

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C may have left some workers a step ahead of others."""
        return self._exchanging or any(pipe.interrupted for pipe in self.pipes)

    def each(self) -> list[tuple[Pipe, int]]:
        """For each environment, its worker and its index there."""
        return [(pipe, at) for pipe, share in zip(self.pipes, self.shares, strict=True) for at in range(len(share))]

    def ask(self, op: str, fields: Callable[[range], dict[str, Any]] = lambda _: {}) -> list[bytearray]:
        """Each worker's reply. `fields` gives the request for a share of the environments."""
        return self._exchange(JSON, [encode_request(op, fields(share)) for share in self.shares])

    def step(self, actions: bytes, action_widths: Widths, reply_widths: Widths) -> Result:
        count, size = self.count, self.count * sum(reply_widths)
        if len(self.pipes) == 1:
            reply = self.pipes[0].exchange(BYTES, actions)
            return reply, json.loads(reply[size:]) if len(reply) > size else ()
        bodies = [b"".join([actions[part] for part in _parts(action_widths, count, share)]) for share in self.shares]
        reply = bytearray(size)
        view = memoryview(reply)
        places = [[view[part] for part in _parts(reply_widths, count, share)] for share in self.shares]
        rests = zip(self.shares, self._exchange(BYTES, bodies, places), strict=True)
        return reply, [(share.start + at, info) for share, rest in rests if rest for at, info in json.loads(rest)]

    def close(self) -> None:
        for pipe in self.pipes:
            pipe.close()

    def _exchange(
        self, kind: int, bodies: Sequence[bytes], places: Sequence[Sequence[memoryview]] = ()
    ) -> list[bytearray]:
        self._exchanging = True
        for pipe, body in zip(self.pipes, bodies, strict=True):
            pipe.send(kind, body)
        replies, refusals = [], []
        for pipe, parts in itertools.zip_longest(self.pipes, places):
            try:
                replies.append(pipe.receive(parts or ()))
            except ValueError as refusal:
                refusals.append(refusal)
        self._exchanging = False
        if refusals:
            raise refusals[0]
        return replies
