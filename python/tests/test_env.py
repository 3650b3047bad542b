import json
import os
import select
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import tty_arcade

gymnasium = pytest.importorskip("gymnasium")
np = pytest.importorskip("numpy")
env_checker = pytest.importorskip("gymnasium.utils.env_checker")

IDS = ["Pong", "Bricks", "Pacman", "Ghosts"]
EXAMPLES = Path(__file__).resolve().parents[2] / "docs" / "examples"
PATIENT = ["--games", 1, "--bot-startup", 60_000, "--bot-timeout", 20_000]


def make(name, **arguments):
    return gymnasium.make(f"tty_arcade/{name}-v0", **arguments)


def make_vec(name, count, **arguments):
    return gymnasium.make_vec(f"tty_arcade/{name}-v0", num_envs=count, **arguments)


def matches(*words):
    command = [*shlex.split(os.environ["ARCADE_COMMAND"]), *map(str, words), "--json"]
    return json.loads(subprocess.check_output(command))["matches"]


def python_bot(*words):
    return "exec:" + shlex.join([sys.executable, *map(str, words)])


def episode(env, seed, policy):
    """Returns the sum of its rewards, and the rest of its last step."""
    observation, total, rest = env.reset(seed=seed)[0], 0, [False, False]
    while not any(rest[:2]):
        observation, reward, *rest = env.step(policy(observation))
        total += reward
    return total, *rest


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("observation", ["vector", "grid", "pixels"])
@pytest.mark.parametrize("name", IDS)
def test_passes_check_env(name, observation):
    with make(name, observation=observation) as env:
        env_checker.check_env(env.unwrapped)


@pytest.mark.parametrize(
    ("name", "autoreset", "arguments"),
    [
        ("Pong", "NextStep", {"points": 1, "sticky_actions": 0.25, "seat": "p2", "max_ticks": 200}),
        ("Bricks", "SameStep", {"mode": "campaign", "observation": "grid", "max_ticks": 300}),
        ("Pacman", "Disabled", {"maze": "random", "lives": 1, "max_ticks": 400}),
        ("Ghosts", "NextStep", {"mode": "rush", "opponent": "ai-random", "max_ticks": 300}),
    ],
)
def test_a_vector_gives_what_singles_give(name, autoreset, arguments):
    arguments = {**arguments, "render_mode": "ansi"}
    native = make_vec(name, 3, autoreset_mode=autoreset, **arguments)
    singles = make_vec(name, 3, vectorization_mode="sync", vector_kwargs={"autoreset_mode": autoreset}, **arguments)
    assert isinstance(native, tty_arcade.env.ArcadeVectorEnv)
    np.testing.assert_equal(native.reset(seed=5), singles.reset(seed=5))
    native.action_space.seed(1)
    ends = 0
    for _ in range(250):
        actions = native.action_space.sample()
        ours, theirs = native.step(actions), singles.step(actions)
        assert env_checker.data_equivalence(ours, theirs, exact=True)
        ended = ours[2] | ours[3]
        ends += ended.sum()
        if autoreset == "Disabled" and ended.any():
            with pytest.raises(gymnasium.error.ResetNeeded):
                native.step(actions)
            np.testing.assert_equal(*(envs.reset(options={"reset_mask": ended}) for envs in (native, singles)))
    assert ends >= 6
    assert native.render() == singles.render()


def test_later_episodes_have_seeds_of_their_own():
    envs = make_vec("Pong", 1000)
    seeds = [*envs.reset(seed=0)[1]["seed"], *envs.reset()[1]["seed"], *envs.reset()[1]["seed"]]
    assert seeds[:1000] == list(range(1000))
    assert len(set(seeds)) == 3000


def test_ghosts_that_idle_earn_less_than_classic_ones():
    classic = np.mean([-match["score"] for match in matches("sim", "pacman", "--games", 20)])
    env = make("Ghosts")
    assert np.mean([episode(env, seed, lambda _: [0] * 4)[0] for seed in (1, 2, 3)]) < classic


def test_rewards_add_up_to_the_result_and_a_limit_only_truncates():
    total, terminated, truncated, info = episode(make("Pong", seat="p2", points=3), 1, lambda _: 1)
    left, right = info["result"]["points"]
    assert (total, terminated, truncated, left) == (right - left, True, False, 3)
    total, terminated, truncated, info = episode(make("Ghosts", max_ticks=101), 1, lambda _: [0] * 4)
    assert (total, terminated, truncated, info["result"]["ticks"]) == (-info["result"]["score"], False, True, 101)
    assert total < 0


def test_sticky_actions_hold_the_last_move_as_often_as_asked():
    envs = make_vec("Pong", 1000, frame_skip=1, sticky_actions=0.25)
    envs.reset(seed=1)
    paddles = envs.step(np.ones(1000, int))[0][:, 4]
    assert 200 < (paddles == 0).sum() < 300


