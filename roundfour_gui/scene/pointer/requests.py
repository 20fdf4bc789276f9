"""What a gesture or a key asks of the game on the board."""

from dataclasses import dataclass
from enum import Enum, auto

from ...rules.board_moves import Move
from ...rules.problems import IllegalMove

LEVER_FAR_ENOUGH = 0.6


@dataclass(frozen=True)
class PullLever:
    """A request to pour out the chips and start again."""


class Nudge(Enum):
    """A gesture that came to nothing, and deserves a word about why."""

    NOT_YOUR_TRAY = auto()
    CHIP_NEEDS_HOLE = auto()
    CHIP_NEEDS_RING = auto()
    RING_NEEDS_DRAG = auto()
    RING_NOT_FAR_ENOUGH = auto()
    LEVER_NOT_FAR_ENOUGH = auto()
    PUSH_ALONG_THE_RING = auto()


Request = Move | PullLever | Nudge | IllegalMove
