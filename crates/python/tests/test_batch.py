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


def test_a_slot_takes_a_game_or_a_world_and_can_be_copied(spec):
    batch, game = Batch(spec, 4, seed=1), Game(spec, seed=5)
    game.play(game.legal_moves()[0])
    world, untouched = game.view().sample(1), batch.world(3)
    batch.load(0, game)
    batch.load(1, world)
    assert np.array_equal(batch.observe().observations[0], game.view().observation())
    batch.copy_slots([1, 3, 0], [3, 1, 2])
    assert [batch.world(it) for it in (1, 2, 3)] == [untouched, batch.world(0), world]
    batch.copy_slots(0, range(4))
    for _ in range(30):
        action = batch.random_actions()[0]
        step = batch.step([action] * 4)
        game.play(action)
        if game.is_over:
            break
        assert (step.observations == game.view().observation()).all()


def test_a_slot_refuses_what_it_cannot_play_and_clears_flags():
    batch = Batch("snort:size=1x3", 2, opponent="random", seat=0)
    for slot, game, cause in [
        (2, Game(batch.spec), "from 0 to 1"),
        (0, Game("snort"), "not snort"),
        (0, Game(batch.spec, moves="a2"), "over"),
        (0, Game(batch.spec, moves="a1"), "seat 1 is to move"),
    ]:
        with pytest.raises(ValueError, match=cause):
            batch.load(slot, game)
    with pytest.raises(ValueError, match="before seat 1 can move"):
        Batch("snort:size=1", 1, opponent="random", seat=1)
    mines = Batch("mines", 1)
    mines.load(0, Game("mines", moves="flag:a1"))
    assert mines.observe().action_masks.all()


@pytest.mark.parametrize("spec", ["snort:size=5", "sueca:match=off"])
def test_an_opponent_plays_the_other_seats(spec):
    batch, rewards = Batch(spec, 32, seed=1, opponent="level4"), []
    step = batch.reset()
    assert len(set(step.seats)) == Game(spec).seats
    for _ in range(40):
        seats, step = step.seats, batch.step(batch.random_actions())
        assert (step.seats == seats)[~step.ended].all()
        rewards += list(step.rewards[range(32), seats][step.ended])
    assert np.mean(rewards) < -0.1
