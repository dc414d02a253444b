"""The Python package's batches, on one thread, beside OpenSpiel's Gomoku stepped from Python.

A step is a random legal move, and then the observation and the mask of the seat to move.

    pip install . open_spiel
    python bench/batch.py
"""

import random
import resource
import statistics
import time

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

import ludoteca

PASSES = 7
GAMES = 1024


def ours(spec: str, steps: int) -> float:
    """Our steps a second."""
    batch, rounds = ludoteca.Batch(spec, GAMES, seed=1), steps // GAMES
    began = time.perf_counter()
    for _ in range(rounds):
        batch.step(batch.random_actions())
    return rounds * GAMES / (time.perf_counter() - began)


def theirs(steps: int) -> float:
    """OpenSpiel's steps a second, with its observation written into one NumPy array."""
    game, rng = pyspiel.load_game("gomoku", {"size": 15}), random.Random(1)
    state, observation = game.new_initial_state(), make_observation(game)
    legal, began = state.legal_actions(), time.perf_counter()
    for _ in range(steps):
        state.apply_action(rng.choice(legal))
        if state.is_terminal():
            state = game.new_initial_state()
        observation.set_from(state, state.current_player())
        legal = state.legal_actions()
        mask = np.zeros(225, np.bool_)
        mask[legal] = True
    return steps / (time.perf_counter() - began)


def main() -> None:
    passes = [(ours("gomoku", 2_000_000), theirs(40_000)) for _ in range(PASSES)]
    we, they = (statistics.median(rates) for rates in zip(*passes))
    print(f"gomoku {we:11,.0f} steps a second: {we / they:.0f} times OpenSpiel's {they:,.0f}")
    for spec in ["brisca", "snort", "lasca", "mines"]:
        rate = statistics.median(ours(spec, 1_000_000) for _ in range(PASSES))
        print(f"{spec:6} {rate:11,.0f}")
    for steps in [1_000_000, 100_000_000]:
        ours("brisca", steps)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"most memory after {steps:,} more: {peak:,} KB")


if __name__ == "__main__":
    main()
