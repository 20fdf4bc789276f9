"""A position as it stands on the unit, and its pose at rest."""

from dataclasses import dataclass
from functools import cached_property

from ...rules.board import LINES, Ring
from ...rules.board_moves import Event, Turned
from ...rules.game import Colour
from ...rules.outcome import Outcome
from ...rules.tower import Tower
from ..chips import Legs, stacked
from ..endings import near, spotlit
from ..frame import CENTRE, Pose, no_marks
from ..layout import Array
from ..marks import gathered
from . import chips, layout, marks


@dataclass(frozen=True, eq=False)
class Position:
    """A tower game placed in the scene: where each chip and ring is while nothing moves."""

    tower: Tower
    legs: Legs
    last_events: tuple[Event, ...] = ()
    last_mover: Colour | None = None

    @property
    def outcome(self) -> Outcome | None:
        return self.tower.outcome

    @property
    def last_turned(self) -> Ring | None:
        return next((event.ring for event in self.last_events if isinstance(event, Turned)), None)

    @cached_property
    def pose(self) -> Pose:
        rows = chips.standing(self.tower, self.legs)
        if not (self.outcome and self.outcome.winners):
            last = marks.last_move(self.last_events, self.last_mover) if self.last_mover else no_marks()
            return Pose(rows, marks=marks.at_rest(self.tower, self.legs, last))
        holes = [hole for spoke in self.outcome.spokes for hole in LINES[spoke]]
        won = [hole for hole in holes if self.tower.showing(hole) in self.outcome.winners]
        showing = stacked(
            chips.in_hole(hole, self.tower.mover, sunk=hole not in self.tower.top) for hole in won
        )
        pose = Pose(rows, marks=marks.at_rest(self.tower, self.legs, no_marks()))
        return spotlit(pose, near(rows, showing[:, CENTRE], 0.01), self.outcome.spokes)

    # What a turn or a drop leaves alone is worked out once, and not for every frame.

    @cached_property
    def one_taken(self) -> Pose:
        """While the mover's next chip is on its way."""
        rows = chips.standing(self.tower, self.legs, taken=self.tower.mover)
        return Pose(rows, marks=gathered([self._tray_lights, marks.hidden_chips(self.tower)]))

    @cached_property
    def _tray_lights(self) -> Array:
        return marks.tray_lights(self.tower, self.legs)

    @cached_property
    def _standing_without(self) -> list[Array]:
        return [chips.standing(self.tower, self.legs, without=ring) for ring in Ring]

    @cached_property
    def _carried(self) -> list[Array]:
        return [chips.carried_by(self.tower, ring) for ring in Ring]

    def carried_by(self, ring: Ring) -> Array:
        return self._carried[ring].copy()

    def turning(self, ring: Ring, angle: float, carried: Array | None = None) -> Pose:
        """One ring part of the way round. `carried` replaces its top chips, as they were before turning."""
        if carried is None:
            carried = self.carried_by(ring)
        hidden = marks.hidden_chips(self.tower, ring, angle / layout.click_angle(ring))
        return Pose(
            stacked([chips.turned(carried, angle), self._standing_without[ring]]),
            tuple(angle if other is ring else 0.0 for other in Ring),
            marks=gathered([self._tray_lights, hidden]),
        )
