"""Plays the four ghosts: each heads for Pac-Man, or away from him when frightened."""

import json
import math
import sys

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def move(ghost, pacman):
    def distance(way):
        (x, y), (dx, dy) = ghost["next"], STEPS[way]
        return math.hypot(x + dx - pacman["x"], y + dy - pacman["y"])

    choose = max if ghost["frightened"] else min
    return choose(ghost["exits"], key=distance, default="none")


for line in sys.stdin:
    message = json.loads(line)
    ghosts = message.get("ghosts", [])
    print(*(move(ghost, message["pacman"]) for ghost in ghosts), flush=True)
