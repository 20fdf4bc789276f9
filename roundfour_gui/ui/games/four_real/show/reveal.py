"""The high point of a card: four tiles that turn one by one, and then the verdict."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from .....play.actions import Action
from .....play.four_real.actions import Rule
from .....play.four_real.quiz import Card
from .....play.four_real.view import CardView, Step
from .....rules.four_real_moves import ANSWERS
from .....scene import easing, palette
from .....wording.language import tr
from ....kit import art, theme
from ....kit.fitted import LEFT, FittedLabel, paint_fitted
from ....kit.widgets import column
from ..wording import QuizNarrator, moments
from . import pieces
from .cards import Painted
from .chip_buttons import RoundButton, paint_credit
from .pieces import part
from .playhead import Playhead
from .script import BETWEEN_TILES, Beat

_FOOT = 0.36
"""The share of a tile that says who found it."""


class AnswerTile(Painted):
    """One answer, in the colour of the seat that found it. A click on one of its chips overrules."""

    def __init__(
        self, view: CardView, card: Card, index: int, playhead: Playhead, send: Callable[[Action], object]
    ) -> None:
        self._index, self._answer, self._finder = (
            index,
            card.deal.question.answers[index][0],
            card.finder(index),
        )
        self._in_doubt = (
            view.step is Step.CLOSE_CALL and card.close_call and card.close_call[1].verdict.close == index
        )
        narrator, marking = QuizNarrator(view.setup), view.step is Step.MARKING
        unclaimed = (
            tr("Who said it? Key {number}").format(number=index + 1)
            if marking
            else tr("Close call")
            if self._in_doubt
            else tr("Nobody")
        )
        self._credit = narrator.name(self._finder) if self._finder else unclaimed
        super().__init__(tr("{answer}: {name}").format(answer=self._answer, name=self._credit), playhead)
        self._chips = []
        for attempt in card.tries:
            name = tr("{name} gave {answer}").format(name=narrator.name(attempt.seat), answer=self._answer)
            chip = RoundButton(name, 1, partial(paint_credit, attempt.seat))
            chip.setParent(self)
            chip.setToolTip(tr("Click to count this answer for this seat, or not"))
            chip.setObjectName(f"{attempt.seat}-{index}")
            chip.setChecked(index in attempt.found)
            chip.toggled.connect(lambda right, seat=attempt.seat: send(Rule(seat, index, right)))
            self._chips.append(chip)
        playhead.moved.connect(self._show_chips)
        self._show_chips()

    @property
    def turned(self) -> float:
        return self.playhead.share(Beat.TILES, 0.5, self._index * BETWEEN_TILES)

    def _show_chips(self) -> None:
        for chip in self._chips:
            chip.setVisible(self.turned == 1)

    @property
    def _chip_size(self) -> int:
        return round(min(self.height() * _FOOT * 0.95, self.width() * 0.135))

    def resizeEvent(self, event: QResizeEvent) -> None:
        size, margin = self._chip_size, round(self.height() * 0.07)
        for place, chip in enumerate(reversed(self._chips), 1):
            chip.setGeometry(
                self.width() - margin - place * size,
                round(self.height() * (0.96 - _FOOT / 2) - size / 2),
                size,
                size,
            )

    def paint(self, painter: QPainter, room: QRectF) -> None:
        unit, (height, face_up) = room.height() / 100, pieces.turning(self.turned)
        box = room.adjusted(2 * unit, 2 * unit, -2 * unit, -2 * unit)
        with pieces.scaled_about(painter, room.center(), 1, height):
            if not face_up:
                pieces.slab(
                    painter,
                    box,
                    QColor("#2a66e0"),
                    QColor("#12307e"),
                    QPen(QColor(palette.GOLD), 2.5 * unit),
                    12 * unit,
                )
                paint_fitted(painter, box, str(self._index + 1), 58 * unit, palette.GOLD)
                return
            paint = QColor(palette.CHIP[self._finder] if self._finder else theme.EDGE)
            ink = palette.SYMBOL[self._finder] if self._finder else palette.WHITE
            edge = (
                QPen(QColor(palette.GOLD), 4 * unit)
                if self._in_doubt
                else QPen(paint.lighter(140), 1.5 * unit)
            )
            pieces.slab(painter, box, paint.lighter(108), paint.darker(112), edge, 12 * unit)
            paint_fitted(painter, part(box, 0.04, 0.02, 0.96, 1 - _FOOT), self._answer, 42 * unit, ink)
            foot = part(box, 0, 1 - _FOOT, 1, 1).adjusted(3 * unit, 0, -3 * unit, -3 * unit)
            pieces.slab(
                painter, foot, QColor(11, 16, 48, 190), QColor(11, 16, 48, 215), QPen(pieces.NO_PEN), 9 * unit
            )
            words = foot.adjusted(7 * unit, 0, -len(self._chips) * self._chip_size - 4 * unit, 0)
            paint_fitted(
                painter, words, self._credit, 20 * unit, palette.WHITE if self._finder else theme.MUTED, LEFT
            )


class VerdictBanner(Painted):
    """How the card went, in large words, and then anything that it has changed in the game."""

    def __init__(self, headline: str, detail: str, moment: str, playhead: Playhead) -> None:
        super().__init__(" ".join(filter(None, [headline, detail, moment])), playhead)
        self._headline, self._detail, self._moment = headline, detail, moment

    def paint(self, painter: QPainter, room: QRectF) -> None:
        height = room.height()
        if share := self.playhead.share(Beat.VERDICT, 0.35):
            size = easing.clicking(share)
            words = part(room, 0.01, 0, 0.99, 0.72 if self._moment else 1)
            with pieces.scaled_about(painter, words.center(), size, size):
                paint_fitted(painter, part(words, 0, 0, 1, 0.56), self._headline, height * 0.42, palette.GOLD)
                paint_fitted(painter, part(words, 0, 0.54, 1, 1), self._detail, height * 0.19, palette.WHITE)
        if self._moment and (share := self.playhead.share(Beat.MOMENT, 0.35)):
            ribbon = part(room, 0.04, 0.73, 0.96, 1)
            with pieces.scaled_about(painter, ribbon.center(), easing.slowing(share), 1):
                pieces.slab(
                    painter,
                    ribbon,
                    QColor("#ffe28f"),
                    QColor(pieces.COIN),
                    QPen(pieces.NO_PEN),
                    height * 0.13,
                )
                paint_fitted(painter, art.shrunk(ribbon, 0.95), self._moment, height * 0.18, palette.INK)


def reveal(
    view: CardView, card: Card, playhead: Playhead, send: Callable[[Action], object], more: str = ""
) -> QWidget:
    """`more` is a sentence to follow the verdict."""
    narrator, tiles = QuizNarrator(view.setup), QGridLayout()
    tiles.setSpacing(4)
    for index in range(ANSWERS):
        tiles.addWidget(AnswerTile(view, card, index, playhead, send), *divmod(index, 2))
    if view.step is Step.MARKING:
        headline, *detail = (
            tr("Who said which?"),
            tr("On each answer, click the chip of the first to say it, or press 1 to 4."),
        )
    elif view.step is Step.CLOSE_CALL:
        headline, *detail = tr("A close call!"), narrator.close_call(card)
    else:
        headline, *detail = narrator.verdict(view)
    moment = " ".join(text for _, text in moments(view))
    question, verdict = (
        FittedLabel(view.question, "asked"),
        VerdictBanner(headline, " ".join([*detail, more]).strip(), moment, playhead),
    )
    scene, parts = QWidget(), column(question, tiles, verdict, spacing=4)
    question.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    for index, stretch in enumerate((12 + len(view.question) // 20, 54, 32)):
        parts.setStretch(index, stretch)
    scene.setLayout(parts)
    return scene
