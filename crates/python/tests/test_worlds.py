"""Keys, symmetries, pickles and analyses."""

import pickle
from pathlib import Path
from random import Random

import numpy as np
import pytest

from ludoteca import Batch, Bot, Game

FIXTURES = Path(__file__).parents[3] / "tests/fixtures/2"


def twin(thing):
    return pickle.loads(pickle.dumps(thing))


def after(spec, moves):
    world = Game(spec).view().sample()
    for move in moves.split():
        world.play(move)
    return world


def positions(state, seed=1):
    """It plays `state` to its end."""
    rng = Random(seed)
    while not state.is_over:
        yield state
        state.play(rng.choice(state.legal_moves()))
    yield state


def described(view):
    seen = None if view.seat is None else view.observation().tobytes()
    return view.spec, view.seat, view.moves, view.data, str(view), view.legal_moves(), seen


@pytest.mark.parametrize("spec", ["snort", "gomoku"])
def test_the_order_of_the_moves_does_not_change_a_key(spec):
    one, same, other = (after(spec, it) for it in ["a1 c3 e5", "e5 c3 a1", "a1 e5 c3"])
    assert one == same != other and one.key == same.key != other.key
    assert 0 <= one.key < 2**64 and one != after(f"{spec}:size=9", "a1 c3 e5")


def test_a_key_tells_apart_what_no_observation_shows():
    assert after("renju", "a1 a3 c1 c3 e1 e3") != after("renju", "a1 a3 c1 c3 e1 e3 pass pass")
    assert after("renju", "a1 a3 c1 c3 e1 e3 pass g1") != after("renju", "a1 a3 c1 c3 e1 e3")
    view = Game("mines", seed=1, moves="e5").view()
    assert view.sample(1) == view.sample(1) != view.sample(2)
    pack = [f"{rank}{suit}" for suit in "oceb" for rank in (*range(1, 8), 10, 11, 12)]
    batch = Batch("brisca", 3)
    for slot, (a, b) in enumerate([(0, 0), (0, 1), (20, 21)]):
        cards = pack.copy()
        cards[a], cards[b] = cards[b], cards[a]
        batch.load(slot, Game("brisca", position=" ".join(cards)))
    assert batch.world(0) == batch.world(1) != batch.world(2)


def test_each_position_of_a_game_has_a_key_of_its_own(spec):
    keys = [it.key for it in positions(Game(spec, seed=1).view().sample(1))]
    assert len(set(keys)) == len(keys) > 1


def test_every_view_comes_back_from_a_pickle(spec):
    for state in Game(spec, seed=1), Game(spec, seed=2).view().sample(1):
        for _ in positions(state):
            for view in map(state.view, [*range(state.seats), None]):
                copy = twin(view)
                assert described(copy) == described(view)
                assert copy.sample(1) == view.sample(1)


def test_a_won_and_a_flagged_minefield_come_back():
    game, bot = Game("mines", seed=1, moves="flag:a1 flag:i9 e5"), Bot("mines", "level4")
    while not game.is_over:
        assert described(twin(game.view())) == described(game.view())
        game.play(bot(game.view()))
    assert game.rewards == [1] and described(twin(game.view())) == described(game.view())


def test_a_views_pickle_is_the_same_whatever_is_hidden():
    pack = [f"{rank}{suit}" for suit in "oceb" for rank in (*range(1, 8), 10, 11, 12)]
    packs = pack, pack[:3] + pack[-2:2:-1] + pack[-1:]
    games = [Game("brisca", seed=at, position=" ".join(it)) for at, it in enumerate(packs)]
    views = [game.view() for game in games] + [Game("mines", seed=it).view() for it in (1, 2)]
    views += [views[0].sample(seed).view() for seed in (1, 2)]
    pickles = list(map(pickle.dumps, views))
    assert pickles[::2] == pickles[1::2]


def test_a_views_generator_goes_on_in_a_pickle():
    view = Game("snort").view()
    view.random.random()
    assert twin(view).random.random() == view.random.random()


def test_a_pickled_world_plays_on_as_the_original_does(spec):
    game = Game(spec, seed=1)
    game.play(game.legal_moves()[0])
    for world in positions(game.view().sample(1)):
        copy, original = twin(world), world.copy()
        assert copy == world and copy.playout(1) == original.playout(1)
        assert twin(copy) == copy == original


def test_a_pickled_batch_plays_on_as_the_original_does(spec):
    for opponent in None, "level1":
        batch = Batch(spec, 4, seed=1, opponent=opponent)
        batch.load(0, Game(spec, seed=1))
        batch.load(1, Game(spec).view().sample())
        for _ in range(25):
            copy = twin(batch)
            for _ in range(2):
                steps = [it.step(it.random_actions()) for it in (batch, copy)]
                assert all(map(np.array_equal, *steps))


