"""Gymnasium's environments: a single one, and many that step in one exchange."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from .batch import SEEDS, Array, Batch, Infos
from .pipe import BYTES

Info = dict[str, Any]
_METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 15}
_REWARD = struct.Struct("<d")


def _metadata(batch: Batch) -> Info:
    """A film has a frame for each step, and should run as fast as the game does."""
    return {**_METADATA, "render_fps": max(1, round(60 / batch.frame_skip))}


def _checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f'render_mode is "ansi", "rgb_array" or None, and not {render_mode!r}.')
    return render_mode


def _refuse_options(options: Info | None, known: Sequence[str] = ()) -> None:
    if unknown := [name for name in options or () if name not in known]:
        raise ValueError(f"reset has no option {unknown[0]!r}. Give the game's options to make.")


class ArcadeEnv(gymnasium.Env[Array, Any]):
    """One seat of one game. docs/gymnasium.md has the arguments."""

    metadata = _METADATA

    def __init__(self, game: str, render_mode: str | None = None, **arguments: Any) -> None:
        self.render_mode = _checked_mode(render_mode)
        self.batch = batch = Batch(1, game, **arguments)
        self.observation_space, self.action_space = batch.observation_space, batch.action_space
        self.metadata = _metadata(batch)
        self._playing = False
        # Checking a lone action with numpy would take as long as all the rest of a step.
        self._ready = {action: bytes([action]) for action in range(len(batch.moves)) if batch.pieces == 1}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        _refuse_options(options)
        super().reset(seed=seed)
        observation, _, _, _, info = self._read(self.batch.reset([seed], [True], self.np_random))
        return observation, info

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        if not self._playing:
            raise ResetNeeded("No episode is under way. Call reset.")
        batch = self.batch
        ready = self._ready.get(int(action)) if type(action) in (int, np.int64) else None
        return self._read(batch.pipe.exchange(BYTES, ready or batch.encode(action, batch.action_shape)))

    def render(self) -> Any:
        return self.batch.pictures(self.render_mode)[0]

    def close(self) -> None:
        self.batch.pipe.close()

    def _read(self, reply: bytearray) -> tuple[Array, float, bool, bool, Info]:
        batch = self.batch
        terminated, truncated = reply[batch.flags_at] == 1, reply[batch.flags_at + 1] == 1
        self._playing = not (terminated or truncated)
        infos = batch.infos(reply)
        observation: Array = np.ndarray(batch.shape, batch.dtype, reply, batch.observations_at)
        return observation, _REWARD.unpack_from(reply)[0], terminated, truncated, infos[0][1] if infos else {}


class ArcadeVectorEnv(VectorEnv[Array, Any, Array]):
    """Gives just what `num_envs` of ArcadeEnv would give in a SyncVectorEnv."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **arguments: Any,
    ) -> None:
        self.render_mode = _checked_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.batch = batch = Batch(num_envs, game, **arguments)
        self.metadata = {**_metadata(batch), "autoreset_mode": self.autoreset_mode}
        self.num_envs = batch.count
        self.single_observation_space, self.single_action_space = batch.observation_space, batch.action_space
        self.observation_space = batch_space(batch.observation_space, batch.count)
        self.action_space = batch_space(batch.action_space, batch.count)
        self._ended: Array = np.zeros(batch.count, bool)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        _refuse_options(options, ["reset_mask"])
        count = self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = [int(seed), *((int(seed) + index) % SEEDS for index in range(1, count))]
        seeds = [None] * count if seed is None else seed
        wanted = np.asarray((options or {}).get("reset_mask", [True] * count), bool)
        if len(seeds) != count or wanted.shape != (count,):
            raise ValueError(f"A list of seeds, and a reset_mask, have one entry for each of {count} environments.")
        reply = self.batch.reset(seeds, wanted.tolist(), self.np_random)
        self._ended &= ~wanted
        return self._observations(reply), self._merged(self.batch.infos(reply))

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Info]:
        batch, count = self.batch, self.num_envs
        if not batch.started:
            raise ResetNeeded("No episode is under way. Call reset.")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded(f"Environment {self._ended.argmax()} has ended. Call reset, with a reset_mask.")
        reply = batch.pipe.exchange(BYTES, batch.encode(actions, (count, *batch.action_shape)))
        terminated, truncated = np.ndarray((2, count), bool, reply, batch.flags_at)
        observations, infos = self._observations(reply), batch.infos(reply)
        self._ended = terminated | truncated
        if infos and self.autoreset_mode is AutoresetMode.SAME_STEP:
            finals = [(at, {"final_obs": observations[at].copy(), "final_info": info}) for at, info in infos]
            fresh = batch.reset([None] * count, self._ended.tolist(), self.np_random)
            observations, infos = self._observations(fresh), [*finals, *batch.infos(fresh)]
        # A copy, so that keeping the rewards or the flags does not keep all the observations too.
        rewards = np.frombuffer(reply, np.float64, count).copy()
        return observations, rewards, terminated.copy(), truncated.copy(), self._merged(infos)

    def render(self) -> Any:
        return tuple(self.batch.pictures(self.render_mode))

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "batch"):
            self.batch.pipe.close()

    def _observations(self, reply: bytearray) -> Array:
        batch = self.batch
        return np.ndarray((batch.count, *batch.shape), batch.dtype, reply, batch.observations_at)

    def _merged(self, infos: Infos) -> Info:
        merged: Info = {}
        for index, info in infos:
            merged = self._add_info(merged, info, index)
        return merged
