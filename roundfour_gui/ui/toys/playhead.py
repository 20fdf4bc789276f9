"""Animation in widgets, on the same clock as the toys."""

from PySide6.QtCore import QObject, QTimer, Signal

from ...scene import easing
from ...scene.clock import LONG_AGO, SceneClock


class Playhead(QObject):
    """How far one animation has got."""

    moved = Signal()
    """At each frame, and once more at the end."""
    skipped = Signal()

    def __init__(self, parent: QObject, clock: SceneClock) -> None:
        super().__init__(parent)
        self.clock, self._length, self._started_at = clock, 0.0, LONG_AGO
        self._frames = QTimer(self, interval=16)
        self._frames.timeout.connect(self._next_frame)

    def start(self, length: float) -> None:
        self._length, self._started_at = length, self.clock.now()
        self._frames.start()

    def sweep(self, length: float) -> None:
        """Starts one that reduced motion leaves out."""
        self.start(length)
        if self.clock.reduced:
            self._started_at = LONG_AGO
        self._next_frame()

    def skip(self) -> None:
        self._started_at = LONG_AGO
        self.skipped.emit()
        self._next_frame()

    @property
    def age(self) -> float:
        return self.clock.since(self._started_at)

    @property
    def playing(self) -> bool:
        return self.age < self._length

    def progress(self, start: float, seconds: float) -> float:
        return easing.progress(self.age, start, seconds)

    def _next_frame(self) -> None:
        if not self.playing:
            self._frames.stop()
        self.moved.emit()
