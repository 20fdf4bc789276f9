"""What the player has asked to have on paper, and what can become of it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter

from ...trivia.question import Deck
from .printout import Printout


class PrintResult(Enum):
    """How a visit to the system's print dialog ended."""

    SENT = auto()
    CANCELLED = auto()
    REFUSED = auto()


class PrintOrder(NamedTuple):
    """A deck, and the parts of it that are wanted."""

    deck: Deck
    cards: bool
    key: bool

    def pages(self, device: QPagedPaintDevice, painter: QPainter) -> Iterator[None]:
        """Paints one at each step."""
        printout = Printout(device, painter, self.deck)
        if self.cards:
            yield from printout.cards()
        if self.key:
            yield from printout.answer_key()


def set_margins(device: QPagedPaintDevice) -> None:
    """Before painting begins."""
    device.setPageMargins(QMarginsF(12, 12, 12, 12), QPageLayout.Unit.Millimeter)
