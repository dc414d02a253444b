"""Stored games, and what there is to learn from them."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludoteca import _core
from ludoteca._game import Game, warn


def history(
    game: str | None = None, *, player: str | None = None, path: str | PathLike[str] | None = None
) -> list[Game]:
    """The stored games, oldest first: all, or those of one game or one player.

    A bare name takes the game under any options, and a spec only under its own.
    `path` is a history's file, in place of the one that the program keeps. Damage gives a warning,
    and the games that can still be read.
    """
    if path is not None:
        Path(path).stat()
    records, faults = _core.history(path, game, player)
    warn(faults)
    games = map(Game.from_record, records)
    spec = Game(game).spec if game is not None and ":" in game else None
    return [it for it in games if spec in (None, it.spec)]


class Lessons(NamedTuple):
    """A row for each move."""

    observations: NDArray[np.uint8]
    """What its player saw."""
    action_masks: NDArray[np.bool_]
    """The actions that were legal."""
    actions: NDArray[np.int64]
    """The one played."""
    rewards: NDArray[np.float32]
    """How the game ended for that player; NaN if it did not."""
    games: NDArray[np.int64]
    """The game's place among those given."""


def lessons(games: Iterable[Game], *, bots: bool = False) -> Lessons:
    """The moves that people made in these games; with `bots`, those of every seat."""
    rows, first = [], None
    for number, whole in enumerate(games):
        game, people = whole.at(0), whole._inner.people()
        first = first or game.view()
        if game.view()._sight.layout() != first._sight.layout():
            raise ValueError(f"{first.spec} and {game.spec} have observations of different shapes")
        rewards = whole.rewards if whole.is_over else [np.nan] * whole.seats
        for move in whole.moves:
            view, seat = game.view(), game.to_move or 0
            action = view.action_of(move)
            if action is not None and (bots or seat in people):
                rows.append((view.observation(), view.action_mask(), action, rewards[seat], number))
            game.play(move)
    if not rows:
        raise ValueError(f"these games hold no moves{'' if bots else ' by people'}")
    observations, masks, actions, results, numbers = zip(*rows)
    return Lessons(
        np.stack(observations),
        np.stack(masks),
        np.array(actions, np.int64),
        np.array(results, np.float32),
        np.array(numbers, np.int64),
    )
