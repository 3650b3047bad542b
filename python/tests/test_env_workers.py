import copy
import os
import signal
import sys

import gymnasium
import numpy as np
import pytest
import tty_arcade


def make_vec(name, count, **arguments):
    return gymnasium.make_vec(f"tty_arcade/{name}-v0", count, **arguments)


def play(envs, steps):
    envs.action_space.seed(steps)
    return [envs.step(envs.action_space.sample()) for _ in range(steps)]


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("Pong", {"points": 1, "sticky_actions": 0.2, "render_mode": "ansi", "autoreset_mode": "SameStep"}),
        ("Bricks", {"max_ticks": 100, "frame_skip": 3}),
        ("Pacman", {"maze": "random", "max_ticks": 200, "opponent": lambda seen: (seen[:, -4:] > 0).astype(int)}),
    ],
)
def test_results_do_not_depend_on_the_workers(name, arguments):
    def all_of(workers):
        envs = make_vec(name, 5, workers=workers, **arguments)
        assert len({pipe.pid for pipe in envs.batch.workers.pipes}) == workers
        seen = [envs.reset(seed=3), play(envs, 80), envs.reset(options={"reset_mask": np.arange(5) % 2 == 1})]
        return [*seen, play(envs, 40), envs.render()]

    one = all_of(1)
    assert any("_result" in info or "_final_info" in info for *_, info in one[1])
    with np.printoptions(threshold=10**9, floatmode="unique"):
        assert repr(all_of(2)) == repr(one)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a process choose its cores.")
def test_workers_have_cores_of_their_own_among_those_allowed():
    allowed = os.sched_getaffinity(0)
    envs = make_vec("Pong", 2, workers=2)
    first, second = (os.sched_getaffinity(pipe.pid) for pipe in envs.batch.workers.pipes)
    assert first | second == allowed == os.sched_getaffinity(0)
    assert first.isdisjoint(second) or len(allowed) == 1


def test_a_refused_reset_changes_nothing_and_a_copy_goes_on_alike():
    envs = make_vec("Pong", 3, workers=2)
    envs.reset(seed=1)
    play(envs, 30)
    twin = copy.deepcopy(envs)
    with pytest.raises(ValueError, match="not -1"):
        envs.reset(seed=[1, 2, -1])
    with pytest.raises(ValueError, match="ponts"):
        envs.reset(options={"ponts": 1})
    np.testing.assert_equal(play(envs, 50), play(twin, 50))


def test_reset_replaces_a_worker_that_has_died():
    envs = make_vec("Pong", 3, workers=2)
    first = envs.reset(seed=1)
    os.kill(envs.batch.workers.pipes[1].pid, signal.SIGKILL)
    with pytest.raises(tty_arcade.ArcadeError, match="signal 9"):
        envs.step([0] * 3)
    np.testing.assert_equal(envs.reset(seed=1), first)


def test_a_large_batch_takes_the_cores_and_a_small_one_does_not():
    large, small = make_vec("Pong", 256).batch.workers, make_vec("Pong", 255).batch.workers
    assert (len(large.pipes), len(small.pipes)) == (min(2, large.about["cores"]), 1)
    with pytest.raises(ValueError, match="workers is a whole number from 1 to 64, and not 0"):
        make_vec("Pong", 4, workers=0)
