"""What can be asked of a match of Tower or Stack, besides a move and another game."""

from dataclasses import dataclass
from enum import Enum, auto

from ...rules.board_games import BoardOptions
from ...rules.game import Colour
from ..actions import Action
from ..seats import Seat


class MatchAction(Action, Enum):
    """The actions that need no details."""

    UNDO = auto()
    """Back to the last turn of a person. At a table of computers, to the last turn."""
    REDO = auto()
    """With the computers' replies, so that it undoes one undo."""
    PLAY_FROM_HERE = auto()
    PAUSE = auto()
    """The computers wait."""
    CARRY_ON = auto()


@dataclass(frozen=True)
class LookAt(Action):
    """The position after so many moves, without changing the game."""

    moves: int


@dataclass(frozen=True)
class Reseat(Action):
    """Other players for the game as it stands. No view lists it."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class StartMatch(Action):
    """A new game. No view lists it."""

    seats: tuple[Seat, ...]
    options: BoardOptions
    starter: Colour | None = None
    keeps_score: bool = False
    keeps_draws: bool = False
