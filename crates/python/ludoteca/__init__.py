"""Five classic games, their bots and an arena.

>>> game = Game("lasca")
>>> game.play("c3-d4")
>>> game.legal_moves()
['e5xc3']

Names that begin with an underscore are internal.
"""

from ludoteca import _core
from ludoteca._arena import Result, match, tournament
from ludoteca._batch import Batch, Step
from ludoteca._game import Game, games, read
from ludoteca._history import Lessons, history, lessons
from ludoteca._players import Bot, Player
from ludoteca._view import Move, View, World

__all__ = [
    "LAYOUT_VERSION",
    "Batch",
    "Bot",
    "Game",
    "Lessons",
    "Move",
    "Player",
    "Result",
    "Step",
    "View",
    "World",
    "games",
    "history",
    "lessons",
    "match",
    "read",
    "tournament",
]

__version__: str = _core.VERSION
LAYOUT_VERSION: int = _core.LAYOUT_VERSION
"""The version of the observations and the actions."""
