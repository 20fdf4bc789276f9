"""Four Real's moves, their notation, and the events that playing one causes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from .game import Colour
from .problems import QT_TR_NOOP, MalformedMove, Reason, quoted

ANSWERS = 4


class Bid(IntEnum):
    """In order of strength."""

    ONE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    STAR = 5

    @property
    def answers(self) -> int:
        """How many right answers it promises, which is also what it pays."""
        return min(self, ANSWERS)

    def __str__(self) -> str:
        return "star" if self is Bid.STAR else str(self.value)


@dataclass(frozen=True)
class Bids:
    """The move by which a seat says how many of a card's answers it can name."""

    seat: Colour
    bid: Bid

    def __str__(self) -> str:
        return f"{self.seat} bids {self.bid!s}"


@dataclass(frozen=True)
class Finds:
    """The move that ends a seat's try, with the answers that it got right."""

    seat: Colour
    answers: frozenset[int] = frozenset()
    """Indices from 0. The notation counts from 1."""

    def __str__(self) -> str:
        return " ".join([self.seat, "finds", *(str(index + 1) for index in sorted(self.answers))])


class TieBreak(Enum):
    """The rule that decided between equal highest bids."""

    NONE = auto()
    FEWEST_CHIPS = auto()
    LEFT_OF_READER = auto()


@dataclass(frozen=True)
class Flipped:
    """Event: the bids were turned over, and showed who tries first."""

    bids: Mapping[Colour, Bid]
    bid_player: Colour
    tie_break: TieBreak


@dataclass(frozen=True)
class Scored:
    """Event: a seat took chips from the pot for its try, or paid some back."""

    seat: Colour
    bid: Bid | None
    """None for a seat that follows the Bid Player."""
    right: int
    """For a seat that follows, only the answers that nobody had given."""
    due: int
    """Chips earned, or below zero, owed."""
    moved: int
    """What the pot or the seat could really pay of that."""


Event = Flipped | Scored


class CardNotationFault(Reason):
    """Why some text cannot be read as a move of Four Real."""

    UNREADABLE = QT_TR_NOOP('{text} is not a Four Real move: write "red bids 2", "red finds 1 3" or "end"')
    BID = QT_TR_NOOP("{text} is not a bid: choose 1 to 4, or star")
    ANSWER_NUMBERS = QT_TR_NOOP("{text} must list answers from 1 to 4, once each and in rising order")


BIDS_BY_NOTATION = {str(bid): bid for bid in Bid}


def parse_move(text: str) -> Bids | Finds:
    parts = re.fullmatch(rf"({'|'.join(Colour)}) (bids|finds)(?: (.+))?", text)
    if not parts:
        raise MalformedMove(CardNotationFault.UNREADABLE, text=quoted(text))
    seat, rest = Colour(parts[1]), parts[3] or ""
    if parts[2] == "bids":
        if rest not in BIDS_BY_NOTATION:
            raise MalformedMove(CardNotationFault.BID, text=quoted(rest))
        return Bids(seat, BIDS_BY_NOTATION[rest])
    finds = Finds(seat, frozenset(index for index in range(ANSWERS) if str(index + 1) in rest))
    if str(finds) != text:
        raise MalformedMove(CardNotationFault.ANSWER_NUMBERS, text=quoted(text))
    return finds
