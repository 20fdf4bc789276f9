"""How a game on the tower or the stand ends, and why one refuses a move."""

from dataclasses import dataclass
from enum import Enum, auto

from .closest import Lead
from .game import Colour
from .problems import QT_TR_NOOP, Reason


class MoveRefusal(Reason):
    """Why the tower or the stand does not allow a move."""

    GAME_OVER = QT_TR_NOOP("the game is over")
    HOLE_FULL = QT_TR_NOOP("hole {hole} is full")
    TRAY_EMPTY = QT_TR_NOOP("{colour} has no chips left and can only turn")
    CLOCKWISE_ONLY = QT_TR_NOOP('rings turn clockwise only, unless option "turning" is "both"')
    RING_FULL = QT_TR_NOOP("column {ring} is full")
    OTHER_GAME = QT_TR_NOOP("{move} is a move of another game")


class Ending(Enum):
    """What brought a game on the tower or the stand to its end."""

    LINE = auto()
    BOARD_FULL = auto()
    NO_DROPS = auto()
    AGREED = auto()


@dataclass(frozen=True)
class Outcome:
    """The result of a finished game: how it ended, and who won, if anyone."""

    ending: Ending
    winners: tuple[Colour, ...] = ()
    spokes: tuple[int, ...] = ()
    """The tower's winning lines, or those that made the winners closest."""
    closest: Lead | None = None
    """Set if nobody had a line, and the house rule `closest` chose the winners."""
