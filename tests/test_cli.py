import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder
from PySide6.QtGui import QImage

from roundfour_gui import __version__
from roundfour_gui.play.saves.folder import claim
from tests.homes import launched, win
from tests.killer import contents
from tests.support import DATA, ROOT

COMMAND = [sys.executable, "-m", "roundfour_gui"]
NO_SCREEN = {
    key: value for key, value in os.environ.items() if "DISPLAY" not in key and not key.startswith("QT_")
}
RECORD = {"game": "tower", "players": ["red", "blue"], "moves": ["B1", "B1", "B+"]}


def run(*arguments, **options):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=240, **options)


def test_replay_answers_each_line_at_once_and_survives_bad_ones():
    with subprocess.Popen(
        [*COMMAND, "replay"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=NO_SCREEN
    ) as pipe:

        def ask(line):
            pipe.stdin.write(line + b"\n")
            pipe.stdin.flush()
            return json.loads(pipe.stdout.readline())

        assert "JSON" in ask(b"nonsense")["error"]
        assert "UTF-8" in ask(b"{\xff}")["error"]
        assert ask(json.dumps(RECORD | {"moves": ["B2", "B2"]}).encode()) == {
            "error": "move 2: hole B2 is full"
        }
        state = ask(json.dumps(RECORD).encode())
        assert (state["top"], state["sunk"], state["to_move"]) == ({"B2": "blue"}, {"B1": "red"}, "blue")
    assert pipe.returncode == 0


def test_replay_imports_neither_qt_nor_opengl():
    result = run("replay", input=json.dumps(RECORD), env=NO_SCREEN | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "roundfour_gui.rules" in result.stderr
    assert "PySide6" not in result.stderr
    assert "OpenGL" not in result.stderr


def test_household_migrates_an_old_folder_and_imports_no_qt(home):
    shutil.copytree(DATA / "folders" / "4e11db6", home)
    old = json.loads((DATA / "folders" / "4e11db6.json").read_bytes())
    result = run("household", env=NO_SCREEN | {"ROUNDFOUR_HOME": str(home), "PYTHONPROFILEIMPORTTIME": "1"})
    assert ("roundfour_gui.migration" in result.stderr, "PySide6" in result.stderr) == (True, False)
    assert json.loads(result.stdout) == {
        "people": [
            {key: each[key] for key in ("name", "played", "won", "asked", "right")} for each in old["people"]
        ],
        **{key: old[key] for key in ("stars", "decks", "questions_played")},
        "finishes": ["wood", "marble"],
        "evening": [],
    }
    assert run("household").stdout == result.stdout


def test_household_only_reads_while_another_program_has_the_folder(home):
    assert claim(home)
    win(launched(home))
    (home / ".saving-just-now").touch()
    before, result = contents(home), run("household")
    assert [each["won"] for each in json.loads(result.stdout)["people"]] == [{"tower": 1}, {}]
    assert (result.returncode, result.stderr, contents(home)) == (0, "", before)


def test_household_does_not_print_an_unreadable_household_as_an_empty_one(home):
    (home / "household.sqlite").mkdir(parents=True)
    result = run("household")
    assert (result.returncode, result.stdout, "household.sqlite" in result.stderr) == (1, "", True)


def test_version_and_help():
    assert run("--version").stdout == f"roundfour {__version__}\n"
    assert "replay" in run("--help").stdout


def test_a_screenshot_needs_the_self_test():
    result = run("--screenshot", "x.png")
    assert result.returncode == 2
    assert "goes with --self-test" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_no_screen_is_explained():
    assert "no screen" in run(env=NO_SCREEN).stderr


def test_the_wheel_passes_its_self_test_from_another_folder(tmp_path, home):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    installed = tmp_path / "Zoë’s programs"
    zipfile.ZipFile(wheel).extractall(installed)
    # A Wayland desktop sets WAYLAND_DISPLAY for X11 programs too, which has misled PyOpenGL.
    environment = os.environ | {"PYTHONPATH": str(installed), "WAYLAND_DISPLAY": "none"}
    where = "import roundfour_gui.resources as r; print(r.shader('body.frag').is_relative_to(r._PACKAGE))"
    assert (
        subprocess.check_output([sys.executable, "-c", where], cwd=tmp_path, env=environment).strip()
        == b"True"
    )

    result = run("--self-test", "--screenshot", "shot.png", cwd=tmp_path, env=environment)
    assert (result.returncode, result.stderr) == (0, "")
    assert QImage(tmp_path / "shot.png").width() >= 900
    assert not home.exists()


def test_judge_gives_a_games_verdict_when_told_the_question_and_decoys():
    card = {"answers": [["Mice"], ["Geese"], ["Zorblaxian"], ["Feet"]]}
    requests = [
        card | {"typed": "mouse"},
        card | {"typed": "mouse", "question": "Give the plural of mouse."},
        card | {"typed": "zorblaxion"},
        card | {"typed": "zorblaxion", "decoys": ["Zorblaxion"]},
        card | {"typed": "mice", "question": 4},
        card | {"typed": "mice", "decoys": "Rats"},
    ]
    result = run("judge", input="\n".join(map(json.dumps, requests)), env=NO_SCREEN)
    *verdicts, bad_question, bad_decoys = map(json.loads, result.stdout.splitlines())
    assert [(each["match"], each["close"]) for each in verdicts] == [
        (0, None),
        (None, 0),
        (2, None),
        (None, None),
    ]
    assert '"question" must be' in bad_question["error"]
    assert '"decoys" must be' in bad_decoys["error"]


def test_judge_answers_each_line():
    answers = [["Myanmar", "Burma"], ["Sri Lanka"], ["Nepal"], ["Bhutan"]]
    requests = [
        {"answers": answers, "typed": "burma"},
        {"answers": answers[:3], "typed": "burma"},
        {"answers": answers},
        {"answers": answers, "typed": "Lanka"},
    ]
    result = run("judge", input="\n".join(map(json.dumps, requests)), env=NO_SCREEN)
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"match": 0, "close": None},
        {"error": '"answers" must be four lists of text, each an answer and its aliases'},
        {"error": '"typed" is missing'},
        {"match": None, "close": 1},
    ]


