"""The rules of Stack: four rings stand side by side, and chips pile up in them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from .board import LEVELS, STAND_LINES, Place, Ring
from .board_moves import AgreeDraw, Event, Landed, Move, Slide, Won, parse_stack_move
from .game import Colour, Side, check_option_names, left_of
from .outcome import Ending, MoveRefusal, Outcome
from .problems import IllegalMove
from .record import Record

PLACES = len(Ring) * LEVELS


@dataclass(frozen=True)
class StackOptions:
    """There are none."""

    @classmethod
    def read(cls, options: Mapping[str, object]) -> "StackOptions":
        check_option_names(options)
        return cls()

    def written(self) -> dict[str, object]:
        return {}


class StackPlayed(NamedTuple):
    """The game after a move, and the events that the move caused."""

    state: "Stack"
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Stack:
    """A game at one moment: the chips in each ring, and whose turn it is."""

    players: tuple[Colour, ...]
    mover: Colour
    rings: tuple[tuple[Colour, ...], ...] = ((),) * len(Ring)
    """Each from the bottom."""
    outcome: Outcome | None = None

    game: ClassVar[str] = "stack"
    options: ClassVar[StackOptions] = StackOptions()
    parse = staticmethod(parse_stack_move)

    @classmethod
    def new(cls, players: tuple[Colour, ...], _options: StackOptions | None = None) -> "Stack":
        return cls(players, players[0])

    @property
    def to_move(self) -> Colour | None:
        return None if self.outcome else self.mover

    @property
    def is_empty(self) -> bool:
        return not any(self.rings)

    @property
    def chips(self) -> dict[Place, Colour]:
        return {Place(ring, level): colour for ring in Ring for level, colour in enumerate(self.rings[ring])}

    @property
    def lines(self) -> list[tuple[Place, ...]]:
        """Every four in a row."""
        chips = self.chips
        return [line for line in STAND_LINES if line[0] in chips and len(set(map(chips.get, line))) == 1]

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(map(self.side_of, self.players))

    def side_of(self, seat: Colour) -> Side:
        """Stack has no partners."""
        return (seat,)

    def tray(self, colour: Colour) -> int:
        """Each seat has just enough to fill the stand."""
        return PLACES // len(self.players) - sum(ring.count(colour) for ring in self.rings)

    def landing(self, ring: Ring) -> Place:
        return Place(ring, len(self.rings[ring]))

    def refusal(self, move: Move) -> IllegalMove | None:
        if self.outcome:
            return IllegalMove(MoveRefusal.GAME_OVER)
        if not isinstance(move, Slide | AgreeDraw):
            return IllegalMove(MoveRefusal.OTHER_GAME, move=move)
        if isinstance(move, Slide) and len(self.rings[move.ring]) == LEVELS:
            return IllegalMove(MoveRefusal.RING_FULL, ring=move.ring.name)
        return None

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in map(Slide, Ring) if not self.refusal(move))

    def play(self, move: Move) -> StackPlayed:
        if refusal := self.refusal(move):
            raise refusal
        if not isinstance(move, Slide):
            return StackPlayed(replace(self, outcome=Outcome(Ending.AGREED)), ())
        landed = Landed(self.landing(move.ring), self.mover)
        rings = list(self.rings)
        rings[move.ring] += (self.mover,)
        state = Stack(self.players, left_of(self.players, self.mover), tuple(rings))
        if state.lines:
            winners = (self.mover,)
            return StackPlayed(replace(state, outcome=Outcome(Ending.LINE, winners)), (landed, Won(winners)))
        full = sum(map(len, rings)) == PLACES
        return StackPlayed(replace(state, outcome=Outcome(Ending.BOARD_FULL)) if full else state, (landed,))

    def after(self, move: str) -> "Stack":
        return self.play(parse_stack_move(move)).state

    def summary(self) -> dict[str, object]:
        return {
            "rings": {ring.name: list(self.rings[ring]) for ring in Ring},
            "to_move": self.to_move,
            "legal": [str(move) for move in self.legal_moves()],
            "over": self.outcome is not None,
            "winners": list(self.outcome.winners) if self.outcome else [],
        }


def start_of(record: Record) -> Stack:
    return Stack.new(record.players, StackOptions.read(record.options))
