"""A batch of environments in Node processes of its own, and the bytes of its steps."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from .pipe import ArcadeError, Pipe
from .seat import Array, Seat
from .workers import Info, Result, Workers

SEEDS = 1 << 32
RENDER_MODES = ["ansi", "rgb_array"]


def _seed_to_send(seed: int | None) -> int:
    """It is checked here, so that no worker resets while another refuses. True stands for the next seed."""
    if seed is not None and not (seed >= 0 and seed % 1 == 0):
        raise ValueError(f"A seed is a whole number from 0 up, and not {seed!r}.")
    return True if seed is None else int(seed) % SEEDS


def _images_in(reply: bytearray) -> Array:
    height, width = np.frombuffer(reply, "<u4", 2)
    return np.frombuffer(reply, np.uint8, offset=8).reshape(-1, height, width, 3)


class Batch:
    """Takes the arguments of an environment. Any that it does not name is an option of the game, such as `mode`."""

    workers: Workers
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
        workers: int | None = None,
        **options: Any,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f'render_mode is "ansi", "rgb_array" or None, and not {render_mode!r}.')
        self.render_mode = render_mode
        self._wanted_workers = workers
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
        self._open()
        about = self.workers.about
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
        self.flags_at = at
        self._action_widths = tuple(seat.pieces for seat in self.seats)
        observations = [(seat.observations_end - seat.observations_at) // count for seat in self.seats]
        self._reply_widths = (*[8] * len(learners), *[4, 4] * len(learners), *observations, 1, 1)

    @property
    def pipe(self) -> Pipe:
        """For a question that any worker can answer."""
        return self.workers.pipes[0]

    def __getstate__(self) -> Info:
        playing = self.workers.each() if self.started and not self.workers.interrupted else []
        return {**vars(self), "workers": None, "saved": [pipe.ask("env.save", index=at) for pipe, at in playing]}

    def __setstate__(self, state: Info) -> None:
        episodes = state.pop("saved")
        vars(self).update(state)
        self._open()
        for (pipe, _), saved in zip(self.workers.each(), episodes, strict=False):
            pipe.ask("env.load", saved=saved)
        self.started = bool(episodes)

    def reset(
        self,
        seeds: Sequence[int | None],
        wanted: Sequence[bool],
        random: np.random.Generator,
        options: Mapping[str, Any] | None = None,
    ) -> Result:
        """Without a seed, an environment goes on to its next, or draws its first."""
        if self.closed:
            raise ArcadeError("This environment was closed. Make a new one.")
        # A step that Ctrl-C cut short may have long to go, so a new process is the quicker way.
        if self.workers.interrupted or not all(pipe.usable for pipe in self.workers.pipes):
            self.workers.close()
            self._open()
        if not self.started:
            seeds = [int(random.integers(SEEDS)) if seed is None else seed for seed in seeds]
        sent = [want and _seed_to_send(seed) for seed, want in zip(seeds, wanted, strict=True)]
        common = {"options": options or None, "num_envs": self.count}
        self.workers.ask("env.reset", lambda share: {"seeds": sent[share.start : share.stop], **common})
        self.started = True
        return self.step(b"")

    def step(self, actions: bytes) -> Result:
        """Takes the encoded actions of each seat, one seat after the other."""
        if self.workers.interrupted and all(pipe.close.alive for pipe in self.workers.pipes):
            raise ResetNeeded("The last call was interrupted. Call reset.")
        return self.workers.step(actions, self._action_widths, self._reply_widths)

    def pictures(self) -> Sequence[Any]:
        """Each screen, as plain text or as an array of height, width and colour."""
        if self.render_mode is None:
            return [None] * self.count
        if self.render_mode == "ansi":
            return [text for reply in self.workers.ask("env.render") for text in json.loads(reply)]
        return [image for reply in self.workers.ask("env.images") for image in _images_in(reply)]

    def close(self) -> None:
        self.closed = True
        self.workers.close()

    def _open(self) -> None:
        self.started = False
        self.workers = Workers(self._request, self._wanted_workers)
