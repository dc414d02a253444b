"""How many of the coach's verdicts and hints have a motif, and which.

Levels 1 and 2 play each other, and every game is reviewed. A hint is asked for at a few moves of each.

    python bench/motifs.py target/release/ludoteca GAME [GAMES [SEED]]
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

HINTS_A_GAME = 5


def ask(program: str, *arguments: str) -> Any:
    run = subprocess.run([program, *arguments, "--json"], check=True, capture_output=True)
    return json.loads(run.stdout)


def report(what: str, motifs: list[list[str]]) -> None:
    """Prints the share that has any motif, and how often each one comes first."""
    firsts = Counter(names[0] for names in motifs if names)
    print(f"{what}: {firsts.total()} of {len(motifs)} ({firsts.total() / max(1, len(motifs)):.0%})")
    print("   ", ", ".join(f"{name} {count}" for name, count in firsts.most_common()))


def main(program: str, game: str, games: str = "20", seed: str = "2033") -> None:
    mistakes: list[list[str]] = []
    hints: list[list[str]] = []
    with tempfile.TemporaryDirectory() as folder:
        records, one = Path(folder, "games.txt"), Path(folder, "game.txt")
        match = ["match", game, "level1", "level2", "--games", games, "--seed", seed]
        ask(program, *match, "--records", str(records))
        for number, record in enumerate(re.split(r"(?m)^(?=ludoteca:)", records.read_text())[1:]):
            one.write_text(record)
            moves = ask(program, "review", "--file", str(one))["moves"]
            mistakes += [it["motifs"] for it in moves if it["verdict"] in ("mistake", "blunder")]
            choices = [it["ply"] for it in moves if it["verdict"] != "forced"]
            for ply in random.Random(number).sample(choices, min(HINTS_A_GAME, len(choices))):
                hints.append(ask(program, "hint", "--file", str(one), "--ply", str(ply))["motifs"])
    report("Mistakes and blunders with a motif", mistakes)
    report("Hints with a motif", hints)


if __name__ == "__main__":
    main(*sys.argv[1:])
