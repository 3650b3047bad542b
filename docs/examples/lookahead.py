"""Plays Pac-Man by looking ahead: it tries the greediest moves first, and backs out of any that end in death."""

from typing import Any

from tty_arcade import Match, match_from_messages, run_bot

STEP_TICKS, DEPTH = 8, 24
BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}
FOLLOWED = 2  # Only the start of a plan is followed, so that he is never near its end, where a trap may wait.
plan: list[str] = []
planned_at, budget = -1000, 0


def goal_of(state: dict[str, Any], hello: dict[str, Any], match: Match) -> list[int]:
    """A blue ghost or the fruit, or else the nearest dot."""
    x, y = state["pacman"]["x"], state["pacman"]["y"]
    prizes = [[g["x"], g["y"]] for g in state["ghosts"] if g["frightened"] and g["mode"] == "roaming"]
    prizes += hello["fruitTiles"] if state["fruitLeft"] else []
    dots = [[i, j] for j, row in enumerate(state["food"]) for i, food in enumerate(row) if food != " "]
    near = sorted(prizes or dots, key=lambda place: abs(place[0] - x) + abs(place[1] - y))[:8]
    return min(near, key=lambda place: match.distance([x, y], place), default=[x, y])


def search(match: Match, state: dict[str, Any], goal: list[int], depth: int) -> list[str]:
    """The longest list of moves that he survives, up to `depth`."""
    global budget
    if depth == 0 or state["phase"] == "cleared":
        return ["none"] * depth
    options = []
    for move in state["pacman"]["exits"]:
        if depth < DEPTH and move == BACK[state["pacman"]["direction"]]:
            continue  # He may turn back only at first, which keeps the search small.
        after = match.fork()
        after.step({"p1": move}, STEP_TICKS)
        seen = after.observe()
        options.append((seen["score"] - 12 * match.distance(seen["pacman"], goal), move, after, seen))
    best: list[str] = []
    for _, move, after, seen in sorted(options, key=lambda option: -option[0]):
        if seen["lives"] >= state["lives"] and len(best) < depth and budget > 0:
            budget -= 1
            best = max(best, [move, *search(after, seen, goal, depth - 1)], key=len)
    return best


def choose(state: dict[str, Any], hello: dict[str, Any]) -> str:
    global plan, planned_at, budget
    if state["tick"] - planned_at >= FOLLOWED * STEP_TICKS or state["phase"] != "play":
        match = match_from_messages(hello, state, seats={"ghosts": "classic"})
        planned_at, budget = state["tick"], 150
        plan = search(match, state, goal_of(state, hello, match), DEPTH)
    step = (state["tick"] - planned_at) // STEP_TICKS
    return plan[step] if step < len(plan) else "none"


run_bot(choose)
