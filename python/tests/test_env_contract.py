import copy
import os
import pickle
import signal
from contextlib import contextmanager

import pytest
import tty_arcade

gymnasium = pytest.importorskip("gymnasium")
np = pytest.importorskip("numpy")

from test_env import IDS, episode, make, make_vec  # noqa: E402


def test_max_episode_steps_truncates_a_batch():
    envs = make_vec("Pong", 2, max_episode_steps=3)
    envs.reset(seed=1)
    assert [envs.step([0, 0])[3].tolist() for _ in range(3)] == [[False] * 2, [False] * 2, [True] * 2]


def test_true_is_the_action_1_and_no_mode_renders_nothing():
    env = make("Pong").unwrapped
    np.testing.assert_equal(*((env.reset(seed=1), env.step(action)) for action in (True, 1)))
    assert (env.render(), env.metadata["render_fps"]) == (None, 15)


@pytest.mark.parametrize("create", [lambda: make("Pong"), lambda: make_vec("Pong", 2)])
def test_np_random_seed_repeats_an_unseeded_episode(create):
    env = create()
    first = env.reset()
    assert env.np_random_seed >= 2**32
    np.testing.assert_equal(env.reset(seed=env.np_random_seed), first)


def test_options_of_a_reset_hold_for_that_episode():
    env = make("Pacman")
    np.testing.assert_equal(env.reset(seed=1, options={"level": 3}), make("Pacman", level=3).reset(seed=1))
    np.testing.assert_equal(env.reset(seed=1), make("Pacman").reset(seed=1))
    with pytest.raises(ValueError, match="another shape"):
        make("Bricks").reset(options={"mode": "campaign"})


def test_info_has_the_score_and_the_lives():
    env = make("Pacman", lives=2)
    info, total, lives, over = env.reset(seed=1)[1], 0, [], False
    while not over:
        assert info["score"] == total
        lives.append(info["lives"])
        _, reward, over, _, info = env.step(2)
        total += reward
    assert (sorted(set(lives)), info["lives"], info["score"]) == ([1, 2], 0, info["result"]["score"])
    info = episode(make("Pong", seat="p2", opponent="ai-easy", points=3), 1, lambda seen: 1 + (seen[6] > 0))[-1]
    assert info["score"] == info["result"]["points"][1] > 0


@contextmanager
def ctrl_c_after(seconds):
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    with pytest.raises(KeyboardInterrupt):
        yield
    signal.signal(signal.SIGALRM, before)


def test_reset_recovers_from_an_interrupted_step():
    envs = make_vec("Pacman", 3)
    first = envs.reset(seed=1)
    os.kill(envs.batch.pipe.pid, signal.SIGSTOP)
    with ctrl_c_after(0.05):
        envs.step([0] * 3)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0] * 3)
    np.testing.assert_equal(envs.reset(seed=1), first)
    assert envs.step([0] * 3)[0].shape == (3, 55)


def test_every_match_outlives_an_interrupt():
    one, other = tty_arcade.create_match("pong"), tty_arcade.create_match("bricks")
    pid = one._keeper.pipe.pid
    os.kill(pid, signal.SIGSTOP)
    with ctrl_c_after(0.05):
        one.step({"p1": "up"}, 30)
    os.kill(pid, signal.SIGCONT)
    other.step({"p1": "up"}, 7)
    assert (one.ticks, other.ticks) == (30, 7)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    "create",
    [
        lambda: make_vec("Pong", 3, opponent="ai-easy", points=1, sticky_actions=0.2),
        lambda: make_vec("Pong", 2, opponent=follow, max_ticks=300),
        lambda: gymnasium.wrappers.Autoreset(make("Ghosts", maze="random", opponent="ai-random", max_ticks=300)),
    ],
)
def test_a_copy_goes_on_alike(create, clone):
    env = create()
    env.reset(seed=3)
    env.action_space.seed(1)
    for _ in range(170):
        env.step(env.action_space.sample())
    twin = clone(env)
    actions = [env.action_space.sample() for _ in range(200)]
    ours = [env.step(action) for action in actions]
    env.close()
    np.testing.assert_equal([twin.step(action) for action in actions], ours)


def follow(seen):
    return 1 + (seen[..., 6] > 0)


def test_too_many_random_mazes_are_refused():
    with pytest.raises(ValueError, match="random mazes, a batch has at most 4096"):
        make_vec("Pacman", 16384, maze="random")
    with pytest.raises(ValueError, match="random mazes"):
        make_vec("Pacman", 5000).reset(options={"maze": "random"})


@pytest.mark.parametrize("name", IDS)
def test_pixels_are_a_picture_that_follows_the_moves(name):
    def after(action):
        env.reset(seed=1)
        return [env.step(np.full(env.action_space.shape, action))[0] for _ in range(12)][-1]

    env = make(name, observation="pixels", frame_skip=8)
    one, other = after(2), after(env.unwrapped.batch.seats[0].moves.index("up" if name in IDS[:2] else "right"))
    assert (one.shape, one.dtype, one.max()) == ((84, 84, 1), np.uint8, 255)
    assert (one != other).any()


def test_a_copy_does_not_hold_the_info_that_was_handed_out():
    env = make("Pong").unwrapped
    _, info = env.reset(seed=3)
    info["callback"] = lambda: None
    np.testing.assert_equal(pickle.loads(pickle.dumps(env)).step(0), env.step(0))
