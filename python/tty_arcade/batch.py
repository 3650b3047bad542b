"""A batch of environments in a Node process of its own, and the bytes of its steps."""

from __future__ import annotations

import json
import math
import os
import reprlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .pipe import BYTES, JSON, Pipe

Array = NDArray[Any]
Infos = Sequence[tuple[int, dict[str, Any]]]
SEEDS = 1 << 32


class Batch:
    """Takes the arguments of an environment. Any that it does not name is an option of the game, such as `mode`."""

    def __init__(
        self,
        num_envs: int,
        game: str,
        *,
        seat: str | None = None,
        opponent: str | None = None,
        observation: str = "vector",
        frame_skip: int | None = None,
        sticky_actions: float = 0.0,
        max_ticks: int | None = None,
        replays: str | os.PathLike[str] | None = None,
        **options: Any,
    ) -> None:
        self.pipe = Pipe()
        try:
            about = self.pipe.ask(
                "env.open",
                num_envs=num_envs,
                game=game,
                seat=seat,
                opponent=opponent,
                observation=observation,
                frame_skip=frame_skip,
                sticky_actions=sticky_actions,
                max_ticks=max_ticks,
                replays=replays,
                options=options,
            )
        except BaseException:
            self.pipe.close()
            raise
        self.count = int(num_envs)
        self.frame_skip: int = about["frame_skip"]
        self.started = False
        self.moves: list[str] = about["actions"]
        self.pieces: int = about["pieces"]
        self.shape: tuple[int, ...] = tuple(about["shape"])
        self.dtype = np.dtype(about["type"])
        low, high = about["range"] or (-np.inf, np.inf)
        self.observation_space = spaces.Box(low, high, self.shape, self.dtype.type)
        self.action_space: spaces.Space[Any] = (
            spaces.Discrete(len(self.moves))
            if self.pieces == 1
            else spaces.MultiDiscrete([len(self.moves)] * self.pieces)
        )
        self.action_shape = () if self.pieces == 1 else (self.pieces,)
        # Where the parts of a reply start. The rewards come first.
        self.observations_at = 8 * self.count
        self.flags_at = self.observations_at + self.count * math.prod(self.shape) * self.dtype.itemsize
        self.infos_at = self.flags_at + 2 * self.count

    def reset(self, seeds: Sequence[int | None], wanted: Sequence[bool], random: np.random.Generator) -> bytearray:
        """Without a seed, an environment goes on to its next, or draws its first."""
        if not self.started:
            seeds = [int(random.integers(SEEDS)) if seed is None else seed for seed in seeds]
        self.pipe.ask(
            "env.reset",
            seeds=[want and (True if seed is None else seed) for seed, want in zip(seeds, wanted, strict=True)],
        )
        self.started = True
        return self.pipe.exchange(BYTES, b"")

    def encode(self, actions: Any, shape: tuple[int, ...]) -> bytes:
        """Raises ValueError unless these are actions, in this shape."""
        array = np.asarray(actions)
        if array.shape != shape:
            raise ValueError(f"Give actions in the shape {shape}, and not {array.shape}: {reprlib.repr(actions)}.")
        if array.dtype.kind not in "iu":
            raise self._refusal(reprlib.repr(actions))
        if array.min() < 0 or array.max() >= len(self.moves):
            place = np.argwhere((array < 0) | (array >= len(self.moves)))[0]
            raise self._refusal(f"{array[tuple(place)]} at {place.tolist()}" if shape else str(array))
        return array.astype(np.uint8).tobytes()

    def infos(self, reply: bytearray) -> Infos:
        return json.loads(reply[self.infos_at :]) if len(reply) > self.infos_at else ()

    def pictures(self, render_mode: str | None) -> Sequence[Any]:
        """Each screen, as plain text or as an array of height, width and colour."""
        if render_mode != "rgb_array":
            return list(self.pipe.ask("env.render"))
        reply = self.pipe.exchange(JSON, b'{"op": "env.images"}')
        height, width = np.frombuffer(reply, "<u4", 2)
        return list(np.ndarray((self.count, height, width, 3), np.uint8, reply, 8))

    def _refusal(self, action: str) -> ValueError:
        choices = ", ".join(f"{number} ({move})" for number, move in enumerate(self.moves))
        return ValueError(f"There is no action {action}. Choose from the integers {choices}.")
