"""Plays the four ghosts: each heads for Pac-Man, or away from him when frightened. V shows where each is going."""

import json
import math
import sys

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def step(tile, way):
    return (tile[0] + STEPS[way][0], tile[1] + STEPS[way][1])


def best_way(ghost, tile, ways, pacman):
    choose = max if ghost["frightened"] else min
    return choose(ways, key=lambda way: math.dist(step(tile, way), (pacman["x"], pacman["y"])), default="none")


def note(ghost, move, pacman, corridors):
    """The ghost's next eight tiles, if Pac-Man were to stand still."""
    if move == "none":
        return None
    path = [tuple(ghost["next"])]
    while move != "none" and len(path) < 8:
        path.append(step(path[-1], move))
        ways = [way for way in STEPS if step(path[-1], way) in corridors and step(path[-1], way) != path[-2]]
        move = best_way(ghost, path[-1], ways, pacman)
    return {"say": "flee" if ghost["frightened"] else "chase", "target": path[-1], "path": path}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        corridors = {(x, y) for y, row in enumerate(message["maze"]) for x, tile in enumerate(row) if tile in " .o"}
    ghosts, pacman = message.get("ghosts", []), message.get("pacman")
    moves = [best_way(ghost, ghost["next"], ghost["exits"], pacman) for ghost in ghosts]
    notes = [note(ghost, moves[at], pacman, corridors) for at, ghost in enumerate(ghosts)]
    print(json.dumps({"move": moves, "pieces": notes}), flush=True)
