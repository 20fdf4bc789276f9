"""Real launches, each in a process of its own."""

import signal
import subprocess
import sys

import pytest

from tests.formats import save_as
from tests.support import ROOT, match_after

# It prints what happens, and takes a line of Python on standard input.
PROGRAM = """
import sys, threading
sys.path.insert(0, sys.argv.pop(1))
from PySide6.QtCore import QTimer
from roundfour_gui.cli import main
from roundfour_gui.ui.kit.dialogs import Message
from roundfour_gui.ui.shell.startup import application

def watched(*arguments, real=application.open_window, **options):
    window = real(*arguments, **options)
    say = lambda *_: print("moves", *(each.move for each in window.tower.session.game.history), flush=True)
    window.tower.session.listen(say)
    window.pane.board.drawn.connect(lambda: drawn.append("PySide6.QtNetwork" in sys.modules))
    obey = lambda: [QTimer.singleShot(0, window, lambda line=line: exec(line, names)) for line in sys.stdin]
    names = {"window": window, "drawn": drawn, "sys": sys}
    threading.Thread(target=obey, daemon=True).start()
    say()
    return window

def cancel(dialog):
    print(dialog.heading.text(), flush=True)
    return 0

drawn, application.open_window, Message.exec = [], watched, cancel
exec(sys.argv.pop(1))
status = main()
sys.stdout.flush()
__import__("os")._exit(status)
"""


class Launch(subprocess.Popen):
    def hear(self):
        return self.stdout.readline().strip()

    def tell(self, code):
        print(code, file=self.stdin, flush=True)


@pytest.fixture
def start(tmp_path):
    launches = []

    def start(*arguments, first="", cwd=ROOT):
        command = [sys.executable, "-c", PROGRAM, ROOT, first, *arguments]
        launches.append(Launch(command, cwd=cwd, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        return launches[-1]

    for name in ("B1", "C1"):
        save_as(tmp_path / f"é {name}.roundfour", match_after(name))
    yield start
    for launch in launches:
        with launch:
            launch.kill()


@pytest.mark.parametrize("stale", [b"", b"1\nroundfour\nanother computer\n"], ids=["empty", "copied"])
def test_only_a_living_program_holds_the_lock(start, home, tmp_path, stale):
    home.mkdir()
    (home / "lock").write_bytes(stale)
    first = start(tmp_path / "é B1.roundfour")
    assert first.hear() == "moves B1"
    first.kill()
    first.wait()
    assert start().hear() == "moves B1"


def test_a_second_launch_hands_over_a_relative_path_and_restores_the_window(start, tmp_path):
    first = start()
    assert first.hear() == "moves"
    second = start("é B1.roundfour", cwd=tmp_path)
    assert (second.hear(), second.wait(), first.hear()) == ("", 0, "moves B1")
    first.tell("window.showMinimized(); print(drawn[:1], flush=True)")
    assert first.hear() == "[False]", "QtNetwork was loaded before the first picture"
    assert start().wait(60) == 0
    first.tell("print(window.isMinimized(), flush=True)")
    assert first.hear() == "False"


def test_two_launches_at_once_make_one_window_that_gets_both_files(start, tmp_path):
    launches = [start(tmp_path / f"é {name}.roundfour") for name in ("B1", "C1")]
    (nothing, loser), (opened, winner) = sorted(
        ((each.hear(), each) for each in launches), key=lambda x: x[0]
    )
    assert nothing == ""
    assert (loser.wait(), {opened, winner.hear()}) == (0, {"moves B1", "moves C1"})


def test_another_folder_has_a_window_of_its_own(start, tmp_path, monkeypatch):
    assert start().hear() == "moves"
    monkeypatch.setenv("ROUNDFOUR_HOME", str(tmp_path / "other"))
    assert start().hear() == "moves"


def test_a_launch_takes_over_from_a_window_that_is_quitting(start, tmp_path):
    first = start(first="application.QApplication.setQuitOnLastWindowClosed(False)")
    assert (first.hear(), start().wait(60)) == ("moves", 0)
    first.tell("window.close(); print('closed', flush=True)")
    assert first.hear() == "closed"
    announce = "import os; real = os.fsencode; os.fsencode = lambda path: {} or real(path)"
    second = start(
        tmp_path / "é B1.roundfour", first=announce.format("'B1' in str(path) and print(flush=True)")
    )
    assert second.hear() == ""
    first.kill()
    assert next(filter(None, (second.hear() for _ in range(5)))) == "moves B1"


@pytest.mark.skipif(sys.platform == "win32", reason="no signal there stops a program")
def test_a_hung_window_is_named_and_later_ignores_the_launch_that_gave_up(start, tmp_path):
    first = start()
    assert (first.hear(), start().wait(60)) == ("moves", 0)
    first.send_signal(signal.SIGSTOP)
    impatient = "from roundfour_gui.ui.shell.startup import one_window; one_window._PATIENCE_SECONDS = 0.2"
    second = start(tmp_path / "é B1.roundfour", first=impatient)
    assert (second.hear(), second.wait()) == ("Round Four is already open", 1)
    first.send_signal(signal.SIGCONT)
    assert (start(tmp_path / "é C1.roundfour").wait(60), first.hear()) == (0, "moves C1")
