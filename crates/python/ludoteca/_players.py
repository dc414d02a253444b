"""Whatever chooses a move from a view."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from ludoteca import _core
from ludoteca._game import Game
from ludoteca._numbers import seed_of
from ludoteca._view import Move, View

Player: TypeAlias = str | Callable[[View], Move]
"""A bot's spec, or a function from a view to a move."""


class Bot:
    """A built-in bot for one game: `Bot("lasca", "master:ms=100")(game.view())` is its move.

    In a match it takes its seed from the match.
    """

    def __init__(self, game: str, spec: str = "master", *, seed: int | None = None) -> None:
        self._inner = _core.Bot(game, spec)
        self.game, self.spec, self._random = Game(game).spec, spec, Random(seed_of(seed))

    def __call__(self, view: View) -> str:
        if not isinstance(view, View):
            raise TypeError(f"a bot is given a View, such as game.view(), not {view!r}")
        return self._inner.choose(view._sight, self._random.getrandbits(64))

    def __getstate__(self) -> tuple[str, str, tuple[Any, ...]]:
        return self.game, self.spec, self._random.getstate()

    def __setstate__(self, state: tuple[str, str, tuple[Any, ...]]) -> None:
        Bot.__init__(self, state[0], state[1])
        self._random.setstate(state[2])

    def __repr__(self) -> str:
        return f"Bot({self.game!r}, {self.spec!r})"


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
