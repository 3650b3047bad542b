"""Plays Pac-Man by looking ahead: at each new tile it tries every way out, and takes the one that ends best."""

from typing import Any

from tty_arcade import Match, match_from_messages, run_bot

COMMIT_TICKS = 12
HORIZON_TICKS = 240
DEATH = 5000

tile = None
move = "none"


def worth(now: Match, way: str) -> int:
    """Goes that way for a moment, and then lets a built-in AI play on."""
    first = now.fork(now.ticks)
    first.step({"p1": way}, COMMIT_TICKS)
    rest = first.fork(now.ticks, seats={"p1": "ai-normal"})
    total = 0
    # Looking twice makes points count more the sooner they come, and a death too.
    for ticks in (HORIZON_TICKS // 4, 3 * HORIZON_TICKS // 4):
        rest.step(ticks=ticks)
        total += rest.result()["score"] + DEATH * rest.result()["lives"]
    return total


def choose(state: dict[str, Any], hello: dict[str, Any]) -> str:
    global tile, move
    pacman = state["pacman"]
    if tile == (pacman["x"], pacman["y"]) and state["tick"] % 16 != 0:
        return move
    tile = (pacman["x"], pacman["y"])
    now = match_from_messages(hello, state, seats={"ghosts": "classic"})
    # Of equals it keeps its way, and so does not dither.
    move = max(pacman["exits"], key=lambda way: worth(now, way) + (15 if way == pacman["direction"] else 0))
    return move


run_bot(choose)
