"""How long `solve` takes on 8x8 positions of few stones: on one thread, on two, and in another build.

The positions are from games of `master`, which begin with the arena's four random stones. Every
build must name the same winner. It needs GNU time.

    python bench/snort.py target/release/ludoteca OTHER_BUILD [GAMES]
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

GAME = "snort:size=8"
STONES = [6, 5]
HOUR_MS = "3600000"


class Solved(NamedTuple):
    winner: int
    seconds: float
    megabytes: float


def games(program: str, count: int) -> list[list[str]]:
    """The moves of games from different openings."""
    with tempfile.TemporaryDirectory() as folder:
        records, flags = Path(folder, "games"), ["--seed", "2039", "--nodes", "20000"]
        match = [program, "match", GAME, "master", "master", "--games", str(2 * count), *flags]
        subprocess.run([*match, "--records", str(records)], check=True, stdout=subprocess.DEVNULL)
        played = [it.split() for it in re.findall(r"(?m)^moves:([^:]*)\n\w+:", records.read_text())]
    return list({tuple(moves[:4]): moves for moves in played}.values())


def solve(program: str, moves: list[str], *flags: str) -> Solved:
    command = [program, "solve", GAME, "--moves", " ".join(moves), "--ms", HOUR_MS, "--json"]
    timed = ["time", "-f", "%e %M", *command, *flags]
    ran = subprocess.run(timed, check=True, capture_output=True, text=True)
    seconds, kilobytes = map(float, ran.stderr.split())
    return Solved(json.loads(ran.stdout)["winner"], seconds, kilobytes / 1024)


def main(program: str, other: str, count: str = "4") -> None:
    played = games(program, int(count))
    runs = {
        "the other build": (other,),
        "one thread": (program,),
        "two threads": (program, "--threads", "2"),
    }
    for stones in STONES:
        winners = set()
        for name, (build, *flags) in runs.items():
            solved = [solve(build, moves[:stones], *flags) for moves in played]
            winners.add(tuple(it.winner for it in solved))
            mean, most = sum(it.seconds for it in solved) / len(solved), max(it[2] for it in solved)
            print(f"{stones} stones, {name}: {mean:.2f} s a position, {most:.0f} MB", flush=True)
        if len(winners) > 1:
            sys.exit(f"The winners differ: {winners}")


if __name__ == "__main__":
    main(*sys.argv[1:])