def test_an_episode_leaves_a_replay_and_can_be_seen(tmp_path):
    env = make("Bricks", replays=tmp_path / "new", sticky_actions=0.5, render_mode="ansi")
    result = episode(env, 3, lambda seen: 2 if seen[4] > 0.5 else 1)[-1]["result"]
    [replayed] = matches("replay", result["replay"])
    assert {**replayed, "replay": result["replay"]} == result
    assert "learner" in env.render()
    assert len(env.render().split("\n")) == 24


# Its move hangs on every bit of every observation so far, so it plays another match if it sees anything else.
CHAOS = """
import json, sys, zlib
import gymnasium, tty_arcade

def chaos(env):
    total = 0
    def policy(observation):
        nonlocal total
        total = zlib.crc32((observation + 0).tobytes(), total)
        env.action_space.seed(total)
        return env.action_space.sample()
    return policy

if __name__ == "__main__":
    env = gymnasium.make(sys.argv[1], **json.loads(sys.argv[2]))
    for padding in sys.argv[3:]:
        env = gymnasium.wrappers.FrameStackObservation(env, 3, padding_type=padding)
    tty_arcade.run_policy(chaos(env), env)
"""


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("Pong", {"seat": "p2", "mode": "spin", "opponent": "ai-hard"}, "pong --mode spin --p1 ai-hard --p2"),
        ("Bricks", {"mode": "campaign", "observation": "grid", "frame_skip": 7}, "bricks --mode campaign --p1"),
        ("Pacman", {"maze": "random", "opponent": "random"}, "pacman --maze random --ghosts random --p1"),
        ("Ghosts", {"frame_skip": 3}, "pacman --p1 ai-normal --ghosts"),
    ],
)
def test_a_policy_in_a_seat_of_sim_plays_its_episode_again(tmp_path, name, arguments, words):
    (tmp_path / "chaos.py").write_text(CHAOS)
    module = {"__name__": "chaos"}
    exec(CHAOS, module)
    env = make(name, max_ticks=900, replays=tmp_path / "env", **arguments)
    result = episode(env, 7, module["chaos"](env))[-1]["result"]
    bot = python_bot(tmp_path / "chaos.py", env.spec.id, json.dumps(arguments))
    flags = ["--seed", 7, "--max-ticks", 900, "--replays", tmp_path / "sim", *PATIENT]
    [played] = matches("sim", *words.split(), bot, *flags)
    inputs = [json.loads(Path(one.pop("replay")).read_text().split("\n")[1])["inputs"] for one in (result, played)]
    assert played == result
    assert inputs[0] == inputs[1]


@pytest.mark.parametrize(("observation", "padding"), [("pixels", "reset"), ("vector", "zero")])
def test_a_policy_on_stacked_frames_plays_its_episode_again(tmp_path, observation, padding):
    (tmp_path / "chaos.py").write_text(CHAOS)
    module = {"__name__": "chaos"}
    exec(CHAOS, module)
    bare = make("Pacman", max_ticks=600, observation=observation)
    env = gymnasium.wrappers.FrameStackObservation(bare, 3, padding_type=padding)
    result = episode(env, 7, module["chaos"](env))[-1]["result"]
    bot = python_bot(tmp_path / "chaos.py", env.spec.id, json.dumps({"observation": observation}), padding)
    assert matches("sim", "pacman", "--p1", bot, "--seed", 7, "--max-ticks", 600, *PATIENT) == [result]


@pytest.mark.parametrize(
    ("name", "words", "reason"),
    [("Pacman", "pacman --ghosts", 'cannot play "ghosts"'), ("Bricks", "bricks --mode campaign --p1", "another obs")],
)
def test_a_policy_refuses_a_seat_that_it_was_not_trained_for(tmp_path, name, words, reason):
    (tmp_path / "chaos.py").write_text(CHAOS)
    bot = python_bot(tmp_path / "chaos.py", f"tty_arcade/{name}-v0", "{}")
    [played] = matches("sim", *words.split(), bot, *PATIENT)
    assert reason in played["reason"]


def test_a_policy_refuses_a_wrapper_that_it_would_not_get():
    with pytest.raises(ValueError, match="wrapper"):
        tty_arcade.run_policy(lambda _: 0, gymnasium.wrappers.TimeAwareObservation(make("Pong", max_episode_steps=9)))


