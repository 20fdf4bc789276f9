"""What lies on the table at one step. It holds no secret: a bid that is face down has no value."""

from dataclasses import dataclass
from enum import Enum, auto

from ...rules.four_real_moves import Bid
from ...rules.game import Colour


class CardFace(Enum):
    """What the card that is held up shows."""

    CATEGORY = auto()
    TOP_QUESTION = auto()
    BOTTOM_QUESTION = auto()


@dataclass(frozen=True)
class Holding:
    """One seat's things."""

    colour: Colour
    chips: int = 0
    has_star: bool = True
    has_bid: bool = False
    bid: Bid | None = None
    """Once it has been turned over."""
    is_lit: bool = False
    is_crowned: bool = False


@dataclass(frozen=True)
class Spread:
    """The whole table."""

    seats: tuple[Holding, ...]
    pot: int
    full_pot: int
    deck: int
    played: int = 0
    card: CardFace | None = None
    bid_player: Colour | None = None
    bids_are_held_up: bool = False
    """Large, over the board, while they are the news."""
    is_counted_off: bool = False
    """The game is over, and each seat's chips stand in one stack."""
