"""Something to do in a moment, unless it is called off."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_LOOK_AGAIN_MS = 40


class Later(QObject):
    """Holds one thing at a time."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._act: Callable[[], object] | None = None
        self._ready: Callable[[], bool] = lambda: True
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._look)

    def after(
        self, seconds: float, act: Callable[[], object], ready: Callable[[], bool] = lambda: True
    ) -> None:
        """Once the time has passed and `ready` is true."""
        self._act, self._ready = act, ready
        self._timer.start(round(1000 * max(seconds, 0)))

    def cancel(self) -> None:
        self._act = None
        self._timer.stop()

    def _look(self) -> None:
        if not self._ready():
            self._timer.start(_LOOK_AGAIN_MS)
        elif act := self._act:
            self._act = None
            act()
