"""What Ray adds to a tournament of about a minute on two cores, with and without its own start.

pip install ".[ray]"
python bench/cluster.py
"""

import time
from statistics import median

import ray

import ludoteca
from ludoteca.ray import Cluster

BOTS = ["master:nodes=2000", "master:nodes=500", "mcts:nodes=100", "level4"]
GAMES = 1400
# Shared cores drift by more than Ray adds, so the two ways take turns.
PASSES = 5


def one_pass() -> tuple[float, float, float]:
    """The seconds without Ray, of Ray's start, and on Ray."""
    began = time.perf_counter()
    alone = ludoteca.tournament("lasca", *BOTS, games=GAMES, seed=1)
    between = time.perf_counter()
    cluster, started = Cluster(), time.perf_counter()
    spread = ludoteca.tournament("lasca", *BOTS, games=GAMES, seed=1, on=cluster)
    ended = time.perf_counter()
    ray.shutdown()
    if alone != spread:
        raise SystemExit("the two results differ")
    times = between - began, started - between, ended - started
    print("without Ray {:.1f} s; its start {:.1f} s; on Ray {:.1f} s".format(*times), flush=True)
    return times


def main() -> None:
    passes = [one_pass() for _ in range(PASSES)]
    for name, added in {
        "on Ray": [on / plain - 1 for plain, _, on in passes],
        "with its start": [(start + on) / plain - 1 for plain, start, on in passes],
    }.items():
        print(f"{name}: median {median(added):+.1%}, from {min(added):+.1%} to {max(added):+.1%}")


if __name__ == "__main__":
    main()
