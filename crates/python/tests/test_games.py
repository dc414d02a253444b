import copy
import doctest
import hashlib
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

import ludoteca
from ludoteca import Bot, Game


def story(spec, seed=1):
    """The game at each turn of random play."""
    game, rng = Game(spec, seed=seed), random.Random(seed)
    while not game.is_over:
        yield game
        legal = np.flatnonzero(game.view().action_mask())
        game.play(legal[int(rng.random() * len(legal))])
    yield game


def test_the_first_example_runs():
    assert doctest.testmod(ludoteca) == (0, 3)


def test_masks_are_the_legal_moves_and_other_seats_have_none(spec):
    for game in story(spec):
        for seat in range(game.seats):
            view = game.view(seat)
            actions = np.flatnonzero(view.action_mask())
            moves = [it for it in view.legal_moves() if it != "pass"]
            assert sorted(map(view.move_of, actions)) == sorted(moves)
            assert sorted(map(view.action_of, moves)) == list(actions)
            assert bool(len(actions)) == (seat == game.to_move)


def test_copies_and_pickles_go_their_own_way_with_the_same_secrets(spec):
    *_, whole = story(spec)
    half = whole.at(len(whole.moves) // 2)
    before = half.record
    for twin in [half.copy(), copy.deepcopy(half), pickle.loads(pickle.dumps(half))]:
        for move in whole.moves[len(half.moves) :]:
            twin.play(move)
        assert (twin.record, twin.rewards) == (whole.record, whole.rewards)
    assert half.record == before and half.rewards == [0] * half.seats


def test_a_sampled_world_has_the_same_observation_and_plays_to_an_end(spec):
    for game in story(spec):
        view = game.view()
        world = view.sample(3)
        assert np.array_equal(world.view(view.seat).observation(), view.observation())
        other = world.copy()
        assert len(other.playout(1)) == game.seats and other.is_over
        assert world.to_move == game.to_move


def test_sampled_worlds_differ_in_what_is_hidden():
    view = Game("brisca", seed=1).view(0)
    assert len({tuple(view.sample(seed).view(1).data["hand"]) for seed in range(9)}) > 5
    assert not Game("brisca").view(None).data["hand"]


@pytest.mark.parametrize(
    ("spec", "digest"),
    [
        ("snort", "e26b9b0b397b"),
        ("lasca", "fa26cc8f7c83"),
        ("mines", "062169ab1b9a"),
        ("gomoku", "0b5b2851b47d"),
        ("brisca:full", "95fea58ea1ca"),
        ("sueca", "67cccc35a1ed"),
    ],
)
def test_layout_1_never_changes(spec, digest):
    seen = hashlib.sha256()
    for game in story(spec):
        view = game.view()
        seen.update(f"{view.observation().shape} {game.moves}".encode())
        seen.update(view.observation().tobytes() + view.action_mask().tobytes())
    assert (ludoteca.LAYOUT_VERSION, seen.hexdigest()[:12]) == (1, digest)


def test_the_layouts_are_as_the_manual_says():
    own, other, first = Game("gomoku:size=6x5", moves="a5 c1 f4").view().observation()
    assert (own[4, 2], own.sum(), other[0, 0], other[1, 5], first.sum()) == (1, 1, 1, 1, 0)

    lasca = Game("lasca", moves="c3-d4 e5xc3").view().observation()
    assert lasca.shape == (29, 7, 7) and list(lasca[:4, 4, 2]) == [0, 0, 1, 1]

    view = Game("brisca", seed=1).view()
    hand = np.flatnonzero(view.observation()[:40])
    assert sorted(map(view.move_of, hand)) == sorted(view.data["hand"])
    assert [view.move_of(it) for it in (0, 7, 10, 39, 40)] == ["1o", "10o", "1c", "12b", "swap"]


def test_a_long_capture_has_an_action():
    view = Game("lasca", position="-,-,-,-/-,-,-/-,-,-,-/-,b,b/-,-,-,-/-,b,b/-,-,W,- w").view()
    assert max(move.count("x") for move in view.legal_moves()) == 4
    assert view.action_mask().sum() == len(view.legal_moves()) == 2


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("h8", ValueError, "h8"),
        ("z99", ValueError, "z99"),
        (225, ValueError, "from 0 to 224"),
        (-1, ValueError, "from 0 to 224"),
        (1.0, TypeError, "whole number"),
        (None, TypeError, "whole number"),
    ],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(move, error, cause):
    game = Game("gomoku", moves=["h8"])
    with pytest.raises(error, match=cause):
        game.play(move)
    assert game.moves == ["h8"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game("gomuku"), "gomoku"),
        (lambda: Game("snort:size=999"), "size"),
        (lambda: Game("snort", seed=-1), "a seed is from 0"),
        (lambda: Game("snort").view(2), "a seat is from 0 to 1"),
        (lambda: Game("snort").view(None).observation(), "spectator"),
        (lambda: Bot("snort", "mastr"), "master"),
        (lambda: Bot("snort")(Game("lasca").view()), "plays snort"),
        (lambda: Bot("snort")(Game("snort").view(1)), "turn"),
        (lambda: Game.from_record("game: snort\ngame: lasca"), "2 games"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_every_built_in_bot_plays():
    for entry in ludoteca.games():
        for bot in (it["name"] for it in entry["bots"]):
            spec = "gomoku:spectrum" if bot == "spectrum" else entry["name"]
            view, made = Game(spec, seed=1).view(), pickle.loads(pickle.dumps(Bot(spec, bot)))
            assert made(view) in view.legal_moves(), (spec, bot)


def test_it_solves_hints_and_reviews():
    wins = ["b2", "a1", "c1", "a3", "c3"]
    assert Game("snort:size=3").solve(all_moves=True)["winning_moves"] == wins
    assert Game("snort:size=3").hint()["best"] in wins
    assert Game("snort:size=3", moves="a2").review()["moves"][0]["verdict"] == "blunder"


def test_a_board_draws_itself(spec):
    pictures = [game._repr_svg_() for game in story(spec)]
    assert pictures[0] != pictures[-1]
    assert all(len(ElementTree.fromstring(picture)) > 5 for picture in pictures)


def test_a_file_from_windows_reads(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("Mine\n\ngame: lasca\nmoves: 1. C3-D4\n", "utf-16", newline="\r\n")
    assert [game.moves for game in ludoteca.read(path)] == [["c3-d4"]]
    with pytest.raises(FileNotFoundError):
        ludoteca.read(tmp_path / "none")
