"""A batch of environments in a Node process of its own, and the bytes of its steps."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from .pipe import BYTES, JSON, ArcadeError, Pipe
from .seat import Seat

Info = dict[str, Any]
Infos = Sequence[tuple[int, Info]]
SEEDS = 1 << 32
RENDER_MODES = ["ansi", "rgb_array"]


class Batch:
    """Takes the arguments of an environment. Any that it does not name is an option of the game, such as `mode`."""

    pipe: Pipe
    started: bool

    def __init__(
        self,
        num_envs: int,
        game: str,
        *,
        self_play: bool = False,
        render_mode: str | None = None,
        seat: str | None = None,
        opponent: str | None = None,
        observation: str = "vector",
        frame_skip: int | None = None,
        sticky_actions: float = 0.0,
        max_ticks: int | None = None,
        max_episode_steps: int | None = None,
        replays: str | os.PathLike[str] | None = None,
        **options: Any,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f'render_mode is "ansi", "rgb_array" or None, and not {render_mode!r}.')
        self.render_mode = render_mode
        self._request = {
            "num_envs": num_envs,
            "game": game,
            "self_play": self_play,
            "scores": True,
            "seat": seat,
            "opponent": opponent,
            "observation": observation,
            "frame_skip": frame_skip,
            "sticky_actions": sticky_actions,
            "max_ticks": max_ticks,
            "max_episode_steps": None if max_episode_steps == -1 else max_episode_steps,
            "replays": replays,
            "options": options,
        }
        about = self._open()
        self.count = count = int(num_envs)
        self.frame_skip: int = about["frame_skip"]
        self.option_names: list[str] = about["options"]
        # A film has a frame for each step, and should run as fast as the game does.
        self.metadata: Info = {"render_modes": RENDER_MODES, "render_fps": max(1, round(60 / self.frame_skip))}
        self.closed = False
        self.seats: list[Seat] = []
        learners = [about, *about["others"]]
        at = 16 * count * len(learners)
        for number, learner in enumerate(learners):
            self.seats.append(Seat(learner, count, 8 * count * number, 8 * count * (len(learners) + number), at))
            at = self.seats[-1].observations_end
        self.flags_at, self.infos_at = at, at + 2 * count

    def __getstate__(self) -> Info:
        is_playing = self.started and not self.pipe.interrupted
        saved = [self.pipe.ask("env.save", index=index) for index in range(self.count if is_playing else 0)]
        return {**vars(self), "pipe": None, "saved": saved}

    def __setstate__(self, state: Info) -> None:
        episodes = state.pop("saved")
        vars(self).update(state)
        self._open()
        for saved in episodes:
            self.pipe.ask("env.load", saved=saved)
        self.started = bool(episodes)

    def reset(
        self,
        seeds: Sequence[int | None],
        wanted: Sequence[bool],
        random: np.random.Generator,
        options: Mapping[str, Any] | None = None,
    ) -> bytearray:
        """Without a seed, an environment goes on to its next, or draws its first."""
        if self.closed:
            raise ArcadeError("This environment was closed. Make a new one.")
        # A step that Ctrl-C cut short may have long to go, so a new process is the quicker way.
        if self.pipe.interrupted or not self.pipe.usable:
            self.pipe.close()
            self._open()
        if not self.started:
            seeds = [int(random.integers(SEEDS)) if seed is None else seed for seed in seeds]
        kept = [True if seed is None else seed % SEEDS if seed >= SEEDS else seed for seed in seeds]
        self.pipe.ask(
            "env.reset", seeds=[want and seed for seed, want in zip(kept, wanted, strict=True)], options=options or None
        )
        self.started = True
        return self.pipe.exchange(BYTES, b"")

    def step(self, actions: bytes) -> bytearray:
        """Takes the encoded actions of each seat, one seat after the other."""
        if self.pipe.interrupted and self.pipe.close.alive:
            raise ResetNeeded("The last call was interrupted. Call reset.")
        return self.pipe.exchange(BYTES, actions)

    def infos(self, reply: bytearray) -> Infos:
        return json.loads(reply[self.infos_at :]) if len(reply) > self.infos_at else ()

    def pictures(self) -> Sequence[Any]:
        """Each screen, as plain text or as an array of height, width and colour."""
        if self.render_mode is None:
            return [None] * self.count
        if self.render_mode == "ansi":
            return list(self.pipe.ask("env.render"))
        reply = self.pipe.exchange(JSON, b'{"op": "env.images"}')
        height, width = np.frombuffer(reply, "<u4", 2)
        return list(np.ndarray((self.count, height, width, 3), np.uint8, reply, 8))

    def close(self) -> None:
        self.closed = True
        self.pipe.close()

    def _open(self) -> Any:
        self.started = False
        self.pipe = Pipe()
        try:
            return self.pipe.ask("env.open", **self._request)
        except BaseException:
            self.pipe.close()
            raise
