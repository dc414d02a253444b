"""The `ludoteca` command."""

import os
import signal
import sys

from ludoteca import _core


def main() -> None:
    # Python's own handler would wait for the whole command to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_core.main(["ludoteca", *sys.argv[1:]]))


def script() -> None:
    # `bench` starts the program again as an engine, and would otherwise start the interpreter.
    os.environ["LUDOTECA_PROGRAM"] = sys.argv[0]
    main()
