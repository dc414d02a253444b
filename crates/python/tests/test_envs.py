import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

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


def test_gymnasium_accepts_each_game(spec):
    env = gymnasium.make("Ludoteca-v1", game=spec, opponent="level1", illegal="lose")
    check_env(env.unwrapped)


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


def test_a_vector_environment_samples_by_its_masks():
    envs = gymnasium.make_vec("Ludoteca-v1", 2, game="gomoku:size=9", opponent="random", seat=0)
    info = envs.reset(seed=1)[1]
    for _ in range(4):
        info = envs.step(envs.action_space.sample(mask=tuple(info["action_mask"])))[4]
    assert list(info["action_mask"].sum(1)) == [73, 73]
