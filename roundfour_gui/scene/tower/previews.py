"""What a move would do, shown before it is made."""

import math
from dataclasses import replace

import numpy as np

from ...rules.board import LINES, Hole, Ring
from ...rules.board_moves import CLOCKWISE, Drop, Turn
from ...rules.game import Colour
from ...rules.tower import Tower
from .. import palette
from ..chips import chip_at, paint_index, stacked
from ..frame import GLOW, HEIGHT, MARK_BEARING, OPACITY, Overlay, Pose, Shape, no_chips
from ..layout import CHIP_HEIGHT, Array, point, shortest_turn
from ..marks import Advice, gathered, mark
from ..pointer.gestures import Referee
from . import chips, layout, marks
from .gestures import ChipDrag, RingDrag
from .position import Position


def ghost(tower: Tower, hole: Hole, referee: Referee) -> Array:
    """The mover's chip where it would land, or no chip if it cannot."""
    if referee(Drop(hole)):
        return no_chips()
    row = chips.in_hole(hole, tower.mover, sunk=tower.has_empty_pocket(hole))
    row[OPACITY], row[GLOW] = 0.7, 0.6
    return stacked([row])


def pointing_at(position: Position, ring: Ring, hole: Hole | None, referee: Referee) -> Overlay:
    """A ghost chip where one can drop; elsewhere on a ring, arrows to say that it can be turned."""
    tower = position.tower
    if hole and len(ghosts := ghost(tower, hole, referee)):
        return Overlay(ghosts, gathered([marks.round_hole(Shape.HALO, hole, palette.WHITE)]))
    if ring is position.last_turned or referee(Turn(ring)):
        return Overlay()
    ways = tower.options.directions
    return Overlay(
        marks=gathered(
            marks.arrows(ring, direction, palette.WHITE)[index :: len(ways)]
            for index, direction in enumerate(ways)
        )
    )


def keyboard_cursor(tower: Tower, hole: Hole, referee: Referee) -> Overlay:
    return Overlay(ghost(tower, hole, referee), gathered([marks.round_hole(Shape.HALO, hole, palette.FOCUS)]))


def ring_in_hand(position: Position, drag: RingDrag) -> Pose:
    """The ring follows the pointer. Chips that will fall light up, and so do their pockets."""
    tower, ring = position.tower, drag.ring
    if drag.refusal:
        return position.turning(ring, drag.angle)
    arrivals = {
        hole.turned(drag.turn.direction): colour for hole, colour in tower.top.items() if hole.ring is ring
    }
    carried = position.carried_by(ring)
    carried[:, GLOW] = 0.7 * np.array([tower.has_empty_pocket(hole) for hole in arrivals])
    pose = position.turning(ring, drag.angle, carried)

    pockets = [
        marks.round_hole(Shape.DASHES, hole, palette.CHIP[colour])
        for hole, colour in arrivals.items()
        if tower.has_empty_pocket(hole)
    ]
    ink = palette.CHIP[tower.mover] if drag.will_turn else palette.WHITE
    # These gaps pass between the lines, where they hide no pocket.
    behind = layout.click_angle(ring) if drag.turn.direction == CLOCKWISE else 0
    arrows = marks.arrows(ring, drag.turn.direction, ink, drag.angle - behind)
    return replace(pose, marks=gathered([pose.marks, arrows, *pockets]))


def held_chip(tower: Tower, drag: ChipDrag, viewer_bearing: float) -> Array:
    return chip_at(drag.centre, tower.mover, viewer_bearing)


def chip_in_hand(
    position: Position, drag: ChipDrag, viewer_bearing: float, referee: Referee
) -> tuple[Pose, Overlay]:
    tower = position.tower
    pose = replace(position.pose, chips=position.one_taken.chips)
    aim = Overlay()
    if drag.hole and not referee(Drop(drag.hole)):
        aim = pointing_at(position, drag.hole.ring, drag.hole, referee)
    return pose, replace(aim, ghosts=stacked([aim.ghosts, held_chip(tower, drag, viewer_bearing)]))


def warned(tower: Tower, advice: Advice, viewer_bearing: float) -> Overlay:
    """A sign on the hole where a line would be finished. For a turn, it has an arrow on each side."""
    move, colour = advice.move, palette.CHIP[advice.seat]
    if isinstance(move, Drop):
        return Overlay(marks=gathered([_sign(move.hole, advice.seat, viewer_bearing)]))
    assert isinstance(move, Turn)
    outcome = replace(tower, mover=advice.seat).play(move).state.outcome
    nearest = min(LINES, key=lambda spoke: abs(shortest_turn(layout.spoke_bearing(spoke) - viewer_bearing)))
    spokes = outcome.spokes if outcome and outcome.spokes else (nearest,)
    signs = [_sign(Hole(move.ring, spoke), advice.seat, viewer_bearing) for spoke in spokes]
    arrows = [
        marks.arrow(move.ring, layout.spoke_bearing(spoke) + side, move.direction, colour)
        for spoke in spokes
        for side in np.array([-0.5, 0.5]) * layout.click_angle(move.ring)
    ]
    return Overlay(marks=gathered([*arrows, *signs]))


def _sign(hole: Hole, seat: Colour, viewer_bearing: float) -> Array:
    """Clear of any chip in the hole, and the right way up for the viewer."""
    centre = layout.hole_mouth(hole)
    centre[HEIGHT] = max(centre[HEIGHT], layout.chip_level(hole.ring, sunk=False) + CHIP_HEIGHT / 2)
    row = mark(Shape.SIGN, centre, 0.8, palette.CHIP[seat], (paint_index(seat), 0.95))
    row[MARK_BEARING] = viewer_bearing + math.pi
    return row


def advised(tower: Tower, advice: Advice) -> Overlay:
    """A lit hole with a ghost in it, or a lit ring with arrows."""
    move, light = advice.move, palette.PLAY_HERE
    if isinstance(move, Turn):
        radii = layout.inner_radius(move.ring) + layout.RING_FLARE, layout.outer_radius(move.ring) + 0.08
        band = mark(Shape.BAND, point(0, 0, layout.ring_height(move.ring)), radii[1], light, radii)
        return Overlay(marks=gathered([band, marks.arrows(move.ring, move.direction, palette.WHITE)]))
    assert isinstance(move, Drop)
    lit = mark(Shape.GLOW, layout.hole_mouth(move.hole), 1.1, light)
    dashes = marks.round_hole(Shape.DASHES, move.hole, light)
    as_theirs = replace(tower, mover=advice.seat)
    ghosts = no_chips() if tower.showing(move.hole) else ghost(as_theirs, move.hole, as_theirs.refusal)
    return Overlay(ghosts, gathered([lit, dashes]))
