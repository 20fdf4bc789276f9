"""What a move does to the rows of the stand."""

from ...rules.board import STAND_LINES, Place
from ...rules.board_moves import Move, Slide
from ...rules.game import Colour
from ...rules.stack import Stack
from ..threats import rivals
from .findings import Deed, Effect, Motive, Purpose


def deed(stack: Stack, move: Move) -> Deed:
    row, line = max(_open_rows(stack, move, stack.mover), default=(-1, ()))
    if row < 1:
        return Deed(Effect.NOTHING)
    return Deed(Effect.ADDS, row=row + 1, slope=(line[1].ring - line[0].ring, line[1].level - line[0].level))


def gain(stack: Stack, move: Move) -> Motive | None:
    """Of a move that forces nothing."""
    theirs = {seat: max(_open_rows(stack, move, seat), default=(0, ()))[0] for seat in rivals(stack)}
    rival = max(theirs, key=theirs.__getitem__)
    if theirs[rival] >= 2:
        return Motive(Purpose.SPOILS, rival, theirs[rival])
    return Motive(Purpose.BUILDS) if deed(stack, move).row else None


def _open_rows(stack: Stack, move: Move, seat: Colour) -> list[tuple[int, tuple[Place, ...]]]:
    """The rows through the landing place that hold no other colour, each with the seat's chips in it."""
    assert isinstance(move, Slide)
    place, chips = stack.landing(move.ring), stack.chips
    return [
        (sum(each in chips for each in line), line)
        for line in STAND_LINES
        if place in line and set(map(chips.get, line)) <= {seat, None}
    ]
