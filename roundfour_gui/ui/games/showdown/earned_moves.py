"""Each chip that has earned a move flies to the tower, and turns into its seat's chip on the way."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ....rules.game import Colour
from ....scene import easing, palette
from ....scene.clock import SceneClock
from ....scene.cues import Cue, Cues, Sound
from ...kit import art
from ...toys.playhead import Playhead
from ..four_real.show import pieces

_SETS_OFF, _BETWEEN, _FLIGHT = 0.15, 0.16, 0.8
Where = Callable[[Colour], QPoint]
"""On the screen. It is asked at each frame, since both halves of the window are on the move."""


class FlyingChip(QWidget):
    """Gold on one side, and a tower's chip on the other."""

    def __init__(self, window: QWidget, seat: Colour) -> None:
        super().__init__(window)
        self.seat, self.share = seat, 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        width, has_turned = pieces.turning(easing.progress(self.share, 0.25, 0.4))
        with QPainter(self) as painter, pieces.scaled_about(art.smooth(painter), box.center(), width, 1):
            if has_turned:
                art.paint_chip(painter, box, self.seat)
            else:
                art.paint_blank_chip(painter, box, QColor(palette.COIN))


class EarnedMoves:
    """Flies them over the whole window."""

    def __init__(self, window: QWidget, clock: SceneClock, start: Where, end: Where) -> None:
        self._window, self._start, self._end = window, start, end
        self.chips: list[FlyingChip] = []
        self._playhead = Playhead(window, clock)
        self._playhead.moved.connect(self._follow_playhead)

    def fly(self, seats: Sequence[Colour]) -> Cues:
        """In place of any that are still in the air. Returns the sounds of their landing."""
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        self.chips = [FlyingChip(self._window, seat) for seat in seats]
        landings = [_SETS_OFF + index * _BETWEEN + _FLIGHT for index in range(len(seats))]
        self._playhead.sweep(max(landings, default=0))
        return tuple(Cue(Sound.DROP, time, 0.7) for time in landings)

    def _follow_playhead(self) -> None:
        for index, chip in enumerate(self.chips):
            chip.share = self._playhead.progress(_SETS_OFF + index * _BETWEEN, _FLIGHT)
            chip.setVisible(0 < chip.share < 1)
            if chip.isVisible():
                start, end = (
                    QPointF(self._window.mapFromGlobal(at(chip.seat))) for at in (self._start, self._end)
                )
                height = self._window.height() * math.sin(math.pi * chip.share)
                centre = start + (end - start) * easing.smooth(chip.share) - QPointF(0, 0.3 * height)
                chip.setGeometry(
                    pieces.square(centre, 0.045 * self._window.height() + 0.07 * height).toRect()
                )
                chip.update()
