"""The pot, and a podium for each seat. It is given only the table's view, so it cannot show a secret."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from .....phones.game import Presence
from .....play.four_real.view import CardView, SeatView, Step
from .....rules.four_real_moves import Bid
from .....rules.game import Colour
from .....scene import easing, palette
from .....wording.cards import bid_name, leader, mark_name, team_name
from .....wording.language import chips, tr, with_commas
from ....kit import art
from ....kit.fitted import LEFT, paint_fitted
from . import pieces
from .pieces import part
from .playhead import Playhead
from .script import FLIGHT, Beat

_HEADROOM = 0.13
"""Above the podiums, for the crown."""


def _podium_boxes(box: QRectF, seats: int) -> list[QRectF]:
    """Side by side in the middle of `box`, with the pot's first."""
    gap = box.width() * 0.012
    pot = min(box.height() * 0.95, box.width() * 0.15)
    width = min((box.width() - pot) / seats - gap, box.height() * 2.3)
    left = box.center().x() - (pot + seats * (width + gap)) / 2
    tops = part(box, 0, _HEADROOM, 1, 0.98)
    podiums = (
        QRectF(left + pot + gap + index * (width + gap) - 2, tops.top(), width, tops.height())
        for index in range(seats)
    )
    return [QRectF(left, tops.top(), pot, tops.height()), *podiums]


