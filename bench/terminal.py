"""How quickly the terminal app answers, measured from outside on a pseudo-terminal (Linux).

python3 bench/terminal.py target/release/ludoteca
"""

import os
import pty
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

GAMES = 100_000
# Every frame ends by hiding the cursor.
FRAME_END = b"\x1b[?25l"


class App:
    """The program on an 80x24 pseudo-terminal."""

    def __init__(self, program: str, *args: str) -> None:
        self.terminal, inside = pty.openpty()
        termios.tcsetwinsize(inside, (24, 80))
        began = time.perf_counter()
        self.process = subprocess.Popen(
            [program, *args], stdin=inside, stdout=inside, start_new_session=True
        )
        os.close(inside)
        self.first_screen = self.await_frame(began)

    def await_frame(self, began: float) -> float:
        """The milliseconds from `began` to the end of the next frame."""
        output = b""
        while FRAME_END not in output:
            output += os.read(self.terminal, 1 << 16)
        return 1000 * (time.perf_counter() - began)

    def press(self, key: str) -> float:
        """The milliseconds until the key is answered."""
        while select.select([self.terminal], [], [], 0.01)[0]:
            os.read(self.terminal, 1 << 16)
        began = time.perf_counter()
        os.write(self.terminal, key.encode())
        return self.await_frame(began)

    def cpu_ns(self) -> int:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1000

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()
        os.close(self.terminal)


def report(name: str, times: list[float]) -> None:
    print(f"{name:36} median {statistics.median(times):5.1f} ms, worst {max(times):5.1f} ms")


def keys(name: str, program: str, args: str, presses: str) -> None:
    app = App(program, "play", *args.split())
    report(name, [app.press(key) for key in presses])
    app.close()


def main(program: str, home: Path) -> None:
    os.environ.update(LUDOTECA_HOME=str(home), TERM="xterm-256color")
    records = str(home / "records")
    match = f"match snort random random --games {GAMES} --seed 1 --records".split()
    subprocess.run([program, *match, records], check=True, capture_output=True)
    subprocess.run([program, "import", records], check=True)

    first, opened, last = [], [], []
    for _ in range(20):
        app = App(program)
        first.append(app.first_screen)
        opened.append(app.press("3"))
        last.append(app.press("\x1b[F"))
        app.close()
    report("first screen", first)
    report(f"History with {GAMES} games", opened)
    report("its last page", last)

    keys("a key", program, "gomoku --vs human", "hl" * 100)
    keys("a key while the bot thinks", program, "gomoku --seat 1 --vs mcts:ms=60000", "hl" * 100)
    keys("a move, saved", program, "mines:expert", "f" * 200)
    keys("a move on 255x255, saved", program, "mines:size=255,mines=9000", "\r" + "kf" * 100)

    app = App(program, "play", "gomoku", "--vs", "human")
    app.press("\r")
    time.sleep(0.5)
    before = app.cpu_ns()
    time.sleep(3)
    print(f"idle for 3 s: {app.cpu_ns() - before} ns of CPU; peak memory {app.peak_mb():.1f} MB")
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(folder))