def test_the_built_in_deck_checks_clean_and_shows_without_qt():
    check = run("deck", "check", env=NO_SCREEN)
    assert (check.returncode, check.stdout) == (0, "1056 questions, 0 errors, 0 warnings\n")
    show = run("deck", "show", env=NO_SCREEN | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert [len(json.loads(line)["answers"]) for line in show.stdout.splitlines()] == [4] * 1056
    assert "PySide6" not in show.stderr
    junior = run("deck", "show", "--pack", "junior", env=NO_SCREEN).stdout.splitlines()
    assert len(junior) >= 240
    assert not {*junior} & {*show.stdout.splitlines()}


def test_deck_commands_report_rows_and_exit_codes(tmp_path):
    sheet = tmp_path / "deck.csv"
    sheet.write_text(
        "Question,Answer 1,Answer 2,Answer 3,Answer 4\nQ?,a|z,b,c,d\nR?,東,東,c,d\n", encoding="utf-8"
    )
    old_console = NO_SCREEN | {"PYTHONIOENCODING": "ascii"}
    show, check = (run("deck", job, str(sheet), env=old_console) for job in ("show", "check"))
    assert (show.returncode, json.loads(show.stdout)["answers"]) == (0, [["a", "z"], ["b"], ["c"], ["d"]])
    assert show.stderr.startswith("row 3: error")
    assert (check.returncode, check.stdout.startswith("row 3: error")) == (1, True)

    sheet.write_text("Question,Answer 1,Answer 2,Answer 3,Answer 4\n")
    for path, cause in ((sheet, "no usable question"), (tmp_path / "gone.csv", "no such file")):
        show = run("deck", "show", str(path))
        assert (show.returncode, show.stdout, cause in show.stderr) == (2, "", True)


@pytest.mark.skipif(sys.platform != "linux", reason="only here can OpenGL be taken away")
@pytest.mark.parametrize(
    "lack", [{"QT_XCB_GL_INTEGRATION": "none"}, {"MESA_GL_VERSION_OVERRIDE": "2.1"}], ids=["none", "old"]
)
def test_without_opengl_every_game_passes_the_self_test_on_the_painted_board(lack):
    result = run("--self-test", env=os.environ | lack)
    assert (result.returncode, "on the painted board" in result.stdout) == (0, True), result.stderr


def test_move_answers_tower_and_stack_and_names_what_it_cannot_answer():
    stack = {"game": "stack", "players": ["red", "blue"], "moves": list("ABABA")}
    records = [
        RECORD | {"moves": ["A9", "A1", "B9", "A3", "C9", "A5"]},
        stack,
        stack | {"moves": list("ABABABA")},
        stack | {"game": "four-real", "moves": []},
        stack | {"moves": ["E"]},
    ]
    result = run(
        "move", "--level", "hard", "--seconds", "5", input="\n".join(map(json.dumps, records)), env=NO_SCREEN
    )
    win, block, over, trivia, malformed = map(json.loads, result.stdout.splitlines())
    assert (win, block, over) == ({"move": "D9"}, {"move": "A"}, {"error": "the game is over"})
    assert ("four-real" in trivia["error"], malformed["error"].startswith("move 1:")) == (True, True)


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_move_refuses_a_time_that_is_none(seconds):
    result = run("move", "--seconds", seconds, input="")
    assert (result.returncode, "not a number of seconds" in result.stderr) == (2, True)


# Windows reports a closed pipe as EINVAL.
AS_ON_WINDOWS = """
import errno, io, sys
from roundfour_gui import cli

class Output(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, "Invalid argument") from None

def fail(arguments):
    raise OSError(getattr(errno, arguments[0]), "the real cause", *arguments[1:])

sys.stdout = io.TextIOWrapper(io.BufferedWriter(Output(1, "w", closefd=False)))
cli._SUBCOMMANDS["fail"] = fail
cli.sys = type("System", (), vars(sys) | {"platform": "win32"})
sys.exit(cli.main(sys.argv[1:]))
"""
ON_WINDOWS = [sys.executable, "-c", AS_ON_WINDOWS]


def run_into(output, command):
    # Unbuffered, --help would meet the closed pipe inside argparse.
    environment = NO_SCREEN | {"PYTHONUNBUFFERED": ""}
    return subprocess.run(
        command, input="{}\n", stdout=output, stderr=subprocess.PIPE, text=True, timeout=240, env=environment
    )


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("command", [COMMAND, ON_WINDOWS], ids=["here", "windows"])
@pytest.mark.parametrize("arguments", ["replay", "move", "judge", "deck show", "deck check", "deck --help"])
def test_a_closed_pipe_ends_a_subcommand_quietly(closed_pipe, command, arguments):
    result = run_into(closed_pipe, [*command, *arguments.split()])
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("error", [["ENOSPC"], ["EACCES"], ["EINVAL", "what?.csv"]], ids=" ".join)
def test_other_errors_are_not_taken_for_a_closed_pipe(closed_pipe, error):
    result = run_into(closed_pipe, [*ON_WINDOWS, "fail", *error])
    assert (result.returncode, "the real cause" in result.stderr) == (1, True)


def test_nor_is_an_invalid_argument_when_the_output_is_a_file(tmp_path):
    with (tmp_path / "answers").open("w") as file:
        result = run_into(file, [*ON_WINDOWS, "fail", "EINVAL"])
    assert (result.returncode, "the real cause" in result.stderr) == (1, True)
