"""The Node processes of one batch. Each has a run of its environments, and their replies are joined into one."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from .pipe import BYTES, JSON, Pipe, encode_request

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


def _spread(pipes: Sequence[Pipe]) -> None:
    """Linux would wake the workers on one core, and let the first take Python's before Python has woken the second."""
    if sys.platform == "linux":
        cores = sorted(os.sched_getaffinity(0))
        for at, pipe in enumerate(pipes):
            with contextlib.suppress(OSError):
                os.sched_setaffinity(pipe.pid, cores[at % len(cores) :: len(pipes)])
                os.sched_setscheduler(pipe.pid, os.SCHED_BATCH, os.sched_param(0))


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

    def step(self, actions: bytes, action_widths: Sequence[int], reply_widths: Sequence[int]) -> bytearray:
        """Actions and replies are columns, one after the other. A width is a column's bytes for one environment."""
        if len(self.pipes) == 1:
            return self.pipes[0].exchange(BYTES, actions)
        starts = itertools.accumulate(action_widths, initial=0)
        columns = [(self.count * start, width) for start, width in zip(starts, action_widths, strict=False)]
        bodies = [
            b"".join([actions[at + width * share.start : at + width * share.stop] for at, width in columns])
            for share in self.shares
        ]
        return self._joined(self._exchange(BYTES, bodies), reply_widths)

    def close(self) -> None:
        for pipe in self.pipes:
            pipe.close()

    def _exchange(self, kind: int, bodies: Sequence[bytes]) -> list[bytearray]:
        self._exchanging = True
        for pipe, body in zip(self.pipes, bodies, strict=True):
            pipe.send(kind, body)
        replies, refusals = [], []
        for pipe in self.pipes:
            try:
                replies.append(pipe.receive())
            except ValueError as refusal:
                refusals.append(refusal)
        self._exchanging = False
        if refusals:
            raise refusals[0]
        return replies

    def _joined(self, replies: Sequence[bytearray], widths: Sequence[int]) -> bytearray:
        sized = [(memoryview(reply), len(share)) for reply, share in zip(replies, self.shares, strict=True)]
        bounds = [0, *itertools.accumulate(widths)]
        joined = bytearray().join(
            [view[start * size : end * size] for start, end in itertools.pairwise(bounds) for view, size in sized]
        )
        infos = [
            (share.start + index, info)
            for reply, share in zip(replies, self.shares, strict=True)
            if len(reply) > bounds[-1] * len(share)
            for index, info in json.loads(reply[bounds[-1] * len(share) :])
        ]
        if infos:
            joined += json.dumps(infos).encode()
        return joined
