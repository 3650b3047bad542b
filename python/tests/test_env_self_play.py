import subprocess
import sys

import pytest
import tty_arcade

gymnasium = pytest.importorskip("gymnasium")
np = pytest.importorskip("numpy")

from test_env import EXAMPLES, PATIENT, episode, make, make_vec, matches, python_bot  # noqa: E402
from tty_arcade.parallel import SelfPlay  # noqa: E402


def library_result(game, seats, steps, **setup):
    match = tty_arcade.create_match(game, **setup)
    for actions in steps:
        moves = {
            seat.name: [seat.moves[one] for one in np.ravel(action)]
            for seat, action in zip(seats, actions, strict=True)
        }
        match.step({name: " ".join(words) for name, words in moves.items()}, 4)
    return match.result()


@pytest.mark.parametrize(("name", "game", "options"), [("Pong", "pong", {"points": 3}), ("Ghosts", "pacman", {})])
def test_a_function_as_opponent_gives_the_librarys_match(name, game, options):
    random, ours, theirs = np.random.default_rng(1), [], []

    def player(number, log):
        def act(seen):
            seat = env.unwrapped.batch.seats[number]
            assert seen.shape == seat.shape
            log.append(random.integers(len(seat.moves), size=seat.action_shape))
            return log[-1]

        return act

    env = make(name, opponent=player(1, theirs), **options)
    result = episode(env, 5, player(0, ours))[-1]["result"]
    assert result["ended"] == "finished"
    assert result == library_result(
        game, env.unwrapped.batch.seats, zip(ours, theirs, strict=True), seed=5, options=options
    )


def test_an_opponent_gets_the_batch_from_its_own_side_and_can_be_swapped():
    seen = []
    envs = make_vec("Pong", 3, opponent=lambda batch: seen.append(batch) or np.ones(3, int))
    envs.reset(seed=1)
    ours = envs.step([0] * 3)[0]
    envs.step([0] * 3)
    assert (ours[:, 5] < 0).all()
    np.testing.assert_equal(seen[1][:, [4, 5]], ours[:, [5, 4]])
    envs.opponent = lambda batch: np.full(len(batch), 2)
    envs.reset(seed=1)
    assert (envs.step([0] * 3)[0][:, 5] > 0).all()
    envs.opponent = lambda batch: [7] * 3
    with pytest.raises(ValueError, match=r"opponent's answer .* no action 7"):
        envs.step([0] * 3)
    with pytest.raises(ValueError, match="Only a function"):
        make_vec("Pong", 1).opponent = envs.opponent
    with pytest.raises(ValueError, match="no opponent"):
        make("Bricks", opponent=envs.opponent)


@pytest.mark.parametrize("game", ["pong", "pacman"])
def test_every_seat_learns_in_the_librarys_match(game):
    env = SelfPlay(game)
    observations, _ = env.reset(seed=2, options={"unknown": 1})
    steps, totals = [], dict.fromkeys(env.possible_agents, 0)
    for agent in env.agents:
        env.action_space(agent).seed(1)
    while env.agents:
        assert all(observations[agent] in env.observation_space(agent) for agent in env.agents)
        steps.append({agent: env.action_space(agent).sample() for agent in env.agents})
        observations, rewards, terminated, _, infos = env.step(steps[-1])
        totals = {agent: total + rewards[agent] for agent, total in totals.items()}
    first, second = env.possible_agents
    assert totals[first] == -totals[second] != 0
    assert terminated == {first: True, second: True}
    assert infos[second]["result"] == library_result(game, env.batch.seats, (step.values() for step in steps), seed=2)


def test_the_self_play_example_learns_and_plays(tmp_path):
    example, weights = EXAMPLES / "self_play.py", tmp_path / "pong.npy"
    subprocess.run([sys.executable, example, "train", weights, "2"], check=True)
    [played] = matches(
        "sim", "pong", "--p1", python_bot(example, "play", weights), "--p2", "ai-easy", "--points", 3, *PATIENT
    )
    assert played["winner"] == "p1"
