"""stable-baselines3 has its own kind of vector environment. This makes one of a batch."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
from stable_baselines3.common.vec_env import VecEnv

from .env import ArcadeVectorEnv
from .seat import Array
from .workers import Info

Indices = int | Iterable[int] | None


def _entry(infos: Info, at: int) -> Info:
    """One environment's info, out of Gymnasium's arrays and their masks."""
    return {
        name: _entry(values, at) if isinstance(values, dict) else values[at]
        for name, values in infos.items()
        if not name.startswith("_") and infos[f"_{name}"][at]
    }


class ArcadeVecEnv(VecEnv):  # type: ignore[misc]
    """Takes an id, such as "tty_arcade/Pong-v0", and the arguments of `make_vec`."""

    def __init__(self, id: str, num_envs: int = 1, **arguments: Any) -> None:
        envs = gymnasium.make_vec(id, num_envs, autoreset_mode="SameStep", **arguments)
        assert isinstance(envs, ArcadeVectorEnv), f"{id} is not one of the arcade's environments."
        self.vector_env, self.batch = envs, envs.batch
        super().__init__(num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata = self.batch.metadata

    def reset(self) -> Array:
        if any(options != self._options[0] for options in self._options):
            raise ValueError("All environments of a batch take the same options.")
        observations, infos = self.vector_env.reset(seed=self._seeds, options=self._options[0])
        self.reset_infos = [_entry(infos, at) for at in range(self.num_envs)]
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[Info]]:
        observations, rewards, terminated, truncated, merged = self.vector_env.step(self._actions)
        ended = terminated | truncated
        numbers = zip(merged["score"].tolist(), merged["lives"].tolist(), strict=True)
        infos: list[Info] = [{"score": score, "lives": lives} for score, lives in numbers]
        for at in ended.nonzero()[0].tolist():
            self.reset_infos[at] = entry = _entry(merged, at)
            last = {"terminal_observation": entry.pop("final_obs"), "TimeLimit.truncated": bool(truncated[at])}
            infos[at] = {**entry.pop("final_info"), **last}
        return observations, rewards.astype("float32"), ended, infos

    def get_images(self) -> Sequence[Array | None]:
        return list(self.batch.pictures())

    def close(self) -> None:
        self.vector_env.close()

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return [getattr(self.vector_env, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        self._need_all(indices)
        setattr(self.vector_env, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any) -> list[Any]:
        """The method is the batch's, so it is called once."""
        self._need_all(indices)
        return [getattr(self.vector_env, method_name)(*args, **kwargs)] * int(self.num_envs)

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def _need_all(self, indices: Indices) -> None:
        if set(self._get_indices(indices)) != set(range(self.num_envs)):
            raise ValueError("The environments of a batch share their attributes and methods. Give no indices.")
