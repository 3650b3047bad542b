"""Gymnasium's environments: a single one, and many that step in one exchange."""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from .batch import RENDER_MODES, Batch
from .seat import Array
from .workers import Info, Infos, Result

Policy = Callable[[Any], Any]
_REWARD = struct.Struct("<d")
_SCORE_AND_LIVES = struct.Struct("<ii")


class _Learner:
    """The first seat of a batch. A function as the opponent plays the second."""

    def _open(self, count: int, game: str, opponent: str | Policy | None = None, **arguments: Any) -> Batch:
        self._opponent = opponent
        named = None if callable(opponent) else opponent
        self.batch = Batch(count, game, self_play=callable(opponent), opponent=named, **arguments)
        self._reply = bytearray()
        return self.batch

    @property
    def opponent(self) -> str | Policy | None:
        return self._opponent

    @opponent.setter
    def opponent(self, policy: Policy) -> None:
        if not (callable(self._opponent) and callable(policy)):
            raise ValueError("Only a function can be swapped, for another. Make the environment with one as opponent.")
        self._opponent = policy

    def _step(self, actions: bytes, leading: tuple[int, ...]) -> Result:
        if callable(self._opponent):
            seat = self.batch.seats[1]
            seen = seat.observations(self._reply)
            answer = self._opponent(seen if leading else seen[0])
            try:
                actions += seat.encode(answer, leading)
            except ValueError as error:
                raise ValueError(f"The opponent's answer is refused. {error}") from None
        self._reply, infos = self.batch.step(actions)
        return self._reply, infos


def _first_seed(env: gymnasium.Env[Any, Any] | VectorEnv[Any, Any, Any], seed: Any) -> Any:
    """Without one, it is Gymnasium's own, so that `np_random_seed` repeats the episode."""
    is_new = seed is None and env._np_random is None
    return env.np_random_seed if is_new else seed


class ArcadeEnv(_Learner, gymnasium.Env[Array, Any]):
    """One seat of one game. docs/gymnasium.md has the arguments."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 15}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **arguments: Any) -> None:
        batch = self._open(1, game, render_mode=render_mode, **arguments)
        self.render_mode, self.metadata = render_mode, batch.metadata
        self._seat = seat = batch.seats[0]
        self.observation_space, self.action_space = seat.observation_space, seat.action_space
        self._playing = False
        # Checking a lone action with numpy would take as long as all the rest of a step.
        self._ready = {action: bytes([action]) for action in range(len(seat.moves)) if seat.pieces == 1}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        seed = _first_seed(self, seed)
        super().reset(seed=seed)
        self._reply, infos = self.batch.reset([seed], [True], self.np_random, options)
        observation, _, _, _, info = self._read(self._reply, infos)
        return observation, info

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        if not (self._playing and self.batch.started):
            raise ResetNeeded("No episode is under way. Call reset.")
        ready = self._ready.get(int(action)) if type(action) in (int, np.int64) else None
        return self._read(*self._step(ready or self._seat.encode(action), ()))

    def render(self) -> Any:
        return self.batch.pictures()[0]

    def close(self) -> None:
        self.batch.close()

    def _read(self, reply: bytearray, infos: Infos) -> tuple[Array, float, bool, bool, Info]:
        batch, seat = self.batch, self._seat
        terminated, truncated = reply[batch.flags_at] == 1, reply[batch.flags_at + 1] == 1
        self._playing = not (terminated or truncated)
        info = infos[0][1] if infos else {}
        info["score"], info["lives"] = _SCORE_AND_LIVES.unpack_from(reply, seat.scores_at)
        observation: Array = np.ndarray(seat.shape, seat.dtype, reply, seat.observations_at)
        return observation, _REWARD.unpack_from(reply)[0], terminated, truncated, info


class ArcadeVectorEnv(_Learner, VectorEnv[Array, Any, Array]):
    """Gives just what `num_envs` of ArcadeEnv would give in a SyncVectorEnv."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **arguments: Any,
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        batch = self._open(num_envs, game, render_mode=render_mode, **arguments)
        self.render_mode, self.metadata = render_mode, {**batch.metadata, "autoreset_mode": self.autoreset_mode}
        self.num_envs = batch.count
        self._seat = seat = batch.seats[0]
        self.single_observation_space, self.single_action_space = seat.observation_space, seat.action_space
        self.observation_space = batch_space(seat.observation_space, batch.count)
        self.action_space = batch_space(seat.action_space, batch.count)
        self._ended: Array = np.zeros(batch.count, bool)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        count, options = self.num_envs, dict(options or {})
        seed = _first_seed(self, seed)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + count)
        seeds = [None] * count if seed is None else seed
        wanted = np.array(options.pop("reset_mask", [True] * count), bool)
        if len(seeds) != count or wanted.shape != (count,):
            raise ValueError(f"A list of seeds, and a reset_mask, have one entry for each of {count} environments.")
        self._reply, infos = self.batch.reset(seeds, wanted.tolist(), self.np_random, options)
        self._ended &= ~wanted
        return self._seat.observations(self._reply), self._merged(self._reply, infos, wanted)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Info]:
        batch, seat, count = self.batch, self._seat, self.num_envs
        if not batch.started:
            raise ResetNeeded("No episode is under way. Call reset.")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded(f"Environment {self._ended.argmax()} has ended. Call reset, with a reset_mask.")
        reply, infos = self._step(seat.encode(actions, (count,)), (count,))
        terminated, truncated = np.ndarray((2, count), bool, reply, batch.flags_at).copy()
        rewards = seat.rewards(reply)
        self._ended = terminated | truncated
        if infos and self.autoreset_mode is AutoresetMode.SAME_STEP:
            last, (scores, lives) = seat.observations(reply), seat.scores_and_lives(reply).tolist()
            finals = [
                (at, {"final_obs": last[at].copy(), "final_info": {**info, "score": scores[at], "lives": lives[at]}})
                for at, info in infos
            ]
            reply, firsts = batch.reset([None] * count, self._ended.tolist(), self.np_random)
            self._reply, infos = reply, [*finals, *firsts]
        return seat.observations(reply), rewards, terminated, truncated, self._merged(reply, infos)

    def render(self) -> Any:
        return tuple(self.batch.pictures())

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "batch"):
            self.batch.close()

    def _merged(self, reply: bytearray, infos: Infos, mask: Array | None = None) -> Info:
        numbers = self._seat.scores_and_lives(reply)
        if mask is None:
            mask = np.ones(self.num_envs, bool)
        else:
            numbers *= mask
        merged: Info = {"score": numbers[0], "_score": mask, "lives": numbers[1], "_lives": mask}
        for index, info in infos:
            merged = self._add_info(merged, info, index)
        return merged