def test_bad_actions_are_named_and_change_nothing():
    env, envs = make("Pong").unwrapped, make_vec("Ghosts", 2)
    for one in (env, envs):
        with pytest.raises(gymnasium.error.ResetNeeded):
            one.step(0)
        one.reset(seed=1)
    for action, named in [(3, "action 3"), (-1, "-1"), (257, "257"), (1.0, "1.0"), ("up", "'up'"), ([1], "shape")]:
        with pytest.raises(ValueError, match=named):
            env.step(action)
    with pytest.raises(ValueError, match=r"action 5 at \[1, 2\]. .* 4 \(right\)"):
        envs.step([[0, 0, 0, 0], [0, 0, 5, 0]])
    with pytest.raises(ValueError, match=r"shape \(2, 4\), and not \(2,\)"):
        envs.step([0, 0])
    for body, named in [(b"\x03", "action 3"), (b"\x00\x00", "not 2")]:
        with pytest.raises(ValueError, match=named):
            env.batch.pipe.exchange(tty_arcade.pipe.BYTES, body)
    with pytest.raises(ValueError, match="Did you mean points"):
        env.reset(options={"ponts": 3})
    after = env.step(1)
    env.reset(seed=1)
    np.testing.assert_equal(after, env.step(1))


@pytest.mark.parametrize(
    ("name", "arguments", "named"),
    [
        ("Pong", {"opponent": "ai-norml"}, "Did you mean ai-normal"),
        ("Pong", {"frame_skip": 0}, "frame_skip"),
        ("Pong", {"sticky_actions": 1}, "sticky_actions"),
        ("Pong", {"maze": "random"}, 'no option "maze"'),
        ("Pong", {"observation": "rgb"}, "vector, grid"),
        ("Pong", {"render_mode": "human"}, "render_mode"),
        ("Bricks", {"opponent": "ai-easy"}, "no opponent"),
        ("Pacman", {"replays": __file__}, "for replays"),
    ],
)
def test_bad_arguments_are_named(name, arguments, named):
    with pytest.raises(ValueError, match=named):
        make_vec(name, 2, **arguments)


def test_python_is_told_when_node_dies():
    env = make("Pong")
    env.reset(seed=1)
    os.kill(env.unwrapped.batch.pipe.pid, signal.SIGKILL)
    with pytest.raises(tty_arcade.ArcadeError, match="killed by signal 9"):
        env.step(0)


def test_node_ends_when_python_is_killed(tmp_path):
    # Node alone holds this pipe open, so its end is Node's end.
    os.mkfifo(fifo := tmp_path / "alive")
    alive = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
    command = shlex.join(["sh", "-c", 'exec "$@" 9>"$0"', str(fifo)]) + " " + os.environ["ARCADE_COMMAND"]
    code = "import gymnasium, tty_arcade; env = gymnasium.make('tty_arcade/Pong-v0'); print(flush=True); input()"
    setup = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": {**os.environ, "ARCADE_COMMAND": command}}
    with subprocess.Popen([sys.executable, "-c", code], **setup) as python:
        assert python.stdout.readline() == b"\n"
        with pytest.raises(BlockingIOError):
            os.read(alive, 1)
        python.kill()
    assert select.select([alive], [], [], 20)[0]
    assert os.read(alive, 1) == b""
    os.close(alive)


def test_the_package_imports_without_gymnasium_or_numpy():
    code = "import sys; sys.modules.update(gymnasium=None, numpy=None); import tty_arcade as t; print(*t.__all__)"
    assert "run_bot" in subprocess.check_output([sys.executable, "-c", code], text=True)


def test_the_numpy_learner_learns_and_plays(tmp_path):
    example, weights = EXAMPLES / "learn_numpy.py", tmp_path / "pong.npy"
    subprocess.run([sys.executable, example, "train", weights, "4"], check=True)
    bot = python_bot(example, "play", weights)
    [played] = matches("sim", "pong", "--p1", bot, "--p2", "ai-easy", "--points", 3, *PATIENT)
    assert played["winner"] == "p1"


@pytest.mark.parametrize("game", IDS)
def test_an_rgb_array_follows_the_match_and_is_kept(game):
    env = make(game, render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    kept = first.copy()
    for _ in range(60):
        env.step(np.full(env.action_space.shape, 2))
    assert (first.shape, first.dtype) == ((384, 640, 3), np.uint8)
    assert (env.render() != first).any()
    assert (first == kept).all()
    assert env.metadata["render_fps"] == round(60 / env.unwrapped.batch.frame_skip)


def test_each_of_a_batch_has_the_picture_that_it_has_alone():
    envs, env = make_vec("Pong", 2, render_mode="rgb_array"), make("Pong", render_mode="rgb_array")
    envs.reset(seed=[5, 6])
    env.reset(seed=6)
    for _ in range(20):
        envs.step([1, 2])
        env.step(2)
    other, same = envs.render()
    assert (same == env.render()).all()
    assert (same != other).any()
