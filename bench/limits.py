"""How quickly each limit refuses, and how time and memory grow with a job. It needs Unix.

python bench/limits.py target/release/ludoteca
"""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

MB = 1_000_000
PAST_A_LIMIT = [
    "show snort:size=13",
    "show snort:size=12",
    "show gomoku:size=33",
    "show mines:size=256",
    "show brisca:match=101",
    "show --file long.txt",
    "show --file wordy.txt",
    "show --file foreign.txt",
    "import huge.txt",
    "import /dev/zero",
    "analyze lasca --bot master:weights=huge.txt",
    "analyze lasca --bot master:ms=3600001",
    "analyze lasca --bot master:nodes=4000000001",
    "analyze lasca --bot master:depth=201",
    "analyze lasca --bot master:threads=257",
    "analyze lasca --lines 101",
    "perft lasca --depth 65",
    "generate mines --count 1000000001",
    "play lasca --plain",
    "engine lasca --protocol ugi",
    "match lasca random random --games 1000000001",
    "match lasca random random --threads 1025",
    "match lasca random random --seed 1 --shard 1/501",
    "match lasca random random --openings foreign.txt",
    "match lasca random random --clock 86401",
    "match lasca random random --sprt 0,1001",
    "tournament lasca" + " random" * 65,
]


class Cost(NamedTuple):
    code: int
    seconds: float
    megabytes: float


def run(program: str, line: str, home: str = "home") -> Cost:
    """Under GNU time, since a child of this process would be charged with this one's memory."""
    with open("/dev/zero") as endless:
        command = ["time", "-qf", "%e %M", "-o", "cost", program, *shlex.split(line)]
        env, quiet = os.environ | {"LUDOTECA_HOME": home}, subprocess.DEVNULL
        done = subprocess.run(
            command, stdin=endless, stdout=quiet, stderr=quiet, env=env, check=False
        )
    seconds, kilobytes = map(float, Path("cost").read_text().split())
    return Cost(done.returncode, seconds, kilobytes * 1024 / MB)


def refusals(program: str) -> None:
    Path("long.txt").write_text("game: mines\nmoves: " + "flag:a1 " * 200_001)
    Path("wordy.txt").write_text("game: lasca\n" + "person: a\n" * 1_200_000)
    Path("foreign.txt").write_text("4x4:0,0,u0013\n" * (21 * MB // 14))
    with open("huge.txt", "wb") as huge:
        huge.truncate(150 * MB + 1)
    for line in PAST_A_LIMIT:
        cost = run(program, line)
        print(f"exit {cost.code} {cost.seconds:5.2f} s {cost.megabytes:4.0f} MB  {line[:60]}")


def jobs(program: str, times: int) -> Iterator[tuple[str, Cost]]:
    size = f"size={60 if times == 1 else 240}x{50 if times == 1 else 125},mines={400 * times}"
    yield "board", run(program, f"match mines:{size} master --games 200 --seed 1 --threads 1")
    Path("record.txt").write_text("game: mines\nmoves: " + "flag:a1 " * 20_000 * times)
    yield "record", run(program, "show --file record.txt")
    match = f"match brisca random random --games {5000 * times} --seed 1"
    run(program, f"{match} --records games.txt --overwrite")
    games = Path("games.txt")
    games.write_text(games.read_text().replace("bot: random\nbot:", "person: Ana\nbot:"))
    for line in ["import games.txt", "history --json", "history --stats", "export --all"]:
        yield line.removesuffix(" games.txt"), run(program, line, f"home{times}")
    players = "random minimax:depth=1 minimax:depth=2 level1"
    yield "tournament", run(program, f"tournament lasca {players} --games {1000 * times} --seed 1")


def main(program: str) -> None:
    program = os.path.abspath(program)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        refusals(program)
        for (name, usual), (_, tenfold) in zip([*jobs(program, 1)], jobs(program, 10)):
            costs = (
                f"exit {it.code} {it.seconds:6.2f} s {it.megabytes:4.0f} MB"
                for it in (usual, tenfold)
            )
            print(f"{name:16}", " -> ".join(costs))


if __name__ == "__main__":
    main(sys.argv[1])
