"""Follows the ball. Plays Pong and Brick Breaker."""

import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    move = "none"
    if message["type"] == "state":
        gap = message["ball"]["y"] - message["paddle"]["y"]
        if abs(gap) > 4:
            move = "down" if gap > 0 else "up"
    print(move, flush=True)
