"""Whatever chooses a move from a view."""

from __future__ import annotations

import json
from collections.abc import Callable
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

from ludoteca import _core
from ludoteca._game import Game
from ludoteca._numbers import seed_of, within
from ludoteca._view import Move, View

Player: TypeAlias = str | Callable[[View], Move]
"""A bot's spec, or a function from a view to a move."""

MAX_LINES = 1000


class RankedMove(NamedTuple):
    """One of a bot's best moves."""

    move: str
    action: int | None
    value: float | None
    """The reward that the mover can expect, from -1 to 1; None if the bot made no estimate."""
    line: list[str]
    """The move, and the play that the bot expects after it."""


class Analysis(NamedTuple):
    """What a bot found in a position."""

    value: float | None
    """That of its first move."""
    moves: list[RankedMove]
    proven: Literal["win", "draw", "loss"] | None
    nodes: int
    depth: int


class Bot:
    """A built-in bot for one game: `Bot("lasca", "master:ms=100")(game.view())` is its move.

    In a match it takes its seed from the match.
    """

    def __init__(self, game: str, spec: str = "master", *, seed: int | None = None) -> None:
        self._inner = _core.Bot(game, spec)
        self.game, self.spec, self._random = Game(game).spec, spec, Random(seed_of(seed))

    def __call__(self, view: View) -> str:
        return self._inner.choose(_sight(view), self._random.getrandbits(64))

    def analyze(self, view: View, lines: int = 5) -> Analysis:
        """Its value of the position, and up to `lines` of its best moves, its choice first.

        An alpha-beta search shares its time among the lines. A bot that follows a rule names one.
        """
        seed, lines = self._random.getrandbits(64), within("lines", lines, 1, MAX_LINES)
        found = json.loads(self._inner.analyze(_sight(view), seed, lines))
        moves = [
            RankedMove(it["line"][0], view.action_of(it["line"][0]), it["value"], it["line"])
            for it in found.pop("moves")
        ]
        return Analysis(moves=moves, **found)

    def __getstate__(self) -> tuple[str, str, tuple[Any, ...]]:
        return self.game, self.spec, self._random.getstate()

    def __setstate__(self, state: tuple[str, str, tuple[Any, ...]]) -> None:
        Bot.__init__(self, state[0], state[1])
        self._random.setstate(state[2])

    def __repr__(self) -> str:
        return f"Bot({self.game!r}, {self.spec!r})"


def _sight(view: View) -> _core.Sight:
    if not isinstance(view, View):
        raise TypeError(f"a bot is given a View, such as game.view(), not {view!r}")
    return view._sight


def name_of(player: Player) -> str:
    if isinstance(player, Bot):
        return player.spec
    if not isinstance(player, str) and not callable(player):
        raise TypeError(f"a player is a bot's spec or a function, not {player!r}")
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def check(player: Player, game: str) -> str:
    """The name of a player that can play `game`."""
    if isinstance(player, Bot) and player.game != Game(game).spec:
        raise ValueError(f"this bot plays {player.game}, not {game}")
    return name_of(player)


def ask(function: Callable[[View], Move], sight: _core.Sight, seed: int) -> str:
    """The function's move, which is legal."""
    view = View(sight, seed)
    move = function(view)
    try:
        text = move if isinstance(move, str) else view.move_of(move)
        # Renju's pass has no action either.
        if view.action_of(text) is None and text.strip().lower() not in view.legal_moves():
            raise ValueError("a bot may only open squares")
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name_of(function)} answered {move!r}: {error}\n{view}") from None
    return text