class QuizScoreboard(QWidget):
    """Always in sight, under the stage."""

    bid_clicked = Signal(object)
    """With the seat's colour."""

    def __init__(self, view: CardView, playhead: Playhead) -> None:
        super().__init__()
        self._playhead = playhead
        self.setAccessibleName(tr("The scores"))
        self.show_view(view, Presence(), None)

    def show_view(self, view: CardView, presence: Presence, keyboards_seat: Colour | None) -> None:
        self._view, self._presence, self._keyboards_seat = view, presence, keyboards_seat
        pot = [tr("Pot {count}").format(count=view.pot)] if view.setup.ends_with_pot else []
        self.setAccessibleDescription(
            ". ".join([*pot, *(_described(seat, presence, mark_name(view.setup)) for seat in view.seats)])
        )
        self.update()

    def box_of(self, seat: Colour | None) -> QRectF:
        """None is the pot."""
        order = [None, *(each.team.colour for each in self._view.seats)]
        return _podium_boxes(QRectF(self.rect()), len(order) - 1)[order.index(seat)]

    def bid_slot(self, seat: Colour) -> QRectF:
        box = self.box_of(seat)
        size = min(box.height() * 0.54, box.width() * 0.42)
        return pieces.square(
            QPointF(box.right() - size * 0.5 - box.width() * 0.05, box.top() + box.height() * 0.67), size
        )

    @property
    def lit(self) -> tuple[Colour, ...]:
        """Whose moment it is. One keyboard takes the bids in turn."""
        view = self._view
        if view.step is Step.BIDDING:
            return tuple(
                seat
                for seat in view.acting
                if seat is self._keyboards_seat or seat in self._presence.connected
            )
        return view.acting if self._playhead.share(Beat.SPOTLIGHT, 0.5) else ()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for seat in self._view.seats:
            if event.button() == Qt.MouseButton.LeftButton and self.box_of(seat.team.colour).contains(
                event.position()
            ):
                self.bid_clicked.emit(seat.team.colour)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, playhead = self._view, self._playhead
        held, pot = {seat.team.colour: seat.chips for seat in view.seats}, view.pot
        # A chip counts where it was until it has left, and where it is going once it has landed.
        for flight in playhead.script.flights:
            share = playhead.share(Beat.CHIPS, FLIGHT, flight.delay)
            if flight.seat in held:
                held[flight.seat] += -(share < 1) if flight.won else share == 0
                pot += (share == 0) if flight.won else -(share < 1)
        with QPainter(self) as painter:
            self._paint_pot(art.smooth(painter), pot)
            for seat in view.seats:
                self._paint_podium(painter, seat, held[seat.team.colour])
            if first := leader(held):
                box = self.box_of(first)
                size = self.height() * _HEADROOM
                pieces.crown(painter, QRectF(box.center().x() - size * 0.8, 1, size * 1.6, size * 1.1))

    def _paint_pot(self, painter: QPainter, count: int) -> None:
        view, room = self._view, self.box_of(None)
        size = min(room.width(), room.height()) * 0.94
        bowl = pieces.square(room.center(), size)
        painter.setPen(QPen(QColor(palette.BRASS), size * 0.04))
        painter.setBrush(QColor(pieces.NIGHT))
        painter.drawEllipse(bowl)
        shown = math.ceil(40 * count / view.setup.pot)
        # A sunflower spiral, so that the heap shrinks from its edge.
        for index in reversed(range(shown)):
            reach = size * 0.38 * math.sqrt((index + 0.5) / 40)
            pieces.coin(
                painter,
                bowl.center() + QPointF(math.cos(index * 2.4), math.sin(index * 2.4)) * reach,
                size * 0.19,
            )
        if view.setup.ends_with_pot:
            tag = part(bowl, 0, 0.66, 1, 1.02)
            pieces.slab(
                painter,
                tag,
                QColor(palette.INK),
                QColor(palette.INK),
                QPen(QColor(palette.BRASS), 1.2),
                size * 0.12,
            )
            paint_fitted(
                painter,
                art.shrunk(tag, 0.94),
                tr("Pot {count}").format(count=count),
                size * 0.27,
                palette.IVORY,
            )

    def _paint_podium(self, painter: QPainter, seat: SeatView, held: int) -> None:
        colour, box = seat.team.colour, self.box_of(seat.team.colour)
        paint, ink, unit = QColor(palette.CHIP[colour]), palette.SYMBOL[colour], box.height() / 100
        edge = QPen(QColor(palette.WHITE), 3.5 * unit) if colour in self.lit else QPen(paint.darker(130), 1)
        waiting = self._view.attempt and self.lit and colour not in self.lit
        opacity = 0.75 if waiting else 1
        painter.setOpacity(0.55 if seat.sits_out else opacity)
        pieces.slab(painter, box, paint.darker(270), paint.darker(420), edge, 11 * unit)
        band = part(box, 0, 0, 1, 0.36).adjusted(3 * unit, 3 * unit, -3 * unit, 0)
        pieces.slab(painter, band, paint.lighter(112), paint.darker(108), QPen(pieces.NO_PEN), 8 * unit)
        symbol = pieces.square(QPointF(band.left() + 11 * unit, band.center().y()), 15 * unit)
        art.paint_drawing(painter, "robot" if seat.team.level else colour.value, symbol, ink)
        paint_fitted(
            painter, band.adjusted(21 * unit, 0, -2 * unit, 0), team_name(seat.team), 23 * unit, ink, LEFT
        )

        slot = self.bid_slot(colour)
        left = QRectF(
            box.left() + 5 * unit,
            band.bottom(),
            slot.left() - box.left() - 5 * unit,
            box.bottom() - band.bottom(),
        )
        paint_fitted(painter, part(left, 0, -0.06, 1, 0.8), str(held), 44 * unit, palette.WHITE)
        marks = part(left, 0, 0.68, 1, 0.94)
        star = pieces.square(QPointF(marks.left() + 8 * unit, marks.center().y()), 16 * unit)
        art.paint_drawing(painter, "star" if seat.has_star else "star-spent", star, palette.GOLD)
        if seat.reads:
            paint_fitted(
                painter,
                marks.adjusted(17 * unit, 0, 6 * unit, 0),
                mark_name(self._view.setup),
                12 * unit,
                palette.IVORY,
                LEFT,
            )
        painter.setOpacity(1)
        self._paint_slot(painter, seat, slot)
        if (dropped := colour in self._presence.dropped) or colour in self._presence.connected:
            badge = pieces.square(box.topRight() + QPointF(-9, 0) * unit, 26 * unit)
            painter.setPen(QPen(QColor(palette.WHITE), 1.5 * unit))
            painter.setBrush(QColor("#b3261e" if dropped else pieces.NIGHT))
            painter.drawEllipse(badge)
            art.paint_drawing(painter, "close" if dropped else "phone", art.shrunk(badge, 0.72))

    def _paint_slot(self, painter: QPainter, seat: SeatView, slot: QRectF) -> None:
        """The bid, and once that has done its work, what came of it."""
        colour, board, playhead = seat.team.colour, self._view.board, self._playhead
        if board and colour in board.earned and self._view.step is not Step.REVEAL:
            #: Two lines on a badge: the number, and under it the word.
            number, _, word = tr("%n\nmove(s)", "", board.owed.count(colour)).partition("\n")
            self._paint_badge(painter, slot, palette.GOLD)
            paint_fitted(painter, part(slot, 0, -0.05, 1, 0.75), number, slot.height() * 0.58, palette.INK)
            paint_fitted(painter, part(slot, 0, 0.56, 1, 0.98), word, slot.height() * 0.29, palette.INK)
        elif seat.gain and playhead.share(Beat.CHIPS, 0.1):
            self._paint_badge(painter, slot, palette.GOLD if seat.gain > 0 else "#ffb3ab")
            paint_fitted(painter, slot, f"{seat.gain:+}".replace("-", "−"), slot.height() * 0.6, palette.INK)
        elif (
            self._view.revealed
            and playhead.share(Beat.CHIPS, 0.1)
            and self._view.step not in (Step.MARKING, Step.CLOSE_CALL)
        ):
            # Beside the scores, a spent bid would read as one.
            return
        elif seat.bid:
            was_down = any(each.bid for each in playhead.script.before.seats if each.team.colour is colour)
            size = 1 if was_down else 1.6 - 0.6 * easing.slowing(playhead.share(Beat.BID, 0.25))
            face = seat.bid if isinstance(seat.bid, Bid) else None
            pieces.bid_chip(painter, art.shrunk(slot, size), colour, face, playhead.share(Beat.FLIP, 0.7))
        elif self._view.card_number and not seat.sits_out:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(255, 255, 255, 90), slot.height() / 36, Qt.PenStyle.DashLine))
            painter.drawEllipse(art.shrunk(slot, 0.92))

    @staticmethod
    def _paint_badge(painter: QPainter, slot: QRectF, tone: str) -> None:
        pieces.slab(
            painter, slot, QColor(tone).lighter(115), QColor(tone), QPen(pieces.NO_PEN), slot.height() * 0.22
        )


def _described(seat: SeatView, presence: Presence, mark: str) -> str:
    parts = [
        team_name(seat.team),
        chips(seat.chips),
        tr("has the Star") if seat.has_star else tr("Star spent"),
    ]
    if seat.reads:
        parts.append(mark)
    if seat.team.colour in presence.dropped:
        parts.append(tr("phone has dropped"))
    if seat.bid:
        parts.append(
            tr("bid {bid}").format(bid=bid_name(seat.bid)) if isinstance(seat.bid, Bid) else tr("has bid")
        )
    return with_commas(parts)
