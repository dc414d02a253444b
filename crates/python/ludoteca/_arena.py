"""Matches and tournaments."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

import numpy as np

from ludoteca import _core
from ludoteca._numbers import MAX_MS, seed_of, within
from ludoteca._players import Bot, Player, ask, check

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ludoteca.ray import Cluster

Functions: TypeAlias = list[Callable[[_core.Sight, int], str] | None]

USUAL_GAMES = 100
GAMES_OF_A_TEST = 10_000_000
HIGHEST = {"games": 10**9, "ms": MAX_MS, "nodes": 4 * 10**9, "depth": 200, "threads": 1024}
LONGEST_CLOCK = 86_400


class Options(TypedDict, total=False):
    """As the flags of `ludoteca match`."""

    games: int
    seed: int
    ms: int
    nodes: int
    depth: int
    clock: tuple[float, float]
    fixed_seats: bool
    openings: Sequence[str]
    threads: int
    records: str | os.PathLike[str]
    overwrite: bool
    on: Cluster


class Result(dict[str, Any]):
    """The fields of the arena's JSON. It prints as the arena's table, and `html` is its report."""

    def __init__(self, _reports: tuple[str, str, str]) -> None:
        fields, self._text, self.html = _reports
        super().__init__(json.loads(fields))

    def __repr__(self) -> str:
        return self._text.rstrip()


def match(
    game: str, *players: Player, sprt: tuple[float, float] | None = None, **options: Unpack[Options]
) -> Result:
    """Plays two players against each other; or one at Minesweeper, or three at a table of three."""
    if sprt is not None and options.get("games") is None:
        if options.get("on") is not None:
            raise ValueError("on a cluster every game is played, so sprt needs games=N")
        options["games"] = GAMES_OF_A_TEST
    bounds = None if sprt is None else _pair("sprt", sprt)
    return _run({"game": game, "format": "match", "sprt": bounds}, players, options)


def tournament(
    game: str, *players: Player, gauntlet: bool = False, **options: Unpack[Options]
) -> Result:
    """Plays everyone against everyone or, in a gauntlet, the first against each other one."""
    return _run(
        {"game": game, "format": "gauntlet" if gauntlet else "round-robin"}, players, options
    )


def _pair(name: str, pair: tuple[float, float]) -> tuple[float, float]:
    numbers = np.asarray(pair)
    if numbers.shape != (2,) or numbers.dtype.kind not in "iuf" or not np.isfinite(numbers).all():
        raise TypeError(f"{name} is a pair of numbers, not {pair!r}")
    return float(numbers[0]), float(numbers[1])


def _lines(openings: Sequence[str]) -> list[str]:
    lines = openings.splitlines() if isinstance(openings, str) else list(openings)
    if not all(isinstance(line, str) for line in lines):
        raise TypeError("each of the openings is a line of text, such as 'h8 i9'")
    return lines


def _clock(clock: tuple[float, float]) -> list[int]:
    start, increment = _pair("clock", clock)
    if not (0.001 <= start <= LONGEST_CLOCK and 0 <= increment <= LONGEST_CLOCK):
        raise ValueError(
            f"a clock and its increment are up to {LONGEST_CLOCK} seconds, not {clock}"
        )
    return [round(1000 * start), round(1000 * increment)]


def _run(asked: dict[str, Any], players: Sequence[Player], options: Options) -> Result:
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    for name in options.keys() - Options.__optional_keys__:
        raise TypeError(f"{name!r} is none of the options: {', '.join(Options.__annotations__)}")
    counts = {name: within(name, given[name], 1, HIGHEST[name]) for name in HIGHEST.keys() & given}
    functions: Functions = [
        None if isinstance(it, str | Bot) else partial(ask, it) for it in players
    ]
    asked |= {
        "players": [check(player, asked["game"]) for player in players],
        "games": counts.get("games", USUAL_GAMES),
        "seed": seed_of(given.get("seed")),
        "fixed_seats": bool(given.get("fixed_seats")),
        "time": {
            **{name: counts.get(name) for name in ("ms", "nodes", "depth")},
            "clock": _clock(given["clock"]) if "clock" in given else None,
        },
        "openings": _lines(given["openings"]) if "openings" in given else None,
        # A function need not be safe to call from two threads.
        "threads": counts.get("threads", 1 if any(functions) else None),
        "records": os.fspath(given["records"]) if "records" in given else None,
        "overwrite": bool(given.get("overwrite")),
    }
    if "on" in given:
        return Result(given["on"]._run(asked, functions))
    return Result(_core.run(json.dumps(asked), functions))
