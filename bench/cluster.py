"""What Ray adds to a tournament of about a minute on two cores, counting its own start.

pip install ".[ray]"
python bench/cluster.py
"""

import time

import ludoteca

BOTS = ["master:nodes=2000", "master:nodes=500", "mcts:nodes=100", "level4"]
GAMES = 1700


def main() -> None:
    began = time.perf_counter()
    alone = ludoteca.tournament("lasca", *BOTS, games=GAMES, seed=1)
    between = time.perf_counter()
    from ludoteca.ray import Cluster

    cluster, started = Cluster(), time.perf_counter()
    spread = ludoteca.tournament("lasca", *BOTS, games=GAMES, seed=1, on=cluster)
    ended, plain = time.perf_counter(), between - began
    print(f"without Ray {plain:.1f} s; its start {started - between:.1f} s")
    print(f"on Ray {ended - started:.1f} s: {(ended - started) / plain - 1:+.1%}")
    print(
        f"with its start: {(ended - between) / plain - 1:+.1%}; the same result: {alone == spread}"
    )


if __name__ == "__main__":
    main()
