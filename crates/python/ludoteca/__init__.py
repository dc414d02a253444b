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
from ludoteca._command import engine
from ludoteca._game import Game, games, read
from ludoteca._history import Lessons, history, lessons
from ludoteca._players import Analysis, Bot, Player, RankedMove
from ludoteca._search import Evaluator, Search, SearchResult
from ludoteca._view import Move, Symmetry, View, World

__all__ = [
    "LAYOUT_VERSION",
    "Analysis",
    "Batch",
    "Bot",
    "Evaluator",
    "Game",
    "Lessons",
    "Move",
    "Player",
    "RankedMove",
    "Result",
    "Search",
    "SearchResult",
    "Step",
    "Symmetry",
    "View",
    "World",
    "engine",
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
