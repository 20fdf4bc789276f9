"""The rules of the tower. Playing a move returns a new state and what happened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from .board import HOLES, LINES, Hole, Pockets, Ring
from .board_moves import (
    CLOCKWISE,
    COUNTER_CLOCKWISE,
    Drop,
    Dropped,
    Event,
    Fell,
    Move,
    Slide,
    Turn,
    Turned,
    Won,
    parse_move,
)
from .closest import Closeness, Lead, lead
from .game import Colour, SetupFault, Side, check_option_names, left_of, read_choice, read_switch
from .outcome import Ending, MoveRefusal, Outcome
from .problems import BadRecord, IllegalMove
from .record import Record

CHIPS_PER_TRAY = 25
QUIET_TURN_LIMIT = 32

Chips = Mapping[Hole, Colour]


class Turning(StrEnum):
    """The choice of which ways the rings may be turned."""

    CLOCKWISE = "clockwise"
    BOTH = "both"


class Tiebreak(StrEnum):
    """The choice of who wins when the game runs out with no line: nobody, or whoever is closest to one."""

    NONE = "none"
    CLOSEST = "closest"


@dataclass(frozen=True)
class TowerOptions:
    """The rules that are agreed before a game."""

    pockets: Pockets = Pockets.FULL
    turning: Turning = Turning.CLOCKWISE
    partners: bool = False
    """Seats that face each other are one side."""
    tiebreak: Tiebreak = Tiebreak.NONE

    @classmethod
    def read(cls, options: Mapping[str, object]) -> "TowerOptions":
        check_option_names(options, "pockets", "turning", "partners", "tiebreak")
        return cls(
            read_choice(options, "pockets", cls.pockets),
            read_choice(options, "turning", cls.turning),
            read_switch(options, "partners"),
            read_choice(options, "tiebreak", cls.tiebreak),
        )

    def written(self) -> dict[str, object]:
        """For a record. House rules that are off are left out, since Showdown's records may not name them."""
        options: dict[str, object] = {"pockets": self.pockets, "turning": self.turning}
        if self.partners:
            options["partners"] = True
        if self.closest_wins:
            options["tiebreak"] = self.tiebreak
        return options

    @property
    def closest_wins(self) -> bool:
        return self.tiebreak is Tiebreak.CLOSEST

    @property
    def places(self) -> int:
        """How many chips a full tower holds."""
        return len(HOLES) + len(self.pockets.holes)

    def can_fill(self, trays: int) -> bool:
        return trays * CHIPS_PER_TRAY >= self.places

    @property
    def directions(self) -> tuple[int, ...]:
        return (CLOCKWISE, COUNTER_CLOCKWISE) if self.turning is Turning.BOTH else (CLOCKWISE,)


class TowerPlayed(NamedTuple):
    """The game after a move, and the events that the move caused."""

    state: "Tower"
    events: tuple[Event, ...]


def _no_chips() -> Chips:
    return MappingProxyType({})


