"""A game with its record."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Iterable
from typing import Any

from ludoteca import _core
from ludoteca._numbers import MAX_MS, seed_of, within
from ludoteca._view import Move, State


class Game(State[_core.Table]):
    """A game in progress, secrets and all. `spec` is as on the command line: "snort:size=9"."""

    def __init__(
        self,
        spec: str,
        *,
        seed: int | None = None,
        position: str | None = None,
        moves: Iterable[Move] = (),
    ) -> None:
        self._inner = _core.Table(spec, seed_of(seed), position)
        for move in _core.split_moves(moves) if isinstance(moves, str) else moves:
            self.play(move)

    @staticmethod
    def from_record(text: str) -> Game:
        """The game in a text of any format that `read` takes."""
        tables, messages = _core.read_text(text)
        warn(messages)
        if len(tables) != 1:
            raise ValueError(f"the text holds {len(tables)} games, not one")
        return _wrap(tables[0])

    @property
    def spec(self) -> str:
        """The game and its options, in their shortest form."""
        return self.view().spec

    @property
    def moves(self) -> list[str]:
        """The moves so far."""
        return self.view().moves

    @property
    def players(self) -> list[str]:
        """The name in each seat. A person may have none."""
        return self._inner.names()

    @property
    def record(self) -> str:
        """The whole game as text, with the seed that decides its secrets."""
        return self._inner.record()

    def copy(self) -> Game:
        """A copy that goes its own way."""
        return self.at(len(self.moves))

    def at(self, moves: int) -> Game:
        """A copy as it stood after so many moves."""
        return _wrap(self._inner.at(within("moves", moves, 0, len(self.moves))))

    def solve(
        self, *, ms: int = 10_000, all_moves: bool = False, value: bool = False
    ) -> dict[str, Any]:
        """What `ludoteca solve --json` prints."""
        return dict(json.loads(self._inner.solve(within("ms", ms, 1, MAX_MS), all_moves, value)))

    def hint(self) -> dict[str, Any]:
        """What `ludoteca hint --json` prints."""
        return dict(json.loads(self._inner.hint()))

    def review(self) -> dict[str, Any]:
        """What `ludoteca review --json` prints."""
        return dict(json.loads(self._inner.review()))

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return Game.from_record, (self.record,)

    def __repr__(self) -> str:
        return f"<Game of {self.spec} after {len(self.moves)} moves>"


def _wrap(table: _core.Table) -> Game:
    game = Game.__new__(Game)
    game._inner = table
    return game


def warn(messages: list[str]) -> None:
    """Warns of each message, in the name of whoever called the caller."""
    for message in messages:
        warnings.warn(message, stacklevel=3)


def read(
    path: str | os.PathLike[str], game: str | None = None, *, encoding: str | None = None
) -> list[Game]:
    """The games in a file of any format that `ludoteca import` reads.

    `game` names the rules and `encoding` the charset, whatever the file says. Anything that is left
    out or assumed gives a warning.
    """
    os.stat(path)
    tables, messages = _core.read(path, game, encoding)
    warn(messages)
    return [_wrap(table) for table in tables]


def games() -> list[dict[str, Any]]:
    """What `ludoteca games --json` prints: each game's options, presets and bots."""
    return list(json.loads(_core.games()))
