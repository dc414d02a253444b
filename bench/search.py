"""`ludoteca.Search` beside OpenSpiel's Python MCTS, on the empty 9x9 Gomoku board.

Both run on one thread with equal priors and a value of 0, in alternate passes:

    pip install . open_spiel
    python bench/search.py
"""

import resource
import statistics
import time
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray
from open_spiel.python.algorithms import mcts

import ludoteca

PASSES, SIMULATIONS, SEARCHES = 7, 200, 1_000_000
GAME = "gomoku:size=9"


def constant(
    observations: NDArray[np.uint8], masks: NDArray[np.bool_]
) -> tuple[NDArray[np.bool_], NDArray[np.float32]]:
    return masks, np.zeros(len(masks), np.float32)


class Constant:
    """The same, for OpenSpiel."""

    def evaluate(self, state: Any) -> list[float]:
        return [0.0, 0.0]

    def prior(self, state: Any) -> list[tuple[int, float]]:
        legal = state.legal_actions()
        return [(action, 1 / len(legal)) for action in legal]


def ours(games: int, runs: int, simulations: int = SIMULATIONS) -> float:
    """Our simulations a second."""
    batch, search = ludoteca.Batch(GAME, games), ludoteca.Search(constant, simulations)
    began = time.perf_counter()
    visits = sum(int(search.run(batch).visits.sum()) for _ in range(runs))
    return visits / (time.perf_counter() - began)


def theirs(runs: int) -> float:
    """OpenSpiel's simulations a second."""
    game = pyspiel.load_game("gomoku", {"size": 9})
    rule = mcts.SearchNode.puct_value
    bot = mcts.MCTSBot(game, 1.5, SIMULATIONS, Constant(), solve=False, child_selection_fn=rule)
    began = time.perf_counter()
    visits = sum(bot.mcts_search(game.new_initial_state()).explore_count for _ in range(runs))
    return float(visits / (time.perf_counter() - began))


def main() -> None:
    passes = [(theirs(20), ours(256, 8), ours(1, 200)) for _ in range(PASSES)]
    they, *rates = (statistics.median(rates) for rates in zip(*passes))
    print(f"OpenSpiel {they:11,.0f} simulations a second")
    for label, rate in zip(["256 games", "one game"], rates):
        print(f"{label:9} {rate:11,.0f}: {rate / they:.0f} times that")
    for searches in [10_000, SEARCHES]:
        ours(1000, searches // 1000, simulations=16)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"most memory after {searches:,} more searches of 16 simulations: {peak:,} KB")


if __name__ == "__main__":
    main()