@dataclass(frozen=True)
class Tower:
    """A game at one moment: the chips on top, the chips that have sunk, and whose turn it is."""

    players: tuple[Colour, ...]
    mover: Colour
    options: TowerOptions
    top: Chips = field(default_factory=_no_chips)
    sunk: Chips = field(default_factory=_no_chips)
    quiet_turns: int = 0
    outcome: Outcome | None = None

    game: ClassVar[str] = "tower"
    parse = staticmethod(parse_move)

    @classmethod
    def new(cls, players: tuple[Colour, ...], options: TowerOptions | None = None) -> "Tower":
        if options and options.partners and len(players) != 4:
            raise BadRecord(SetupFault.PARTNERS, count=len(players))
        return cls(players, players[0], options or TowerOptions())

    @property
    def to_move(self) -> Colour | None:
        return None if self.outcome else self.mover

    @property
    def is_empty(self) -> bool:
        return not (self.top or self.sunk)

    @property
    def sides(self) -> tuple[Side, ...]:
        """In the order of their first turns."""
        if self.options.partners:
            return self.players[::2], self.players[1::2]
        return tuple((seat,) for seat in self.players)

    def side_of(self, seat: Colour) -> Side:
        return next(side for side in self.sides if seat in side)

    def lines_showing(self, side: Side, chips: int) -> tuple[int, ...]:
        """The spokes that show exactly so many of the side's chips."""
        return tuple(
            spoke
            for spoke, line in LINES.items()
            if sum(self.showing(hole) in side for hole in line) == chips
        )

    def closeness(self, side: Side) -> Closeness:
        return Closeness(*(len(self.lines_showing(side, chips)) for chips in (3, 2, 1)))

    @property
    def lead(self) -> Lead | None:
        """Who would win by the rule `closest` if the game ran out now. None if every side is equal."""
        return lead({side: self.closeness(side) for side in self.sides})

    @property
    def moves_to_end(self) -> int:
        """The fewest that could end the game with no line, by filling the board or using up the turns."""
        drops, turns = (
            self.options.places - len(self.top) - len(self.sunk),
            QUIET_TURN_LIMIT - self.quiet_turns,
        )
        return min(drops, turns) if self.options.can_fill(len(self.players)) else turns

    def tray(self, colour: Colour) -> int:
        return CHIPS_PER_TRAY - [*self.top.values(), *self.sunk.values()].count(colour)

    def showing(self, hole: Hole) -> Colour | None:
        return self.top.get(hole) or self.sunk.get(hole)

    def has_empty_pocket(self, hole: Hole) -> bool:
        return hole in self.options.pockets.holes and hole not in self.sunk

    def refusal(self, move: Move) -> IllegalMove | None:
        """Why the move cannot be played, or None if it can."""
        if self.outcome:
            return IllegalMove(MoveRefusal.GAME_OVER)
        if isinstance(move, Slide):
            return IllegalMove(MoveRefusal.OTHER_GAME, move=move)
        if isinstance(move, Drop) and not self.tray(self.mover):
            return IllegalMove(MoveRefusal.TRAY_EMPTY, colour=self.mover)
        if isinstance(move, Drop) and move.hole in self.top:
            return IllegalMove(MoveRefusal.HOLE_FULL, hole=move.hole)
        if isinstance(move, Turn) and move.direction not in self.options.directions:
            return IllegalMove(MoveRefusal.CLOCKWISE_ONLY)
        return None

    def legal_moves(self) -> tuple[Move, ...]:
        """Every drop and turn. Agreeing a draw is always possible and is not listed."""
        turns = (Turn(ring, direction) for ring in Ring for direction in self.options.directions)
        moves: tuple[Move, ...] = (*map(Drop, HOLES), *turns)
        return tuple(move for move in moves if not self.refusal(move))

    def play(self, move: Move) -> TowerPlayed:
        if refusal := self.refusal(move):
            raise refusal
        if not isinstance(move, Drop | Turn):
            return TowerPlayed(replace(self, outcome=Outcome(Ending.AGREED)), ())
        moved, events = self._drop(move.hole) if isinstance(move, Drop) else self._turn(move)
        outcome = moved._outcome()
        if outcome and outcome.winners:
            events += (Won(outcome.winners, outcome.spokes),)
        return TowerPlayed(replace(moved, mover=left_of(self.players, self.mover), outcome=outcome), events)

    def after(self, move: str) -> "Tower":
        return self.play(parse_move(move)).state

    def summary(self) -> dict[str, object]:
        return {
            "top": {str(hole): colour for hole, colour in sorted(self.top.items())},
            "sunk": {str(hole): colour for hole, colour in sorted(self.sunk.items())},
            "to_move": self.to_move,
            "legal": [str(move) for move in self.legal_moves()],
            "over": self.outcome is not None,
            "winners": list(self.outcome.winners) if self.outcome else [],
        }

    def _drop(self, hole: Hole) -> TowerPlayed:
        sinks = self.has_empty_pocket(hole)
        top, sunk = dict(self.top), dict(self.sunk)
        (sunk if sinks else top)[hole] = self.mover
        return TowerPlayed(self._with(top, sunk, 0), (Dropped(hole, self.mover, sinks, self.sunk.get(hole)),))

    def _turn(self, turn: Turn) -> TowerPlayed:
        carried = {
            hole.turned(turn.direction) if hole.ring is turn.ring else hole: colour
            for hole, colour in self.top.items()
        }
        fallen = {hole: colour for hole, colour in sorted(carried.items()) if self.has_empty_pocket(hole)}
        top = {hole: colour for hole, colour in carried.items() if hole not in fallen}
        events: tuple[Event, ...] = (
            Turned(turn.ring, turn.direction),
            *(Fell(*chip) for chip in fallen.items()),
        )
        return TowerPlayed(self._with(top, {**self.sunk, **fallen}, self.quiet_turns + 1), events)

    def _with(self, top: Chips, sunk: Chips, quiet_turns: int) -> "Tower":
        return replace(self, top=MappingProxyType(top), sunk=MappingProxyType(sunk), quiet_turns=quiet_turns)

    def _outcome(self) -> Outcome | None:
        """Judges the board while `mover` is still the seat that has just moved."""
        if lined_up := [side for side in self.sides if self.lines_showing(side, 4)]:
            movers = self.side_of(self.mover)
            return self._win(Ending.LINE, [movers] if movers in lined_up else lined_up, 4)
        if len(self.top) < len(HOLES) and self.quiet_turns < QUIET_TURN_LIMIT:
            return None
        ending = Ending.BOARD_FULL if len(self.top) == len(HOLES) else Ending.NO_DROPS
        if self.options.closest_wins and (closest := self.lead):
            return replace(self._win(ending, closest.sides, closest.chips), closest=closest)
        return Outcome(ending)

    def _win(self, ending: Ending, sides: Sequence[Side], chips: int) -> Outcome:
        winners = tuple(seat for seat in self.players if self.side_of(seat) in sides)
        spokes = {spoke for side in sides for spoke in self.lines_showing(side, chips)}
        return Outcome(ending, winners, tuple(sorted(spokes)))


def start_of(record: Record) -> Tower:
    return Tower.new(record.players, TowerOptions.read(record.options))
