"""There is one window for a data folder, however often the program is launched."""

import time
from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from ....play.saves.folder import claim
from ....wording.language import tr
from ...kit import dialogs
from ..window import MainWindow

_PATIENCE_SECONDS = 15.0
_LISTEN_ANYWAY_MS = 2000


def give_way(folder: Path, file: Path | None) -> int | None:
    """An exit status if another window has the folder, or None once this launch has it.

    The other may be starting or quitting, so both ways are tried in turn.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not claim(folder):
        from .handover import hand_over

        if (seconds := deadline - time.monotonic()) > 0:
            if hand_over(folder, file, round(1000 * seconds) + 1000):
                return 0
            time.sleep(0.1)
        elif _wants_to_try_again():
            deadline = time.monotonic() + _PATIENCE_SECONDS / 3
        else:
            return 1
    return None


def _wants_to_try_again() -> bool:
    text = tr(
        "Its window is not answering. Close that window, or restart the computer if it will not close, and "
        "then try again."
    )
    return bool(
        dialogs.Message(None, tr("Round Four is already open"), text, tr("Try again"), tr("Cancel")).exec()
    )


def answer_later_launches(folder: Path, window: MainWindow) -> None:
    """From the first picture on, which keeps QtNetwork out of the launch. Some games show no board."""

    def listen() -> None:
        from . import handover

        handover.listen(folder, window, receive)

    def receive(file: Path | None) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if file:
            window.files.open(file)

    timer, once = QTimer(window, singleShot=True), Qt.ConnectionType.SingleShotConnection
    timer.timeout.connect(listen, once)
    window.pane.board.drawn.connect(lambda: timer.start(0), once)
    timer.start(_LISTEN_ANYWAY_MS)
