"""How far the current script has got. Every part of the show paints by this one clock."""

import math

from PySide6.QtCore import QObject, QTimer, Signal

from .....play.four_real.view import CardView
from .....scene import easing
from .....scene.timeline import Clock
from ....kit.settings import Motion
from .script import Beat, Script


class Playhead(QObject):
    """Reduced motion keeps the timing and makes each movement a cut. Animation off shows all at once."""

    moved = Signal()

    def __init__(self, parent: QObject, view: CardView, clock: Clock) -> None:
        super().__init__(parent)
        self.script, self.motion, self._clock, self._started_at = Script(view), Motion(), clock, -math.inf
        self._frames = QTimer(self, interval=16)
        self._frames.timeout.connect(self._next_frame)

    def play(self, script: Script) -> None:
        self.script, self._started_at = script, self._clock()
        self._frames.start()

    def skip(self) -> None:
        self._started_at = -math.inf
        self._next_frame()

    @property
    def age(self) -> float:
        return (self._clock() - self._started_at) * self.motion.speed if self.motion.speed else math.inf

    @property
    def playing(self) -> bool:
        return self.age < self.script.length

    def share(self, beat: Beat, seconds: float, delay: float = 0) -> float:
        """From 0 to 1, of a movement that begins `delay` seconds into a beat."""
        start = self.script.beats.get(beat)
        share = 1.0 if start is None else easing.progress(self.age, start + delay, seconds)
        return math.ceil(share) if self.motion.reduced else share

    def _next_frame(self) -> None:
        if not self.playing:
            self._frames.stop()
        self.moved.emit()
