"""What the parts of the benchmark share."""

import re
import tempfile
from contextlib import contextmanager
from pathlib import Path

from roundfour_gui.play.saves.save_format import Save

SIZE = (900, 760)


def report(name, value, unit, against=None, target=""):
    """`against` is the baseline's name and value."""
    ratio = f"{value / against[1]:.2f}× {against[0]}" if against else ""
    print(f"{name:48}{value:8.1f} {unit:4} {ratio:26}{target and 'target ' + target}", flush=True)


def mebibytes(process):
    """Its proportional share of memory."""
    return int(re.search(r"^Pss: +(\d+)", Path(f"/proc/{process}/smaps_rollup").read_text(), re.M)[1]) / 1024


def pause(seconds):
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def open_match(session, match):
    """As if from a file, so that nothing is poured out."""
    session.open(Save(match, "benchmark"))


@contextmanager
def window_with_board_of(size, **options):
    from roundfour_gui.ui.self_test.robot import Robot
    from roundfour_gui.ui.shell.startup.application import open_window

    with tempfile.TemporaryDirectory() as folder:
        window = open_window(Path(folder), **options)
        window.speaker.volume = 0
        pause(0.5)
        board = window.pane.board
        window.resize(window.width() + size[0] - board.width(), window.height() + size[1] - board.height())
        pause(0.5)
        assert (board.width(), board.height()) == size
        Robot(window).settle()
        yield window
        window.close()
