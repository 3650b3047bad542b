"""One learner's seat in a batch: its spaces, the bytes of its actions, and its parts of a reply."""

from __future__ import annotations

import math
import reprlib
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Array = NDArray[Any]


class Seat:
    def __init__(self, about: dict[str, Any], count: int, rewards_at: int, scores_at: int, observations_at: int):
        self.name: str = about["seat"]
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
        self.count = count
        self.rewards_at, self.scores_at, self.observations_at = rewards_at, scores_at, observations_at
        self.observations_end = observations_at + count * math.prod(self.shape) * self.dtype.itemsize

    def observations(self, reply: bytearray) -> Array:
        return np.ndarray((self.count, *self.shape), self.dtype, reply, self.observations_at)

    def rewards(self, reply: bytearray) -> Array:
        """A copy, so that keeping it does not keep all the observations too."""
        return np.frombuffer(reply, np.float64, self.count, self.rewards_at).copy()

    def scores_and_lives(self, reply: bytearray) -> Array:
        return np.ndarray((2, self.count), np.int32, reply, self.scores_at).astype(int)

    def encode(self, actions: Any, leading: tuple[int, ...] = ()) -> bytes:
        """Raises ValueError unless these are actions. `leading` is the shape of a batch of them."""
        array, shape = np.asarray(actions), (*leading, *self.action_shape)
        if array.shape != shape:
            raise ValueError(f"Give actions in the shape {shape}, and not {array.shape}: {reprlib.repr(actions)}.")
        if array.dtype.kind not in "iub":
            raise self._refusal(reprlib.repr(actions))
        # For a few numbers, numpy takes longer to start than Python does to finish.
        least, most = (array.min(), array.max()) if array.size > 8 else (min(few := array.ravel().tolist()), max(few))
        if least < 0 or most >= len(self.moves):
            place = np.argwhere((array < 0) | (array >= len(self.moves)))[0]
            raise self._refusal(f"{array[tuple(place)]} at {place.tolist()}" if shape else str(array))
        return array.astype(np.uint8).tobytes()

    def _refusal(self, action: str) -> ValueError:
        choices = ", ".join(f"{number} ({move})" for number, move in enumerate(self.moves))
        return ValueError(f"There is no action {action}. Choose from the integers {choices}.")
