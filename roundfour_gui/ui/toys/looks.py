"""How every toy is to be shown."""

from PySide6.QtCore import QObject, Signal

from ...scene.clock import Clock, SceneClock
from ...scene.frame import Quality
from ...scene.palette import Finish


class Looks(QObject):
    """The window sets these, and each ToyView follows."""

    picture_changed = Signal()
    changed = Signal()
    opengl_failed = Signal()
    """The driver offers OpenGL 3.3, but cannot draw with it."""

    def __init__(self, parent: QObject, clock: Clock) -> None:
        super().__init__(parent)
        self.clock = SceneClock(clock)
        self.flat, self.quality, self.finish = False, Quality.AUTOMATIC, Finish.CLASSIC

    def choose_picture(self, *, flat: bool, quality: Quality) -> None:
        self.flat, self.quality = flat, quality
        self.picture_changed.emit()

    def set_motion(self, speed: float, *, reduced: bool = False) -> None:
        self.clock.set_motion(speed, reduced=reduced)
        self.changed.emit()

    def dress(self, finish: Finish) -> None:
        self.finish = finish
        self.changed.emit()
