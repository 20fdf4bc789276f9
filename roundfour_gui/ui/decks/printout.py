"""A deck on paper: cards to cut out, with no answers on them, and an answer key."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPagedPaintDevice, QPainter, QPen

from ...trivia.question import Deck, Question
from ...wording.language import isolated, tr, with_commas
from .wording import deck_name

# Lengths are in points, and are scaled to the device.
_ACROSS, _DOWN = 2, 4
_HEADER, _PADDING, _NUMBER_WIDTH = 26, 9, 44
_GREY = QColor("#555555")
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
_WRAPS = Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere


def _key_lines(question: Question) -> list[tuple[str, int, bool]]:
    """Each with its size, and whether it is bold."""
    answers = "  •  ".join(isolated(forms[0]) for forms in question.answers)
    others = with_commas(form for forms in question.answers for form in forms[1:])
    also = [(tr("Also right: {answers}").format(answers=others), 8, False)] if others else []
    return [(question.text, 9, False), (answers, 10, True), *also]


class Printout:
    """Paints a deck a page at a time, so that a long one does not hold up the window."""

    def __init__(self, device: QPagedPaintDevice, painter: QPainter, deck: Deck) -> None:
        self._device, self._painter, self._deck, self._pages = device, painter, deck, 0
        scale = device.logicalDpiX() / 72
        self._width, self._height = device.width() / scale, device.height() / scale
        painter.scale(scale, scale)

    def cards(self) -> Iterator[None]:
        width, half = self._width / _ACROSS, (self._height - _HEADER - 1) / _DOWN / 2
        for index, question in enumerate(self._deck.questions):
            place = index // 2 % (_ACROSS * _DOWN)
            if place == 0 and index % 2 == 0:
                yield
                self._start_page(tr("{deck}: cards"))
            card = QRectF(place % _ACROSS * width, _HEADER + place // _ACROSS * 2 * half, width, 2 * half)
            if index % 2:
                self._painter.setPen(QPen(QColor("#bbbbbb"), 0.5))
                middle = card.center().y()
                self._painter.drawLine(
                    QLineF(card.left() + _PADDING, middle, card.right() - _PADDING, middle)
                )
            else:
                self._painter.setPen(QPen(_GREY, 0.6, Qt.PenStyle.DashLine))
                self._painter.drawRect(card)
            side = QRectF(card.left(), card.top() + index % 2 * half, width, half)
            side.adjust(_PADDING, _PADDING - 2, -_PADDING, -_PADDING + 4)
            caption = f"{index + 1}  •  {isolated(question.category)}"
            self._write(QRectF(side.left(), side.top(), side.width(), 14), caption, 9, bold=True, grey=True)
            self._write(side.adjusted(0, 16, 0, 0), question.text, 12)

    def answer_key(self) -> Iterator[None]:
        top, width = self._height, self._width - _NUMBER_WIDTH
        for index, question in enumerate(self._deck.questions):
            lines = _key_lines(question)
            heights = [
                min(self._measured(text, width, _font(size, bold=bold))[0], self._height / 4)
                for text, size, bold in lines
            ]
            if top + sum(heights) > self._height:
                yield
                self._start_page(tr("{deck}: answer key"))
                top = _HEADER
            self._write(QRectF(0, top, _NUMBER_WIDTH, sum(heights)), str(index + 1), 10, bold=True)
            for (text, size, bold), height in zip(lines, heights, strict=True):
                self._write(QRectF(_NUMBER_WIDTH, top, width, height), text, size, bold=bold, grey=not bold)
                top += height
            top += _PADDING

    def _start_page(self, title: str) -> None:
        if self._pages:
            self._device.newPage()
        self._pages += 1
        text = title.format(deck=deck_name(self._deck))
        self._write(QRectF(0, 0, self._width - 60, _HEADER - 6), text, 12, bold=True)
        self._painter.setFont(_font(9))
        self._painter.drawText(
            QRectF(0, 2, self._width, _HEADER),
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute,
            str(self._pages),
        )

    def _measured(self, text: str, width: float, font: QFont) -> tuple[float, int]:
        """The height, and the flags with which it fits the width: a very long word has to be broken."""
        for wrap in _WRAPS:
            flags = int(_LEFT) | int(wrap)
            bounds = QFontMetricsF(font, self._device).boundingRect(QRectF(0, 0, width, 0), flags, text)
            if bounds.width() <= width:
                break
        return bounds.height(), flags

    def _write(self, box: QRectF, text: str, size: int, *, bold: bool = False, grey: bool = False) -> None:
        """As large as fits, up to `size`."""
        for fitting in range(size, 2, -1):
            height, flags = self._measured(text, box.width(), _font(fitting, bold=bold))
            if height <= box.height() + 0.5:
                break
        self._painter.setFont(_font(fitting, bold=bold))
        self._painter.setPen(_GREY if grey else QColor("black"))
        self._painter.drawText(box, flags | int(Qt.TextFlag.TextDontClip), text)


def _font(size: int, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.DemiBold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
