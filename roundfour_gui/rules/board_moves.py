"""The moves of the tower and the stand, their notation, and the events that playing one causes."""

import re
from dataclasses import dataclass

from .board import HOLES, Hole, Place, Ring
from .game import END, Colour
from .problems import QT_TR_NOOP, MalformedMove, Reason, quoted

CLOCKWISE, COUNTER_CLOCKWISE = 1, -1


@dataclass(frozen=True)
class Drop:
    """The move that puts a chip into a hole of the tower."""

    hole: Hole

    def __str__(self) -> str:
        return str(self.hole)


@dataclass(frozen=True)
class Turn:
    """The move that turns a ring of the tower by one hole."""

    ring: Ring
    direction: int = CLOCKWISE

    def __str__(self) -> str:
        return self.ring.name + ("+" if self.direction == CLOCKWISE else "-")


@dataclass(frozen=True)
class Slide:
    """The stand's only move: a chip goes in at the top of a ring."""

    ring: Ring

    def __str__(self) -> str:
        return self.ring.name


@dataclass(frozen=True)
class AgreeDraw:
    """The move by which all the players end the game with no winner."""

    def __str__(self) -> str:
        return END


Move = Drop | Turn | Slide | AgreeDraw


@dataclass(frozen=True)
class Dropped:
    """Event: a chip went into a hole of the tower, where it may have sunk or covered another."""

    hole: Hole
    colour: Colour
    sank: bool
    covered: Colour | None


@dataclass(frozen=True)
class Turned:
    """Event: a ring of the tower moved round by one hole."""

    ring: Ring
    direction: int


@dataclass(frozen=True)
class Fell:
    """A carried chip fell into the pocket under `hole`."""

    hole: Hole
    colour: Colour


@dataclass(frozen=True)
class Landed:
    """Event: a chip came to rest on the stand."""

    place: Place
    colour: Colour


@dataclass(frozen=True)
class Won:
    """Event: the game ended with a winner, by a line of four or by being closest to one."""

    winners: tuple[Colour, ...]
    spokes: tuple[int, ...] = ()


Event = Dropped | Turned | Fell | Landed | Won


class BoardNotationFault(Reason):
    """Why some text cannot be read as a move of the tower or of Stack."""

    UNREADABLE = QT_TR_NOOP("{text} is not a tower move: write a hole such as B7, a turn such as B+, or end")
    NOT_STACK = QT_TR_NOOP("{text} is not a Stack move: write a column from A to D, or end")
    NO_SUCH_HOLE = QT_TR_NOOP(
        "there is no hole {text}: spokes run from 1 to 16, and ring A has only the odd ones"
    )


_ALL_MOVES: tuple[Move, ...] = (
    *map(Drop, HOLES),
    *(Turn(ring, direction) for ring in Ring for direction in (CLOCKWISE, COUNTER_CLOCKWISE)),
    AgreeDraw(),
)
_BY_NOTATION = {str(move): move for move in _ALL_MOVES}


def parse_move(text: str) -> Move:
    if text in _BY_NOTATION:
        return _BY_NOTATION[text]
    if re.fullmatch(r"[A-D][0-9]{1,3}", text):
        raise MalformedMove(BoardNotationFault.NO_SUCH_HOLE, text=text)
    raise MalformedMove(BoardNotationFault.UNREADABLE, text=quoted(text))


def parse_stack_move(text: str) -> Move:
    if text in Ring.__members__:
        return Slide(Ring[text])
    if text == END:
        return AgreeDraw()
    raise MalformedMove(BoardNotationFault.NOT_STACK, text=quoted(text))
