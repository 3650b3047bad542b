import copy
import json
import math
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import tty_arcade
from tty_arcade import ArcadeError, create_match, match_from_messages

ROOT = Path(__file__).resolve().parents[2]


def arcade(*args):
    command = ["node", ROOT / "bin/arcade.js", *args, "--json"]
    env = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
    return json.loads(subprocess.run(command, check=True, capture_output=True, env=env).stdout)["matches"][0]


def test_plays_the_match_of_sim_and_records_it(tmp_path):
    match = create_match("pacman", seed=4, options={"lives": 1}, seats={"p1": "ai-easy", "ghosts": "team"}, record=True)
    while not match.over:
        match.step(ticks=100)
    (tmp_path / "replay").write_text(match.replay())
    played = arcade("sim", "pacman", "--p1=ai-easy", "--ghosts=team", "--lives=1", "--seed=4", "--games=1")
    assert match.result() == played == arcade("replay", tmp_path / "replay")


def test_the_forward_model_follows_and_a_fork_is_apart():
    real = create_match("pong", seed=2, options={"mode": "spin"})
    real.step({"p2": "up"}, 5)
    model = match_from_messages(real.hello("p2"), real.observe("p2"))
    model.fork(3).step({"p2": "down"}, 9)
    for match in (real, model):
        match.step({"p1": "down"}, 20)
    assert (model.observe(), model.ticks) == (real.observe("p2"), 25)


def test_knows_the_maze():
    match = create_match("pacman")
    assert match.exits((1, 1)) == ["down", "right"]
    assert [match.distance({"x": 1, "y": 1}, end) for end in ([6, 5], [0, 0])] == [9, math.inf]


def test_names_a_mistake_and_goes_on():
    match = create_match("pong")
    with pytest.raises(ValueError, match='p1 is "north", and not one of up'):
        match.step({"p1": "north"})
    with pytest.raises(TypeError, match="fork"):
        copy.deepcopy(match)
    match.step({"p1": "up"})
    assert match.ticks == 1


def test_forgets_matches_that_are_dropped():
    match = create_match("pong")
    number = match.fork()._number
    match.fork()
    with pytest.raises(ValueError, match="no match"):
        match._keeper.ask("match.observe", match=number)


def test_says_that_the_arcade_died_and_starts_another():
    match = create_match("pong")
    os.kill(match._keeper.pipe._process.pid, signal.SIGKILL)
    with pytest.raises(ArcadeError, match="killed by signal 9"):
        match.step()
    assert create_match("pong").ticks == 0


def test_run_bot_needs_no_packages_and_keeps_print_out_of_the_answers(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(
        f"import {tty_arcade.__name__}\n"
        "tty_arcade.run_bot(lambda *_: print('hm') or ['up'] * 4, lambda end, _: print(end['result']['ended']))"
    )
    # Without the site module, Python finds neither numpy nor Gymnasium.
    seat = f"--ghosts=exec:{sys.executable} -S {bot}"
    assert arcade("sim", "pacman", seat, "--games=1", "--max-ticks=2", f"--bot-log={tmp_path}/log")["ticks"] == 2
    assert "] hm\n" in (tmp_path / "log").read_text()
