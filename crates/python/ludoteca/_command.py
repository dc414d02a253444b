"""The `ludoteca` command, and a program of the user's as an engine."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial

from ludoteca import _core
from ludoteca._players import ask
from ludoteca._view import Move, View


def main(program: str = "ludoteca") -> None:
    # Python's own handler would wait for the whole command to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_core.main([program, *sys.argv[1:]]))


def script() -> None:
    # `bench` starts the program again as an engine, and would otherwise start the interpreter.
    os.environ["LUDOTECA_PROGRAM"] = sys.argv[0]
    # Under a name such as `pbrain-ludoteca`, it is a Gomoku engine.
    main(sys.argv[0])


def engine(player: Callable[[View], Move]) -> None:
    """Makes this program the engine `json:python3 FILE`, which plays as `player` does.

    It answers on standard output until its input ends, so `print` writes to standard error meanwhile.
    """
    if not callable(player):
        raise TypeError(f"a player is a function from a view to a move, not {player!r}")
    if sys.stdin.isatty():
        hint = f'ludoteca match GAME "json:python3 {sys.argv[0]}" random'
        print(f"This engine waits for a referee. Try: {hint}", file=sys.stderr)
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        with redirect_stdout(sys.stderr):
            _core.serve_json(partial(ask, player))
    finally:
        signal.signal(signal.SIGINT, handler)