def test_the_pickles_of_release_0_2_still_open():
    stored = pickle.loads((FIXTURES / "python.pickle").read_bytes())
    for view, world, batch, expected in stored:
        assert [str(it) for it in (view, world, batch.world(0))] == expected[:3]
        assert batch.step(batch.random_actions()).observations.tobytes() == expected[3]
    assert len(stored) == 5


@pytest.mark.parametrize(
    ("spec", "count"),
    [
        ("snort:size=5", 8),
        ("snort:size=5x4", 4),
        ("cats-and-dogs", 8),
        ("lasca", 2),
        ("gomoku:size=9,rule=renju", 8),
        ("gomoku:rule=renju,opening=soosyrv", 8),
        ("gomoku:size=8,opening=swap2", 8),
    ],
)
def test_a_game_of_mirrored_moves_has_the_mirrored_observations(spec, count):
    world = Game(spec).view().sample()
    images = [world.copy() for _ in range(count)]
    for seed in range(60):
        view = world.view()
        action = Random(seed).choice(np.flatnonzero(view.action_mask()))
        for image, (observation, actions) in zip(images, view.symmetries(), strict=True):
            assert np.array_equal(image.view().observation(), observation)
            assert np.array_equal(image.view().action_mask(), view.action_mask()[actions])
            image.play(np.flatnonzero(actions == action)[0])
        world.play(action)
        if world.is_over:
            break
    assert images[0] == world and len({it.key for it in images}) == count


@pytest.mark.parametrize(
    ("spec", "count"), [("sueca", 24), ("brisca:players=3", 24), ("brisca:suits=2", 2)]
)
def test_a_deal_with_renamed_suits_has_the_renamed_observations(spec, count):
    view = Game(spec).view()
    cards = {card for seed in range(200) for card in Game(spec, seed=seed).view().data["hand"]}
    pack = [it for it in range(40) if view.move_of(it) in cards]
    Random(1).shuffle(pack)
    renamings = [np.argsort(it.actions) for it in view.symmetries()]
    games = [Game(spec, position=" ".join(map(view.move_of, it[pack]))) for it in renamings]
    for _ in range(len(pack) - 1):
        view = games[0].view()
        for game, renaming, image in zip(games, renamings, view.symmetries()):
            assert np.array_equal(game.view().observation(), image.observation)
            game.play(renaming[view.action_mask().argmax()])
    assert len(games) == count


def test_a_minefield_turns_as_its_array_does():
    view = Game("mines", seed=1, moves="e5").view()
    turned = [np.rot90(view.observation(), k, (1, 2)) for k in range(4)]
    expected = {it.tobytes() for image in turned for it in (image, image[:, ::-1])}
    assert {it.observation.tobytes() for it in view.symmetries()} == expected


@pytest.mark.parametrize("bot", ["master:nodes=2000", "mcts:nodes=300", "level1", "random"])
def test_an_analysis_ranks_legal_moves(spec, bot):
    if (spec, bot) == ("mines", "mcts:nodes=300"):
        bot = "quick"
    game = Game(spec, seed=1)
    for _ in range(4):
        game.play(Bot(spec, "level4", seed=1)(game.view()))
    view = game.view()
    found = Bot(spec, bot, seed=1).analyze(view, 3)
    moves = [it.move for it in found.moves]
    assert len(set(moves)) == len(moves) <= 3 and set(moves) <= set(view.legal_moves())
    assert [view.move_of(it.action) for it in found.moves] == moves
    if "nodes" in bot:
        assert -1 <= found.value <= 1 and found.value == found.moves[0].value
        assert spec == "mines" or len(moves) == min(3, len(view.legal_moves()))


@pytest.mark.parametrize("bot", ["master:nodes=5000", "mcts:nodes=5000"])
def test_a_value_is_for_the_seat_to_move(bot):
    game = Game("gomoku:size=7", moves="b1 a7 c1 c7 d1 g5 e1")
    assert Bot(game.spec, bot).analyze(game.view()).value < -0.5
    game.play("a1")
    found = Bot(game.spec, bot).analyze(game.view())
    assert (found.value, found.proven, found.moves[0].move) == (1, "win", "f1")


def test_an_outside_engine_is_told_where_it_can_play():
    for make in Bot, lambda game, bot: Batch(game, 1, opponent=bot):
        with pytest.raises(ValueError, match="match and tournament"):
            make("snort", "json:python3 bot.py")
