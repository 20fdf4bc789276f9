"""The draining timer."""

import math

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from .....play.four_real.view import CardView, Step
from .....scene import palette
from .....scene.clock import Clock
from .....wording.card_pages import why_no_clock
from .....wording.language import tr
from ....kit import art
from ....kit.fitted import paint_fitted
from .presenter import HURRY_SECONDS

_HURRY, _QUIET = "#c81e14", "#5b5340"


class TimerBar(QWidget):
    """The time left in a try, or why it is not running down."""

    def __init__(self, view: CardView, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Time left"))
        self._frames = QTimer(self, interval=100)
        self._frames.timeout.connect(self.update)
        self.show_view(view)

    def show_view(self, view: CardView) -> None:
        self._step, self._attempt = view.step, view.attempt
        is_running = view.step is Step.ANSWERING and view.attempt and view.attempt.seconds_allowed
        if is_running and not self._frames.isActive():
            self._frames.start()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, round(self.fontMetrics().height() * 1.25))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (attempt := self._attempt):
            return
        left, room, height = attempt.left_at(self._clock()), QRectF(self.rect()), self.height()
        with QPainter(self) as painter:
            art.smooth(painter)
            text = why_no_clock(self._step, attempt, left)
            if not attempt.seconds_allowed:
                paint_fitted(painter, room, text, height * 0.55, _QUIET, heavy=False)
            elif self._step is Step.READING:
                paint_fitted(painter, room, text, height * 0.6, _QUIET)
            elif text:
                paint_fitted(painter, room, text, height * 0.75, _HURRY)
            else:
                ink = QColor(_HURRY if left <= HURRY_SECONDS else palette.BADGE)
                track = QRectF(0, height * 0.25, self.width() - height * 1.8, height * 0.5)
                number = QRectF(track.right(), -height * 0.2, height * 1.8, height * 1.4)
                paint_fitted(painter, number, str(math.ceil(left)), height * 0.95, ink)
                painter.setPen(Qt.PenStyle.NoPen)
                for brush, share in (
                    (QColor(0, 0, 0, 40), 1.0),
                    (ink, min(left / attempt.seconds_allowed, 1)),
                ):
                    painter.setBrush(brush)
                    painter.drawRoundedRect(
                        track.adjusted(0, 0, (share - 1) * track.width(), 0), height / 4, height / 4
                    )
