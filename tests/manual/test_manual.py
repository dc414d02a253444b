"""Runs the commands and programs of the README and docs/ as a reader would, page by page.

`ludoteca` and `ludoteca-train` must be on the path.
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# What a test cannot afford: to build or install, to play for minutes, or to wait for Ctrl-C.
SHORTCUTS = [
    (r"\s+# .*", ""),
    (r"^(cargo|pip) .*", ""),
    (r"--games \d+", "--games 20"),
    (r"^ludoteca-train brisca .*", r"\g<0> --deals 1000 --widths 8"),
    (r"--shards 100", "--shards 1 --nodes 300"),
    (r"--ms 100 --sprt \S+", "--ms 5 --games 2"),
    (r"--pairs 5000 --ms 100", "--pairs 2 --ms 5"),
    (r"^.* --lan", r"\g<0> --help"),
    (r"^ludoteca serve(?!.*--help).*", r"timeout 1 \g<0> --port 0 || [ $? = 124 ]"),
    (r"^.* --infinite", r"timeout 1 \g<0> || [ $? = 124 ]"),
]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


@pytest.fixture
def desk(tmp_path):
    """The arguments of a process in a reader's folder, whose history has twelve games or more."""
    env = {key: value for key, value in os.environ.items() if not key.startswith(("LUDO", "XDG"))}
    for folder in ["examples", "crates/gomoku/weights"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    desk = {"cwd": tmp_path, "env": env | {"HOME": str(tmp_path)}, "stdin": subprocess.DEVNULL}
    games = ROOT / "tests/fixtures/1/games.txt"
    subprocess.run(["ludoteca", "import", games], check=True, **desk)
    return desk


@pytest.mark.parametrize("page", [it for it in PAGES if blocks(it, "sh")], ids=lambda it: it.name)
def test_its_commands_run(page, desk):
    script = "".join(blocks(page, "sh"))
    for pattern, shorter in SHORTCUTS:
        script = re.sub(pattern, shorter, script, flags=re.MULTILINE)
    if page.name == "write-a-bot.md":
        for name, program in zip(
            ["bot.py", "thrifty.py", "searcher.py"], blocks(page, "python"), strict=True
        ):
            (desk["cwd"] / name).write_text(program)
    with ExitStack() as stack:
        if page.name == "api.md":
            serve = ["ludoteca", "serve", "--port", "0"]
            server = stack.enter_context(subprocess.Popen(serve, stdout=subprocess.PIPE, **desk))
            stack.callback(server.kill)
            address = re.search(r"127[\d.:]+", server.stdout.readline().decode())[0]
            script = script.replace("127.0.0.1:5836", address).replace("curl", "curl --fail")
        subprocess.run(["bash", "-exo", "pipefail", "-c", script], check=True, timeout=200, **desk)


@pytest.mark.parametrize("program", blocks(ROOT / "docs/python.md", "python"), ids=len)
def test_a_python_program_runs(program, desk):
    subprocess.run([sys.executable, "-c", program], check=True, timeout=200, **desk)


@pytest.mark.parametrize("page", PAGES, ids=lambda it: it.name)
def test_its_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings], path
