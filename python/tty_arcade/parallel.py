"""A match in which every seat learns, with the methods of PettingZoo's parallel interface. It needs no PettingZoo."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gymnasium import Space
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random

from .batch import Batch
from .seat import Array
from .workers import Info, Infos

Step = tuple[dict[str, Array], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]


class SelfPlay:
    """Its agents are the game's seats. It takes the arguments of an environment, but for `opponent`."""

    def __init__(self, game: str, render_mode: str | None = None, **arguments: Any) -> None:
        self.batch = Batch(1, game, self_play=True, render_mode=render_mode, **arguments)
        self.render_mode = render_mode
        self.metadata = {**self.batch.metadata, "name": f"tty_arcade_{game}_v0"}
        self.possible_agents = [seat.name for seat in self.batch.seats]
        self.agents: list[str] = []
        self.observation_spaces = {seat.name: seat.observation_space for seat in self.batch.seats}
        self.action_spaces = {seat.name: seat.action_space for seat in self.batch.seats}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[dict[str, Array], dict[str, Info]]:
        """PettingZoo wants an option that the game lacks to be ignored."""
        known = {name: value for name, value in (options or {}).items() if name in self.batch.option_names}
        observations, _, _, _, infos = self._read(*self.batch.reset([seed], [True], np_random()[0], known))
        return observations, infos

    def step(self, actions: Mapping[str, Any]) -> Step:
        if not (self.agents and self.batch.started):
            raise ResetNeeded("No episode is under way. Call reset.")
        if set(actions) != set(self.agents):
            raise ValueError(f"Give an action for each of {self.agents}, and not for {list(actions)}.")
        return self._read(*self.batch.step(b"".join(seat.encode(actions[seat.name]) for seat in self.batch.seats)))

    def render(self) -> Any:
        return self.batch.pictures()[0]

    def close(self) -> None:
        self.batch.close()

    def _read(self, reply: bytearray, infos: Infos) -> Step:
        batch, names = self.batch, self.possible_agents
        terminated, truncated = reply[batch.flags_at] == 1, reply[batch.flags_at + 1] == 1
        self.agents = [] if terminated or truncated else names[:]
        shared = dict(infos).get(0, {})
        numbers = {seat.name: seat.scores_and_lives(reply)[:, 0].tolist() for seat in batch.seats}
        return (
            {seat.name: seat.observations(reply)[0] for seat in batch.seats},
            {seat.name: float(seat.rewards(reply)[0]) for seat in batch.seats},
            dict.fromkeys(names, terminated),
            dict.fromkeys(names, truncated),
            {name: {**shared, "score": score, "lives": lives} for name, (score, lives) in numbers.items()},
        )
