"""A trained policy in a seat."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .bot import answer_states


def run_policy(policy: Callable[[Any], Any], env: Any) -> None:
    """Plays as a bot. `policy` gets one observation as `env` would give it, as often, and returns one action."""
    import numpy as np

    from .stacking import batch_and_stacker

    batch, stack = batch_and_stacker(env)
    seat = batch.seats[0]
    last_step: int | None = None
    move: list[str] = []

    def choose(state: Any, hello: Any) -> str:
        nonlocal last_step, move
        if last_step is None:
            batch.pipe.ask("env.seat", hello=hello)
        # Live, a slow bot misses ticks, so it cannot wait for a multiple of the frame skip.
        step = state["tick"] // batch.frame_skip
        if step != last_step:
            observation = np.array(batch.pipe.ask("env.observe", state=state), seat.dtype).reshape(seat.shape)
            move = [seat.moves[action] for action in seat.encode(policy(stack(observation)))]
            last_step = step
        return " ".join(move)

    answer_states(choose)
