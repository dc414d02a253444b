import pickle
import runpy
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import ludoteca
from ludoteca import Batch, Game, Search


def constant(observations, masks):
    return masks, np.zeros(len(masks))


def noisy(observations, masks):
    """Arbitrary, but the same for the same observation, and with no two priors equal."""
    flat = observations.reshape(len(masks), -1)
    mixed = flat @ np.random.default_rng(1).integers(1000, size=flat.shape[1])
    ranks = np.sin(np.outer(0.5 + mixed, 1 + np.arange(masks.shape[1]))).argsort(1)
    return 0.98**ranks, np.sin(5 * mixed)


def plain_search(view, simulations, exploration=1.5):
    """PUCT as the papers give it. Priors are rounded down to the 10 bits that ours keep."""

    def visit(node, world):
        if world.is_over:
            return world.rewards
        seat, is_new = world.to_move, not node
        if is_new:
            mask = world.view().action_mask()
            priors, values = noisy(world.view().observation()[None], mask[None])
            priors = (priors[0] * mask / priors[0][mask].sum()).astype("f")
            priors = (priors.view("u4") >> 14 << 14).view("f")
            node.update(mask=mask, priors=priors, value=values[0], children={})
            node.update(visits=np.zeros(len(mask)), totals=np.zeros(len(mask)))
            return [values[0] if it == seat else -values[0] for it in range(2)]
        visits = node["visits"]
        means = np.where(visits, node["totals"] / visits.clip(1), node["value"])
        bounds = means + exploration * node["priors"] * np.sqrt(1 + visits.sum()) / (1 + visits)
        action = int(np.where(node["mask"], bounds, -np.inf).argmax())
        world.play(action)
        rewards = visit(node["children"].setdefault(action, {}), world)
        visits[action] += 1
        node["totals"][action] += rewards[seat]
        return rewards

    root = {}
    for _ in range(simulations + 1):
        visit(root, view.sample())
    return root["visits"], root["totals"].sum() / simulations


@pytest.mark.parametrize("spec", ["snort:size=4", "lasca", "gomoku:size=7,opening=swap2"])
def test_it_visits_what_a_plain_search_does(spec):
    batch = Batch(spec, 4, seed=1)
    for _ in range(4):
        batch.step(batch.random_actions())
    found = Search(noisy, 100).run(batch)
    for slot in range(batch.size):
        visits, value = plain_search(batch.world(slot).view(), 100)
        assert found.visits[slot].tolist() == visits.tolist()
        assert found.values[slot] == pytest.approx(value, abs=1e-4)


def test_every_simulation_begins_with_a_legal_action_and_a_seed_repeats_it(spec):
    batch = Batch(spec, 6, seed=1)
    for _ in range(5):
        step = [batch.step(batch.random_actions()) for _ in range(9)][-1]
        first, same = (Search(noisy, 21, noise=0.25, seed=1).run(batch) for _ in range(2))
        assert (first.visits.sum(1) == 21).all() and not first.visits[~step.action_masks].any()
        assert np.array_equal(first.visits, same.visits) and (abs(first.values) <= 1).all()


def test_it_takes_a_win_and_prevents_one_with_no_knowledge():
    views = [
        Game("gomoku:size=7", moves=moves).view()
        for moves in ["a1 a7 b1 b7 c1 c7 d1 g4", "a1 a7 b1 c7 c1 g4 d1"]
    ]
    visits, values = Search(constant, 3000).run(views)
    assert [view.move_of(it.argmax()) for view, it in zip(views, visits)] == ["e1", "e1"]
    assert values[0] > 0.9


def test_it_never_sees_the_true_secrets():
    hand, rest = "1o 2o 3o", [f"{rank}{suit}" for suit in "oceb" for rank in "1234567"][3:]
    rest += [f"{rank}{suit}" for suit in "oceb" for rank in (10, 11, 12)]
    batch, results = Batch("brisca:match=off", 1), []
    for hidden in rest[:-1], rest[-2::-1]:
        batch.load(0, Game(batch.spec, position=" ".join([hand, *hidden, rest[-1]])))
        results.append(Search(noisy, 200, seed=1).run(batch))
    assert np.array_equal(*(it.visits for it in results)) and results[0].values == results[1].values


@pytest.mark.parametrize("spec", ["briscola:players=3,match=off", "sueca:match=off", "mines"])
def test_a_certain_result_has_the_sign_of_the_movers_reward(spec):
    signs = set()
    for seed in range(12):
        game, bot = Game(spec, seed=seed), ludoteca.Bot(spec, "level4", seed=seed)
        while not game.is_over:
            game.play(bot(game.view()))
        last = game.at(len(game.moves) - (1 if spec == "mines" else game.seats))
        reward, value = game.rewards[last.to_move], Search(constant, 400).run(last.view()).values[0]
        if spec != "mines" and abs(value) > 0.85:
            assert np.sign(value) == reward
            signs.add(reward)
        elif spec == "mines" and reward == 1:
            signs |= {-1, np.sign(value)}
    assert signs == {-1, 1}


