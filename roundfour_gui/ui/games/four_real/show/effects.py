"""What flies over everything else: chips between the pot and the podiums, and confetti."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from .....scene import easing
from ....kit import art
from . import pieces
from .playhead import Playhead
from .scoreboard import QuizScoreboard
from .script import CELEBRATION, FLIGHT, Beat


class Effects(QWidget):
    """Covers the panel, and lets the mouse through."""

    def __init__(self, panel: QWidget, scoreboard: QuizScoreboard, playhead: Playhead) -> None:
        super().__init__(panel)
        self._scoreboard, self._playhead = scoreboard, playhead
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        board, playhead = self._scoreboard, self._playhead
        with QPainter(self) as painter:
            art.smooth(painter)
            for flight in playhead.script.flights:
                if 0 < (share := playhead.share(Beat.CHIPS, FLIGHT, flight.delay)) < 1:
                    pot = board.box_of(None).center()
                    seat = pieces.part(board.box_of(flight.seat), 0, 0.3, 0.6, 1).center()
                    along, lift = easing.smooth(share if flight.won else 1 - share), math.sin(math.pi * share)
                    centre = (
                        QPointF(board.pos()) + pot + (seat - pot) * along - QPointF(0, board.height() * lift)
                    )
                    pieces.coin(painter, centre, board.height() * (0.2 + 0.22 * lift))
            if (share := playhead.share(Beat.WIN, CELEBRATION)) < 1:
                pieces.confetti(painter, QRectF(self.rect()), board.lit, share)
