"""Turns presses, drags and releases into requests to the host. Nothing here changes the game."""

from ...rules.board import HOLES
from ...rules.board_moves import Drop, Turn
from ...rules.outcome import MoveRefusal
from ...rules.problems import IllegalMove
from ..camera import Camera, Pixel
from ..pointer.gestures import Gesture, Orbit, Press, Referee
from ..pointer.picking import OnLever, OnRing, OnTray
from ..pointer.requests import LEVER_FAR_ENOUGH, Nudge, PullLever, Request
from . import layout
from .gestures import ChipDrag, LeverDrag, RingDrag, Sweep
from .position import Position

_NOTICED_PUSH = 0.2
"""In clicks. A smaller slip the wrong way is not worth a message."""


def begun(press: Press, camera: Camera, position: Position, referee: Referee) -> Gesture | Request:
    """The drag that a press has grown into, or why there is none."""
    match press.target:
        case OnRing(ring, _, grip):
            return RingDrag(ring, Sweep.start(grip))
        case OnLever():
            handle = camera.ray(press.pixel).at_height(layout.LEVER_HEIGHT)
            return LeverDrag(Sweep.start(layout.knob_position(0) if handle is None else handle))
        case OnTray(leg):
            return tray_refusal(leg, position, referee) or ChipDrag.at(camera, press.pixel)
        case None:
            return Orbit(camera.viewpoint, press.pixel)


def tray_refusal(leg: int, position: Position, referee: Referee) -> Request | None:
    refusal = referee(Drop(HOLES[0]))
    if refusal and refusal.reason is not MoveRefusal.HOLE_FULL:
        return refusal
    return None if position.legs[leg] is position.tower.mover else Nudge.NOT_YOUR_TRAY


def dragged(gesture: Gesture, camera: Camera, pixel: Pixel, referee: Referee) -> Gesture:
    match gesture:
        case RingDrag():
            return gesture.to(camera, pixel, referee)
        case LeverDrag(sweep):
            return LeverDrag(sweep.to(camera, pixel))
        case ChipDrag():
            return ChipDrag.at(camera, pixel)
        case _:
            return gesture


def resistance(gesture: Gesture | None) -> IllegalMove | None:
    """Why the ring in hand will not go the way that it is being pushed."""
    return gesture.refusal if isinstance(gesture, RingDrag) and gesture.pushed > _NOTICED_PUSH else None


def released(gesture: Gesture, position: Position, referee: Referee) -> Request | None:
    match gesture:
        case Press(repeated=True):
            return None
        case Press(_, OnRing(ring, hole, _)):
            return Drop(hole) if hole else referee(Turn(ring)) or Nudge.RING_NEEDS_DRAG
        case Press(_, OnTray(leg)):
            return tray_refusal(leg, position, referee) or Nudge.CHIP_NEEDS_HOLE
        case Press(_, OnLever()):
            return PullLever()
        case RingDrag():
            return gesture.turn if gesture.will_turn else resistance(gesture) or Nudge.RING_NOT_FAR_ENOUGH
        case ChipDrag(_, hole):
            return Drop(hole) if hole else Nudge.CHIP_NEEDS_HOLE
        case LeverDrag():
            return PullLever() if gesture.opened > LEVER_FAR_ENOUGH else Nudge.LEVER_NOT_FAR_ENOUGH
        case _:
            return None
