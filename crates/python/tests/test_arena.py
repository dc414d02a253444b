import html
import json
import runpy
import shutil
import signal
import subprocess
import sys
import traceback
from pathlib import Path

import numpy as np
import pytest

import ludoteca

COMMAND = Path(sys.executable).with_name("ludoteca")
EXAMPLES = Path(__file__).parents[3] / "examples"


def whim(view):
    return view.random.choice(view.legal_moves())


def command(*args):
    return subprocess.check_output([COMMAND, *args], text=True)


def test_a_match_has_the_result_of_the_command():
    printed = command(
        *["match", "lasca", "minimax", "level2", "--games", "20", "--seed", "7", "--json"]
    )
    assert ludoteca.match("lasca", "minimax", "level2", games=20, seed=7) == json.loads(printed)


def test_a_function_has_the_statistics_of_the_bot_that_it_copies():
    bot = ludoteca.Bot("brisca", "v0.11.3")
    copied = ludoteca.match("brisca", lambda view: bot(view), "memory", games=20, seed=1)
    built_in = ludoteca.match("brisca", "v0.11.3", "memory", games=20, seed=1)
    assert copied["bots"] == ["<lambda>", "memory"] and "<lambda>" in repr(copied)
    assert "<lambda>" in html.unescape(copied.html) and "<lambda>" not in copied.html
    assert copied | {"bots": None} == built_in | {"bots": None}


def test_a_function_follows_the_seed_on_any_number_of_threads(spec):
    one, two = (
        ludoteca.tournament(spec, whim, "random", games=10, seed=3, threads=threads)
        for threads in (1, 2)
    )
    assert one == two and one["failures"] == 0


def test_an_exception_reaches_its_author_with_its_traceback():
    def faulty(view):
        return {}["oops"]

    with pytest.raises(KeyError, match="oops") as caught:
        ludoteca.match("snort", faulty, "random", games=10**6, threads=2)
    assert traceback.extract_tb(caught.tb)[-1].name == "faulty"


@pytest.mark.parametrize(
    ("players", "options", "error", "cause"),
    [
        ([lambda view: "z99", "random"], {}, ValueError, "answered 'z99'"),
        ([lambda view: None, "random"], {}, TypeError, "answered None"),
        (["random"], {}, ValueError, "two bots"),
        (["random", 3], {}, TypeError, "spec or a function"),
        (["random", "mcst"], {}, ValueError, "mcts"),
        (["random", ludoteca.Bot("lasca")], {}, ValueError, "plays lasca"),
        (["random"] * 2, {"sprt": 5}, TypeError, "sprt is a pair"),
        (["random"] * 2, {"openings": [["a1"]]}, TypeError, "line of text"),
        (["random"] * 2, {"games": 0}, ValueError, "games is from 1"),
        (["random"] * 2, {"game_count": 5}, TypeError, "game_count"),
        (["random"] * 2, {"clock": (-1, 0)}, ValueError, "clock"),
        (["random"] * 2, {"openings": ["a1 a1"]}, ValueError, "a1"),
    ],
)
def test_a_bad_match_names_its_cause(players, options, error, cause):
    with pytest.raises(error, match=cause):
        ludoteca.match("snort", *players, **options)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
@pytest.mark.parametrize("rival", ["'master:ms=600000'", "lambda view: view.legal_moves()[0]"])
def test_ctrl_c_stops_a_long_match(rival):
    program = f"""if True:
        import ludoteca
        def herald(view):
            print(flush=True) if len(view.moves) < 1 else None
            return view.legal_moves()[-1]
        ludoteca.match("lasca", herald, {rival}, games=10**8, openings=[], fixed_seats=True)
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in child.communicate(timeout=30)[1]


def test_records_replace_a_file_only_when_asked(tmp_path):
    file = tmp_path / "games.txt"
    file.write_text("my thesis")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        ludoteca.match("snort", "random", "random", games=2, records=file)
    with pytest.raises(ValueError, match="takes two bots"):
        ludoteca.match("snort", "random", games=2, records=file, overwrite=True)
    assert file.read_text() == "my thesis"
    ludoteca.match("snort", "random", "random", games=2, records=file, overwrite=True)
    assert len(ludoteca.read(file)) == 2


def test_two_runs_cannot_share_their_records(tmp_path):
    asked = {"games": 2, "records": tmp_path / "games.txt", "overwrite": True}

    def meddler(view):
        ludoteca.match("snort", "random", "random", **asked)

    with pytest.raises(ValueError, match="in use by another run"):
        ludoteca.match("snort", meddler, "random", **asked)


def test_the_history_gives_the_moves_of_people_as_lessons(tmp_path):
    file = tmp_path / "games.txt"
    file.write_text(
        "game: snort:size=3\nperson: Ana\nbot: random\nmoves: b2 a1 a3 c1 c3\n"
        "game: snort:size=3\nbot: random\nperson: Bo\nmoves: a1 c3\n"
        "game: lasca\nmoves: c3-d4\n"
    )
    command("import", file)
    games = ludoteca.history("snort")
    assert [game.players for game in games] == [["Ana", "random"], ["random", "Bo"]]
    lessons = ludoteca.lessons(games)
    assert (list(lessons.actions), list(lessons.games)) == ([4, 0, 2, 2], [0, 0, 0, 1])
    assert np.array_equal(lessons.rewards, [1, 1, 1, np.nan], equal_nan=True)
    assert np.array_equal(lessons.observations[3], games[1].at(1).view().observation())
    assert len(ludoteca.lessons(games, bots=True).actions) == 7
    assert (len(ludoteca.history("snort:size=3")), ludoteca.history("snort:size=4")) == (2, [])
    assert len(ludoteca.history(player="Bo")) == 1
    with pytest.raises(ValueError, match="different shapes"):
        ludoteca.lessons(ludoteca.history())


def test_the_command_has_its_exit_codes_and_can_start_itself():
    assert ludoteca.__version__ in command("--version")
    assert subprocess.run([COMMAND, "show", "chess"], check=False).returncode == 2
    assert json.loads(command("bench", "json-engine", "--passes", "1", "--json"))[0]["count"] > 0


def test_under_a_pbrain_name_the_command_is_a_gomocup_engine(tmp_path):
    brain = shutil.copy(COMMAND, tmp_path / f"pbrain-{Path(COMMAND).name}")
    assert subprocess.check_output([brain], input="START 20\nEND\n", text=True) == "OK\n"


def test_the_example_learns():
    example = runpy.run_path(str(EXAMPLES / "brisca_agent.py"))

    def score():
        return ludoteca.match("brisca:match=off", example["agent"], "random", games=300, seed=1)

    before = score()["score_high"]
    example["train"](25)
    assert score()["score_low"] > before
