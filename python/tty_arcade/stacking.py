"""Stacks observations as the wrapper that a policy was trained with did."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from gymnasium.wrappers import FrameStackObservation

from .batch import Batch
from .seat import Array


def _layers(env: Any) -> list[Any]:
    """From the outermost wrapper to the environment, through Gymnasium's and stable-baselines3's alike."""
    own = vars(env)
    inner = own.get("env") or own.get("venv") or own.get("envs", [None])[0]
    return [env, *_layers(inner)] if inner else [env]


def _space(env: Any) -> Any:
    return getattr(env, "single_observation_space", env.observation_space)


def _stacker(size: int, padding: Array | None, join: Callable[[list[Array]], Array]) -> Callable[[Array], Array]:
    """Without `padding`, the first frame stands for those before it."""
    frames: deque[Array] = deque(maxlen=size)

    def stack(frame: Array) -> Array:
        if not frames:
            frames.extend([frame if padding is None else padding] * size)
        frames.append(frame)
        return join(list(frames))

    return stack


def batch_and_stacker(env: Any) -> tuple[Batch, Callable[[Array], Array]]:
    """Raises ValueError for any other wrapper that changes the observations."""
    layers = _layers(env)
    batch: Batch = layers[-1].batch
    changing = [outer for outer, inner in pairwise(layers) if _space(outer) != _space(inner)]
    match changing:
        case []:
            return batch, lambda frame: frame
        case [FrameStackObservation() as wrapper]:
            padding = None if wrapper.padding_type == "reset" else wrapper.padding_value
            return batch, _stacker(wrapper.stack_size, padding, np.stack)
        case [wrapper] if stacked := vars(wrapper).get("stacked_obs"):
            seat = batch.seats[0]
            join = partial(np.concatenate, axis=0 if stacked.channels_first else -1)
            return batch, _stacker(stacked.n_stack, np.zeros(seat.shape, seat.dtype), join)
    raise ValueError("A wrapper changes this environment's observations. Do that in the policy, and pass it bare.")
