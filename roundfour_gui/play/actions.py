"""Who can ask something of a game, and the things that can be asked of more than one."""

from dataclasses import dataclass
from enum import Enum, auto

from ..rules.board_moves import Move
from ..rules.game import Colour
from ..rules.problems import QT_TR_NOOP, Reason


class Role(Enum):
    """Someone who acts and looks on without being a seat."""

    TABLE = auto()
    """Everyone round the shared screen. It may act for any person's seat, and sees no secret."""
    READER = auto()
    """Whoever reads a spoken card aloud, and so sees its answers early."""


Actor = Colour | Role


class Action:
    """Frozen data that asks for one change to a game."""


@dataclass(frozen=True)
class PlayMove(Action):
    """A move on the board. A computer's comes from its own seat."""

    move: Move


class Again(Action, Enum):
    """Another game between the same seats."""

    PLAY = auto()
    HARDER = auto()
    """After people have beaten a computer: each computer that lost goes up a level."""


class ActionRefusal(Reason):
    """Why any game may refuse an action."""

    NO_GAME = QT_TR_NOOP("no game has been started")
    NO_SUCH_ACTION = QT_TR_NOOP("this game has no such action")
    NOT_YOURS = QT_TR_NOOP("that is for someone else to do")
    NOT_NOW = QT_TR_NOOP("that cannot be done just now")
