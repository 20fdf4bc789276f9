"""Each seat's loose pieces: its bid chip, its Star and the crown."""

import math
from collections.abc import Iterator

import numpy as np

from ...rules.game import Colour
from .. import easing, palette
from ..layout import CHIP_HEIGHT
from ..pieces import Piece, as_point
from . import layout, models
from .coins import stack_scale
from .layout import BID_RADIUS, BID_THICKNESS, Bay
from .spread import Holding, Spread
from .timing import MOST_STACKED, Beat, Instant

_SHADER = "quiz_board/piece.frag"
_FROM_THE_HAND = np.array([0, 2.2, 5.5])
_LEANING = math.radians(58)
_HELD_UP, _WINNER_HELD_UP = 1.55, 2.1
"""Scales."""


def _mixed(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def seat_pieces(now: Instant, facing: float) -> Iterator[Piece]:
    """`facing` is the tilt at which a thing faces the room."""
    before = {seat.colour: seat for seat in now.before.seats}
    for seat, bay in layout.placed(now.after.seats):
        was = before.get(seat.colour, seat)
        yield from _bid(now, was, seat, bay, facing)
        yield _star(bay, now.share(Beat.SPOTLIGHT, 0.9, -0.4) if was.has_star else 1, spent=not seat.has_star)
        if seat.is_crowned and now.after.is_counted_off and (share := now.share(Beat.WIN, 0.7)):
            yield _crown(now.after, seat, bay, share)


def _bid(now: Instant, was: Holding, seat: Holding, bay: Bay, facing: float) -> Iterator[Piece]:
    if was.has_bid and (not seat.has_bid or Beat.DEAL in now.timing.beats):
        # A turned bid stays until the chips move, since it explains them.
        leaves = next((beat for beat in (Beat.CHIPS, Beat.VERDICT) if beat in now.timing.beats), None)
        gone = now.share(leaves, 0.3) if leaves else now.opening(0.3)
        if gone < 1:
            old = _standing(seat.colour, was, bay) if was.bid else _face_down(seat.colour, bay)
            yield _slid(old, easing.smooth(gone))
            return
    if not seat.has_bid:
        return
    if seat.bid:
        yield from _turned(now, seat, bay, facing)
    elif Beat.DEAL in now.timing.beats:
        # A computer bids at once, but is seen to look at the card first.
        if share := now.share(Beat.DEAL, 0.3, 0.5):
            yield _slid(_face_down(seat.colour, bay), 1 - easing.slowing(share))
    else:
        yield _slid(_face_down(seat.colour, bay), 0 if was.has_bid else 1 - easing.slowing(now.opening(0.25)))


def _face_down(colour: Colour, bay: Bay) -> Piece:
    centre = bay.bid + np.array([0, BID_THICKNESS / 2 + 0.02, 0])
    return Piece(models.bid_chip, (colour, None), _SHADER, tilt=math.pi, shift=as_point(centre))


def _standing(colour: Colour, seat: Holding, bay: Bay) -> Piece:
    centre = bay.bid + np.array([0, BID_RADIUS * math.sin(_LEANING) + 0.05, 0])
    return Piece(models.bid_chip, (colour, seat.bid), _SHADER, tilt=_LEANING, shift=as_point(centre))


def _slid(piece: Piece, away: float) -> Piece:
    """Towards its owner's hand, where it vanishes."""
    if not away:
        return piece
    size, way = min(3 * (1 - away), 1), _FROM_THE_HAND * (away, math.sqrt(away), away)
    return piece._replace(size=(size, size, size), shift=as_point(piece.shift + way))


def _turned(now: Instant, seat: Holding, bay: Bay, facing: float) -> Iterator[Piece]:
    flipped, lit = easing.smooth(now.share(Beat.FLIP, 0.7)), easing.smooth(now.share(Beat.SPOTLIGHT, 0.5))
    down, standing = _face_down(seat.colour, bay), _standing(seat.colour, seat, bay)
    if not flipped:
        yield down
        return
    low, raised = down, flipped
    if Beat.FLIP not in now.timing.beats:
        low = standing
        raised = _mixed(
            now.before.bids_are_held_up, now.after.bids_are_held_up, easing.smooth(now.opening(0.5))
        )
    elif not now.after.bids_are_held_up:
        yield standing._replace(tilt=_mixed(down.tilt, standing.tilt, flipped))
        return
    has_won = seat.colour is now.after.bid_player
    size = _mixed(1, _mixed(_HELD_UP, _WINNER_HELD_UP if has_won else 0.9 * _HELD_UP, lit), raised)
    high = bay.middle + np.array([0, 3.4 + 0.3 * lit * has_won, 0.9])
    chip = standing._replace(
        size=(size, size, size),
        tilt=_mixed(low.tilt, facing, raised),
        shift=as_point(low.shift + (high - low.shift) * raised),
        uniforms=(("dimmed", 0 if has_won else 0.45 * lit),),
    )
    yield chip
    if has_won and lit:
        rays = size * lit * _mixed(0.85, 1, raised)
        yield chip._replace(model=models.halo, of=(), size=(rays, rays, rays))


def _star(bay: Bay, share: float, *, spent: bool) -> Piece:
    """When it is played it leaps out in front of the bids, and falls back flat and grey."""
    fallen = easing.smooth(share) if spent else 0
    leap = math.sin(math.pi * fallen)
    height = _mixed(layout.STAR_RADIUS + 0.25, 0.3, fallen) + 8 * leap
    size = 1 + 1.6 * leap
    return Piece(
        models.star,
        (models.SPENT if fallen > 0.7 else palette.GOLD,),
        _SHADER,
        size=(size, size, size),
        tilt=_mixed(_LEANING, -math.tau, fallen),
        shift=as_point(bay.star + np.array([0, height, 4 * leap])),
    )


def _crown(spread: Spread, seat: Holding, bay: Bay, share: float) -> Piece:
    scale = stack_scale(spread)
    height = min(seat.chips, MOST_STACKED) * CHIP_HEIGHT * scale + 3 * (1 - easing.bouncing(share))
    size = 1.15 * max(scale, 1.2)
    return Piece(
        models.crown, (), _SHADER, size=(size, size, size), shift=as_point(bay.bid + np.array([0, height, 0]))
    )
