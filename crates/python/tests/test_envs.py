import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

import ludoteca.gymnasium
import ludoteca.pettingzoo


@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask", "ignore:The ")
def test_pettingzoo_accepts_each_game_with_opponents(spec):
    if spec == "mines":
        with pytest.raises(ValueError, match="gymnasium"):
            ludoteca.pettingzoo.Env(spec)
    else:
        api_test(ludoteca.pettingzoo.Env(spec), num_cycles=300)
        seed_test(lambda: ludoteca.pettingzoo.Env(spec), num_cycles=100)


def test_each_agent_is_told_its_result():
    env, told = ludoteca.pettingzoo.Env("sueca:match=1"), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, told[agent], is_over, *_ = env.last()
        env.step(None if is_over else seen["action_mask"].argmax())
    assert [told[agent] for agent in env.possible_agents] in ([1, -1, 1, -1], [-1, 1, -1, 1])


def test_an_agent_that_a_wrapper_has_ended_leaves_the_game():
    env = TerminateIllegalWrapper(ludoteca.pettingzoo.Env("lasca"), illegal_reward=-1)
    env.reset()
    env.step(env.last()[0]["action_mask"].argmin())
    cut = ludoteca.pettingzoo.Env("lasca")
    cut.truncations = dict.fromkeys(cut.agents, True)
    for each in env, cut:
        for _ in each.agent_iter():
            each.step(None)
        assert each.agents == []


@pytest.mark.parametrize("options", [{}, {"illegal": "lose"}])
def test_gymnasium_accepts_each_game(spec, options):
    check_env(gymnasium.make("Ludoteca-v1", game=spec, **options).unwrapped)


def test_a_frame_keeps_its_size_and_shows_each_move(spec):
    env = ludoteca.gymnasium.Env(spec, "level1", render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    env.step(env.action_masks().argmax())
    second = env.render()
    assert first.shape == second.shape and first.shape[2] == 3 and (first != second).any()


def test_gymnasium_accepts_minesweeper_as_it_comes():
    check_env(gymnasium.make("ludoteca.gymnasium:Minesweeper-v1").unwrapped)


def test_sampled_actions_are_legal_and_lose_to_a_good_bot():
    env, rewards, seats = ludoteca.gymnasium.Env("lasca", "level4"), [], set()
    env.action_space.seed(1)
    for seed in range(6):
        seats.add(env.reset(seed=seed)[1]["seat"])
        while not (step := env.step(env.action_space.sample()))[2]:
            assert step[1] == 0
        rewards.append(step[1])
    assert (rewards, seats) == ([-1] * 6, {0, 1})
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_an_illegal_action_raises_and_changes_nothing_unless_it_is_to_lose():
    single, turns = ludoteca.gymnasium.Env("lasca", seat=0), ludoteca.pettingzoo.Env("lasca")
    illegal = np.argmin(single.reset()[1]["action_mask"])
    for env in (single, turns):
        with pytest.raises(ValueError):
            env.step(illegal)
        assert env.game.moves == []
    strict = ludoteca.gymnasium.Env("lasca", seat=0, illegal="lose")
    strict.reset()
    assert strict.step(illegal)[1:3] == (-1, True)


def test_an_opponent_that_raises_leaves_the_game_as_it_was():
    env = ludoteca.gymnasium.Env("snort", lambda view: 1 // 0, seat=0)
    env.reset()
    with pytest.raises(ZeroDivisionError):
        env.step(0)
    assert env.game.moves == [] and env.action_masks().all()
    with pytest.raises(TypeError, match="spec or a function"):
        ludoteca.gymnasium.Env("snort", None)


def test_a_pickled_environment_goes_on_as_the_original_does():
    env = ludoteca.gymnasium.Env("gomoku", "random", seat=0)
    env.reset(seed=1)
    env.step(0)
    twin = pickle.loads(pickle.dumps(env))
    for each in (env, twin) * 3:
        each.step(each.action_masks().argmax())
    assert env.game.moves == twin.game.moves


@pytest.mark.parametrize("opponent", ["random", lambda view: view.legal_moves()[0]])
def test_a_vector_environment_samples_by_its_masks(opponent):
    envs = gymnasium.make_vec("Ludoteca-v1", 2, game="gomoku:size=9", opponent=opponent, seat=0)
    info = envs.reset(seed=1)[1]
    for _ in range(4):
        info = envs.step(envs.action_space.sample(mask=tuple(info["action_mask"])))[4]
    assert list(info["action_mask"].sum(1)) == [73, 73]


def test_the_native_vector_environment_steps_as_gymnasiums_own_does():
    options = {"game": "snort:size=4", "opponent": "master:nodes=500", "seat": 0, "illegal": "lose"}
    both = [
        gymnasium.make_vec("Ludoteca-v1", 3, vectorization_mode=mode, **options)
        for mode in (None, "sync")
    ]
    assert isinstance(both[0], ludoteca.gymnasium.VectorEnv)
    both[1].reset(seed=1)
    info, rewards = both[0].reset(seed=1)[1], set()
    for number in range(30):
        # The second game repeats a square, and so loses.
        actions = info["action_mask"].argmax(1) * [1, 0, 1]
        (*ours, info), (*theirs, their_info) = (it.step(actions) for it in both)
        assert all(map(np.array_equal, ours, theirs)), number
        assert info.keys() == their_info.keys()
        assert all(np.array_equal(info[key], their_info[key]) for key in info)
        rewards |= set(ours[1])
    assert rewards == {0, -1}


def test_a_vector_environment_takes_gymnasiums_wrappers(spec):
    envs = gymnasium.make_vec("Ludoteca-v1", 4, game=spec, opponent="level1", render_mode="ansi")
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=1)
    while len(envs.return_queue) < 4:
        assert envs.step(envs.action_space.sample())[0] in envs.observation_space
    assert set(envs.return_queue) <= {-1, 0, 1} and len(envs.render()) == 4