def test_noise_makes_equal_games_differ():
    batch = Batch("snort", 2)
    quiet, loud = (Search(noisy, 50, noise=it, seed=1).run(batch).visits for it in (0, 0.25))
    assert np.array_equal(*quiet) and not np.array_equal(*loud)


def test_equal_priors_favour_no_square_and_a_higher_one_breaks_a_tie():
    shares = Search(constant, 20, seed=1).run(Batch("snort", 2000)).visits.mean(0)
    assert abs(shares - 20 / 49).max() < 0.06

    def centre(observations, masks):
        return np.where(masks, 1 + 0.5 * (np.arange(225) == 112), np.nan), np.zeros(len(masks))

    assert Search(centre, 64)(Game("gomoku").view()) == 112


def test_only_a_seed_makes_copies_play_alike():
    def moves(search):
        copy = pickle.loads(pickle.dumps(search))
        return [copy(Game("snort").view()) for _ in range(9)]

    seeded, fresh = Search(constant, 9, seed=1), Search(constant, 9)
    assert moves(seeded) == moves(seeded) and moves(fresh) != moves(fresh)


@pytest.mark.parametrize(
    ("evaluate", "error", "cause"),
    [
        (lambda o, m: (m - 2.0, np.zeros(len(m))), ValueError, "not logits"),
        (lambda o, m: (m * np.nan, np.zeros(len(m))), ValueError, "NaN: has the network"),
        (lambda o, m: (m, np.full(len(m), 2)), ValueError, "from -1 to 1, not 2"),
        (lambda o, m: (m[:, 1:], np.zeros(len(m))), ValueError, r"\(2, 788\), not \(2, 787\)"),
        (lambda o, m: (m, 0), ValueError, r"values must have the shape \(2,\)"),
        (lambda o, m: m, TypeError, r"\(priors, values\)"),
        (lambda o, m: 1 // 0, ZeroDivisionError, "zero"),
    ],
)
def test_a_bad_evaluation_names_its_cause(evaluate, error, cause):
    for noise in 0, 0.25:
        with pytest.raises(error, match=cause):
            Search(evaluate, noise=noise).run(Batch("lasca", 2))


def test_bad_positions_are_refused():
    for positions, cause in [
        ([], "no view"),
        ([Game("snort").view(), Game("lasca").view()], "view 1 is of lasca"),
        (Game("snort").view(1), "not this seat's turn"),
        (Batch("gomoku", 4096), "limit is 8"),
    ]:
        with pytest.raises(ValueError, match=cause):
            Search(constant, 10**6).run(positions)
    with pytest.raises(TypeError, match="game.view"):
        Search(constant).run(Game("snort"))


def test_other_threads_run_while_the_trees_grow():
    batch, turns, done = Batch("lasca", 20_000), [], threading.Event()

    def count():
        while not done.wait(0.0005):
            turns.append(1)

    def stop(*leaves):
        raise StopIteration(len(turns) - before)

    thread = threading.Thread(target=count)
    thread.start()
    before = len(turns)
    with pytest.raises(StopIteration) as during:
        Search(stop, 1).run(batch)
    done.set()
    thread.join()
    assert during.value.value > 2


def test_as_a_player_it_repeats_a_match_and_can_be_pickled():
    search = Search(constant, 400)
    first, second = (
        ludoteca.match("snort:size=4", it, "random", games=40, seed=1, openings=[])
        for it in (search, pickle.loads(pickle.dumps(search)))
    )
    assert first == second and first["elo"] > 100


def test_a_function_is_an_engine_for_every_game(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import ludoteca\n"
        "ludoteca.engine(lambda view: print('thinking') or int(view.action_mask().argmax()))"
    )
    for game in "snort:size=4", "sueca:match=off":
        engine = f"json:{sys.executable} {tmp_path / 'bot.py'}"
        assert ludoteca.match(game, engine, "random", games=2, threads=1)["failures"] == 0
    ended = subprocess.run(
        [sys.executable, tmp_path / "bot.py"], input=b"h8", capture_output=True, check=False
    )
    assert ended.returncode and b"not of the JSON protocol" in ended.stderr


def test_the_alphazero_example_learns_to_beat_random_play():
    example = runpy.run_path(str(Path(__file__).parents[3] / "examples/alphazero.py"))
    network = example["Network"]()
    player = Search(network, 8)
    before = ludoteca.match(example["GAME"], player, "random", games=60, seed=1)
    example["train"](network, 50)
    after = ludoteca.match(example["GAME"], player, "random", games=60, seed=1)
    assert after["elo"] > before["elo"] + 150
