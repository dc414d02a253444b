"""How true the coach's winning chances are, and how long its hints and reviews take.

`master` plays itself, and the coach is asked about a few positions of each game. It needs GNU time.

    python bench/coach.py target/release/ludoteca GAME [GAMES [SEED]]
"""

import json
import math
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

MS = 20
BANDS = 5
REVIEWS, REVIEWED_MOVES = 3, 60


class Asked(NamedTuple):
    chance: float
    result: float
    seconds: float


def ask(program: str, folder: Path, number: int, record: str) -> list[Asked]:
    """The hints at random points of one game, each with how it ended for the mover."""
    head, moves, *times, winners = re.split(r"(?m)^(?:moves|times|winners):", record)
    plies, rng, path, asked = moves.split(), random.Random(number), folder / str(number), []
    # The moves of the opening have no time, and were not `master`'s.
    first = next((ply for ply, ms in enumerate("".join(times).split()) if ms != "0"), 0)
    for ply in range(first, len(plies)):
        # Most are early, since late ones are seldom in doubt. The game's length must play no part
        # in the choice, for it tells how the game ends.
        if rng.random() * (1 + ply - first) > 1:
            continue
        path.write_text(f"{head}moves: {' '.join(plies[:ply])}\n")
        shown = json.loads(subprocess.check_output([program, "show", "--file", path, "--json"]))
        began = time.perf_counter()
        hint = json.loads(subprocess.check_output([program, "hint", "--file", path, "--json"]))
        is_draw = winners.strip() == "none" and not shown["game"].startswith("mines")
        result = 0.5 if is_draw else float(str(shown["to_move"]) in winners.split())
        asked.append(Asked(hint["chance"], result, time.perf_counter() - began))
    return asked


def time_reviews(program: str, path: Path, records: list[str]) -> None:
    """Reviews the first moves of the longest games, one at a time."""
    games = [re.split(r"(?m)^(?:moves|times|winners):", record)[:2] for record in records]
    for head, moves in sorted(games, key=lambda it: -len(it[1].split()))[:REVIEWS]:
        plies = moves.split()[:REVIEWED_MOVES]
        path.write_text(f"{head}moves: {' '.join(plies)}\n")
        timed = ["time", "-f", "%e s, %M KB", program, "review", "--file", str(path), "--json"]
        took = subprocess.run(timed, check=True, capture_output=True, text=True).stderr
        print(f"a review of {len(plies)} moves: {took.splitlines()[-1]}")


def report(games: list[list[Asked]]) -> None:
    for band in range(BANDS):
        within = [
            [it for it in game if min(int(it.chance * BANDS), BANDS - 1) == band] for game in games
        ]
        if asked := [it for game in within for it in game]:
            stated = statistics.mean(it.chance for it in asked)
            gap = statistics.mean(it.result for it in asked) - stated
            # The positions of one game share its result, so the game is the unit of the interval.
            spread = math.hypot(
                *(sum(it.result - it.chance - gap for it in game) for game in within)
            )
            print(
                f"{len(asked):5} positions: stated {stated:6.1%}, won {stated + gap:6.1%},"
                f" off by {100 * gap:+.1f} ±{196 * spread / len(asked):.1f}"
            )
    times = sorted(1000 * it.seconds for game in games for it in game)
    print(f"a hint: median {statistics.median(times):.0f} ms, longest {times[-1]:.0f} ms")


def main(program: str, game: str, count: str = "500", seed: str = "2026") -> list[list[Asked]]:
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        folder, bots = Path(name), ["master"] * (1 if game.startswith("mines") else 2)
        flags = ["--games", count, "--seed", seed, "--fixed-seats", "--ms", str(MS)]
        match = [program, "match", game, *bots, *flags, "--records", str(folder / "games")]
        subprocess.run(match, check=True, stdout=subprocess.DEVNULL)
        records = (folder / "games").read_text().strip().split("\n\n")
        time_reviews(program, folder / "reviewed", records)
        return list(pool.map(lambda it: ask(program, folder, *it), enumerate(records)))


if __name__ == "__main__":
    report(main(*sys.argv[1:]))
