"""How far exact play reaches in Cats and Dogs: the live squares solved in a second and in a minute.

Games of `master` are solved from their ends backwards, until a position takes over a minute:

    python bench/snort.py target/release/ludoteca [GAMES]
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

GAME = "snort:cats-and-dogs"
SECONDS = [1, 60]


def reach(program: str, moves: list[str]) -> list[int]:
    """For each time limit, the live squares of the last position before one exceeded it."""
    slowest, reached = 0.0, [0] * len(SECONDS)
    for ply in reversed(range(len(moves))):
        setup = [GAME, "--moves", " ".join(moves[:ply]), "--json"]
        view = json.loads(subprocess.check_output([program, "show", *setup]))["view"]
        began = time.perf_counter()
        solved = subprocess.check_output([program, "solve", *setup, "--ms", f"{SECONDS[-1]}000"])
        if not json.loads(solved)["proven"]:
            break
        slowest = max(slowest, time.perf_counter() - began)
        live = sum(square != "-" for row in view["territory"] for square in row)
        reached = [live if slowest < limit else it for limit, it in zip(SECONDS, reached)]
    return reached


def main(program: str, count: str = "8") -> None:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        records, flags = (
            Path(folder, "games"),
            ["--games", count, "--seed", "2026", "--fixed-seats"],
        )
        match = [program, "match", GAME, "master", "master", *flags, "--nodes", "100000"]
        subprocess.run([*match, "--records", str(records)], check=True, stdout=subprocess.DEVNULL)
        games = re.findall(r"moves:([^:]*)\n\w+:", records.read_text())
        for limit, lives in zip(
            SECONDS, zip(*pool.map(lambda it: reach(program, it.split()), games))
        ):
            print(f"in {limit} s:", *sorted(lives))


if __name__ == "__main__":
    main(*sys.argv[1:])
