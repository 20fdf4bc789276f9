"""The painted scenes of the stage: the card that is dealt, the bids that turn, and the winner."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from .....play.four_real.view import CardView
from .....rules.four_real_moves import Bid
from .....scene import easing, palette
from .....wording.cards import card_caption
from .....wording.language import chips, tr
from ....kit import art
from ....kit.fitted import paint_fitted
from . import pieces
from .pieces import part
from .playhead import Playhead
from .scoreboard import QuizScoreboard
from .script import Beat


class Painted(QLabel):
    """Takes whatever room there is. Its text is for a screen reader."""

    def __init__(self, text: str, playhead: Playhead) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.playhead = playhead

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(art.smooth(painter), QRectF(self.rect()))

    def paint(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError


class CategoryCard(Painted):
    """Slides in from the deck and turns over."""

    def __init__(self, caption: str, title: str, playhead: Playhead) -> None:
        super().__init__(f"{caption}: {title}", playhead)
        self._caption, self._title = caption, title

    def paint(self, painter: QPainter, room: QRectF) -> None:
        height = min(room.height() * 0.94, room.width() * 0.7)
        card = QRectF(0, 0, min(room.width() * 0.96, height * 2.1), height)
        card.moveCenter(room.center())
        unit, away = height / 100, 1 - easing.slowing(self.playhead.share(Beat.DEAL, 0.4))
        width, face_up = pieces.turning(self.playhead.share(Beat.DEAL, 0.4, 0.35))
        painter.translate(card.center() - QPointF(room.width(), -room.height() * 0.2) * away)
        painter.rotate(-25 * away)
        painter.translate(-card.center())
        with pieces.scaled_about(painter, card.center(), width, 1):
            if not face_up:
                pieces.slab(
                    painter,
                    card,
                    QColor(palette.BADGE),
                    QColor(palette.NAVY),
                    QPen(QColor(palette.GOLD), 2 * unit),
                    6 * unit,
                )
                paint_fitted(painter, art.shrunk(card, 0.8), tr("Four Real"), 34 * unit, palette.GOLD)
                return
            pieces.slab(
                painter,
                card,
                QColor("#fffaf0"),
                QColor("#efe3c4"),
                QPen(QColor(palette.GOLD), 1.2 * unit),
                6 * unit,
            )
            head = part(card, 0, 0, 1, 0.2).adjusted(3 * unit, 3 * unit, -3 * unit, 0)
            pieces.slab(
                painter, head, QColor(palette.BADGE), QColor("#123f9e"), QPen(pieces.NO_PEN), 4 * unit
            )
            paint_fitted(painter, art.shrunk(head, 0.92), self._caption, 9 * unit, palette.WHITE)
            paint_fitted(painter, part(card, 0.05, 0.23, 0.95, 0.95), self._title, 27 * unit, "#123f9e")


class BidDisplay(Painted):
    """Every bid, large, over its own podium. They turn together, and the highest is lit."""

    def __init__(self, view: CardView, playhead: Playhead, scoreboard: QuizScoreboard) -> None:
        super().__init__(f"{card_caption(view)}: {view.category}", playhead)
        self._view, self._scoreboard = view, scoreboard

    def paint(self, painter: QPainter, room: QRectF) -> None:
        view, lit = self._view, easing.smooth(self.playhead.share(Beat.SPOTLIGHT, 0.5))
        paint_fitted(
            painter, part(room, 0.03, 0, 0.97, 0.1), card_caption(view), room.height() * 0.06, palette.GOLD
        )
        paint_fitted(
            painter, part(room, 0.03, 0.1, 0.97, 0.36), view.category, room.height() * 0.16, palette.WHITE
        )
        for seat in view.seats:
            if seat.bid:
                column = self._scoreboard.box_of(seat.team.colour)
                colour, size = seat.team.colour, min(column.width() * 0.8, room.height() * 0.42)
                won = view.flipped and view.flipped.bid_player is colour
                grown = 1 + lit * (0.28 if won else -0.18) if view.flipped else 1
                painter.setOpacity(1 - 0.35 * lit if grown < 1 else 1)
                box = pieces.square(QPointF(column.center().x(), room.height() * 0.68), size * grown)
                face = seat.bid if isinstance(seat.bid, Bid) else None
                pieces.bid_chip(painter, box, colour, face, self.playhead.share(Beat.FLIP, 0.7))


class Winner(Painted):
    """The crowned chip of whoever won."""

    def __init__(self, headline: str, view: CardView, playhead: Playhead) -> None:
        self._headline = headline
        self._winners, self._score = view.acting, chips(view.seat(view.acting[0]).chips)
        super().__init__(f"{self._headline} {self._score}", playhead)

    def paint(self, painter: QPainter, room: QRectF) -> None:
        grown = easing.clicking(self.playhead.share(Beat.WIN, 0.6))
        size = min(room.height() * 0.36, room.width() * 0.8 / len(self._winners))
        with pieces.scaled_about(painter, room.center(), grown, grown):
            for index, colour in enumerate(self._winners):
                centre = QPointF(
                    room.center().x() + (index - (len(self._winners) - 1) / 2) * size * 1.15,
                    room.height() * 0.37,
                )
                chip = pieces.square(centre, size)
                art.paint_chip(painter, chip, colour)
                pieces.crown(painter, part(chip, 0.14, -0.42, 0.86, 0.06))
            paint_fitted(
                painter,
                part(room, 0.03, 0.57, 0.97, 0.87),
                self._headline,
                room.height() * 0.19,
                palette.WHITE,
            )
            paint_fitted(
                painter, part(room, 0.03, 0.87, 0.97, 1), self._score, room.height() * 0.09, palette.GOLD
            )
