"""Our `mcts` beside OpenSpiel's C++ MCTSBot, on the empty 15x15 Gomoku board.

Both run on one thread with one random playout a simulation, in alternate passes:

    pip install open_spiel
    python bench/openspiel.py target/release/ludoteca
"""

import json
import statistics
import subprocess
import sys
import time

import pyspiel

PASSES = 7
SIMULATIONS = 20_000


def theirs() -> float:
    """OpenSpiel's simulations a second."""
    game = pyspiel.load_game("gomoku", {"size": 15})
    evaluator = pyspiel.RandomRolloutEvaluator(1, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 1.4, SIMULATIONS, 1000, True, 0, False)
    state = game.new_initial_state()
    began = time.perf_counter()
    root = bot.mcts_search(state)
    return float(root.explore_count / (time.perf_counter() - began))


def ours(program: str) -> float:
    """Our simulations a second."""
    command = [program, "bench", "gomoku-mcts", "--passes", "1", "--json"]
    return float(json.loads(subprocess.check_output(command))[0]["per_second"])


def main(program: str) -> None:
    passes = [(ours(program), theirs()) for _ in range(PASSES)]
    we, they = (statistics.median(rates) for rates in zip(*passes))
    print(f"ludoteca  {we:9.0f} simulations a second")
    print(f"OpenSpiel {they:9.0f} simulations a second")
    print(f"ratio     {we / they:9.1f}")


if __name__ == "__main__":
    main(sys.argv[1])
