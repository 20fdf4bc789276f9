import subprocess
import sys

from tests.formats import load
from tests.support import moves_of

# The real start-up, in a process of its own, since it takes over the process's error hooks.
PLAY_THEN_FAIL = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.ui.shell.startup import application
from roundfour_gui.ui.kit.dialogs import Message

def report():
    print(*(each.text.text() for each in QApplication.topLevelWidgets() if isinstance(each, Message)))
    QApplication.exit()

def open_and_fail(*arguments, real=application.open_window, **options):
    window = real(*arguments, **options)
    window.pane.board.requested.emit(parse_move("B8"))
    for _ in range(3):
        QTimer.singleShot(0, lambda: 1 / 0)
    # Timers fire in turn, so this comes after the errors, and after whatever they have put off.
    QTimer.singleShot(0, lambda: QTimer.singleShot(0, report))
    return window

application.open_window = open_and_fail
application.run(None)
"""


def test_an_unexpected_error_is_logged_and_told_once_and_the_game_is_safe(home):
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", PLAY_THEN_FAIL],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    log = home / "roundfour.log"
    assert (run.returncode, run.stdout.count(str(log))) == (0, 1), run.stderr
    assert log.read_text(encoding="utf-8").count("ZeroDivisionError") == 1
    assert moves_of(load(home / "tower.roundfour")) == "B8"
