import copy
import threading

import numpy as np
import pytest

from ludoteca import Batch, Game


@pytest.mark.parametrize("spec", ["snort:size=5x4", "lasca", "gomoku:size=7"])
def test_a_batch_plays_as_single_games_do(spec):
    batch, games, ends = Batch(spec, 4, seed=1), [Game(spec) for _ in range(4)], 0
    for _ in range(300):
        actions = batch.random_actions()
        step = batch.step(actions)
        for at, game in enumerate(games):
            game.play(actions[at])
            assert (step.ended[at], list(step.rewards[at])) == (game.is_over, game.rewards)
            if game.is_over:
                games[at], ends = Game(spec), ends + 1
            view = games[at].view()
            assert step.seats[at] == view.seat
            assert np.array_equal(step.observations[at], view.observation())
            assert np.array_equal(step.action_masks[at], view.action_mask())
    assert ends > 0


def run(batch, steps):
    return [batch.step(batch.random_actions()).observations.tobytes() for _ in range(steps)]


def test_a_seed_repeats_a_batch(spec):
    one, same, other = (Batch(spec, 8, seed=seed) for seed in (1, 1, 2))
    same.reset()
    first = run(one, 60)
    assert first == run(same, 60) != run(other, 60)
    one.reset(seed=1)
    assert run(one, 60) == first


def test_a_bad_step_names_its_cause_and_changes_no_game():
    batch, twin = (Batch("gomoku", 3, seed=1) for _ in range(2))
    for each in (batch, twin):
        each.step([0, 1, 2])
    for actions, error, cause in [
        ([5, 5, 2], ValueError, r"game 2: action 2 \(c15\) is illegal"),
        ([5, 225, 5], ValueError, "game 1: an action is from 0 to 224"),
        ([5, 5], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[5], [5], [5]], ValueError, "shape"),
        ([5.0, 5, 5], TypeError, "float64"),
    ]:
        with pytest.raises(error, match=cause):
            batch.step(actions)
    assert run(batch, 5) == run(twin, 5)


def test_a_batch_past_the_limit_is_refused():
    for spec, size in [("snort", 0), ("snort", 10**9), ("mines:size=255", 10**5)]:
        with pytest.raises(ValueError, match="from 1 to"):
            Batch(spec, size)


def test_other_threads_run_during_a_step():
    batch, turns, done = Batch("lasca", 20_000), [], threading.Event()
    actions = batch.random_actions()

    def count():
        while not done.wait(0.0005):
            turns.append(1)

    thread = threading.Thread(target=count)
    thread.start()
    before = len(turns)
    batch.step(actions)
    during = len(turns) - before
    done.set()
    thread.join()
    assert during > 2


def test_a_copy_goes_its_own_way():
    batch = Batch("brisca", 4)
    assert run(copy.copy(batch), 9) == run(copy.deepcopy(batch), 9) == run(batch, 9)
