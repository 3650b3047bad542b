import os
import select
import shlex
import signal
import subprocess
import sys
import threading

import pytest
import tty_arcade
from tty_arcade import pipe


@pytest.mark.parametrize("launch", ["exec ", ""])
def test_node_ends_when_python_is_stopped_in_a_long_step(tmp_path, launch):
    # Node and its shell alone hold this pipe open, so its end is theirs.
    os.mkfifo(fifo := tmp_path / "alive")
    alive = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
    command = shlex.join(["sh", "-c", launch + '"$@" 9>"$0"; exit', str(fifo)]) + " " + os.environ["ARCADE_COMMAND"]
    code = """
import tty_arcade
match = tty_arcade.create_match("pacman", seats={"p1": "ai-hard", "ghosts": "team"}, options={"lives": 99})
match._keeper.pipe._linger = lambda: print(flush=True)
match.step(ticks=10**8)"""
    setup = {"stdout": subprocess.PIPE, "env": {**os.environ, "ARCADE_COMMAND": command}}
    with subprocess.Popen([sys.executable, "-c", code], **setup) as python:
        assert python.stdout.readline() == b"\n"
        assert not select.select([alive], [], [], 0.6)[0]
        python.terminate()
    assert select.select([alive], [], [], 5)[0]
    os.close(alive)


def test_a_child_that_was_forked_during_a_step_makes_matches():
    match = tty_arcade.create_match("pong")
    node, sent = match._keeper.pipe, threading.Event()
    node._linger = sent.set
    os.kill(node.pid, signal.SIGSTOP)
    stepping = threading.Thread(target=match.step)
    stepping.start()
    sent.wait()
    if (child := os.fork()) == 0:
        signal.alarm(30)
        os._exit(tty_arcade.create_match("pong").ticks + 7)
    status = os.waitpid(child, 0)[1]
    os.kill(node.pid, signal.SIGCONT)
    stepping.join()
    assert (os.waitstatus_to_exitcode(status), match.ticks) == (7, 1)


def test_a_refused_request_frees_what_was_dropped():
    match = tty_arcade.create_match("pong")
    number = match.fork()._number
    with pytest.raises(ValueError, match="png"):
        tty_arcade.create_match("png")
    with pytest.raises(ValueError, match="no match"):
        match._keeper.ask("match.hello", match=number)


def test_on_windows_a_quoted_path_loses_its_quotes_and_ctrl_c_stays_with_python(monkeypatch):
    calls = []

    def popen(command, **setup):
        calls.append((command, setup["creationflags"]))
        raise OSError

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(subprocess, "Popen", popen)
    monkeypatch.setenv("ARCADE_COMMAND", r'"C:\Program Files\node.exe" C:\arcade\bin\arcade.js')
    with pytest.raises(tty_arcade.ArcadeError):
        pipe.Pipe()
    assert calls == [([r"C:\Program Files\node.exe", r"C:\arcade\bin\arcade.js", "pipe"], 0x200)]
