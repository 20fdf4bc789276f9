"""Chips that can be pressed: a bid to choose, or a seat to credit with an answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from .....play.actions import Action
from .....play.four_real.actions import PlaceBid
from .....play.four_real.view import SeatView
from .....rules.four_real_moves import Bid
from .....rules.game import Colour
from .....scene import palette
from .....wording.cards import bid_name
from ....kit import art
from ....kit.widgets import STRETCH, row
from ....toys.quiz_art import paint_bid_chip
from . import pieces


class RoundButton(QAbstractButton):
    """A checkable chip, sized by the text round it."""

    def __init__(self, name: str, lines: float, paint: Callable[[QPainter, QRectF, bool], None]) -> None:
        super().__init__()
        self._lines, self._paint = lines, paint
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setObjectName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        side = round(self.fontMetrics().height() * self._lines)
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.smooth(painter).setOpacity(1 if self.isEnabled() else 0.25)
            self._paint(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2), self.isChecked())
            if self.hasFocus():
                painter.setOpacity(1)
                painter.setPen(QPen(QColor(palette.FOCUS), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)


def _paint_bid(colour: Colour, bid: Bid, painter: QPainter, box: QRectF, chosen: bool) -> None:
    if chosen:
        painter.setPen(pieces.NO_PEN)
        painter.setBrush(QColor(palette.GOLD))
        painter.drawEllipse(box)
    paint_bid_chip(painter, art.shrunk(box, 0.82), colour, bid)


class BidChooser(QWidget):
    """Choosing and putting down are two clicks, so the pointer does not stay behind on the bid."""

    chosen = Signal()

    def __init__(self, seat: SeatView, send: Callable[[Action], object]) -> None:
        super().__init__()
        self._seat, self._send = seat.team.colour, send
        self.chips = {
            bid: RoundButton(bid_name(bid), 3.2, partial(_paint_bid, self._seat, bid)) for bid in Bid
        }
        self.setLayout(row(STRETCH, *self.chips.values(), STRETCH, spacing=2))
        self.chips[Bid.STAR].setEnabled(seat.has_star)
        for chip in self.chips.values():
            chip.setAutoExclusive(True)
            chip.clicked.connect(self.chosen)

    def put_it_down(self) -> None:
        for bid, chip in self.chips.items():
            if chip.isChecked():
                self._send(PlaceBid(self._seat, bid))


def paint_credit(colour: Colour, painter: QPainter, box: QRectF, right: bool) -> None:
    painter.setPen(
        QPen(QColor(palette.WHITE) if right else QColor(palette.CHIP[colour]).lighter(135), box.width() / 14)
    )
    painter.setBrush(QColor(palette.NIGHT))
    painter.drawEllipse(art.shrunk(box, 0.94))
    if right:
        art.paint_chip(painter, art.shrunk(box, 0.88), colour)
    else:
        painter.setOpacity(0.45)
        art.paint_drawing(painter, colour.value, art.shrunk(box, 0.46))
