"""Holds off the screen saver during play, since a game played from phones never touches the keyboard."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

_IDLE_MS = 10 * 60 * 1000
_START_MS = 2000
"""Keeps the start of a process out of the launch, and out of the first move's animation."""


class ScreenSaverHold(QObject):
    """Asks the desktop from a process of its own, so the window never waits for an answer."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: BaseProcess | None = None
        self._start = QTimer(self, singleShot=True, interval=_START_MS)
        self._start.timeout.connect(self._hold)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self.let_go)

    def note_play(self) -> None:
        if not self._idle.isActive():
            self._start.start()
        self._idle.start()

    def let_go(self) -> None:
        """Every system drops a hold when its process ends, even one that is stuck."""
        self._start.stop()
        self._idle.stop()
        if self._process:
            self._process.kill()
            self._process = None

    def _hold(self) -> None:
        import multiprocessing

        from .stay_awake import stay_awake

        context = multiprocessing.get_context("spawn")
        process = context.Process(target=stay_awake, name="roundfour-awake", daemon=True)
        # A computer too busy for one more process can still play.
        with suppress(OSError):
            process.start()
            self._process = process
            # A window can go without having been closed.
            self.destroyed.connect(lambda: process.kill())
