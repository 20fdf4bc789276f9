"""The scoring chips: in the heap, in each seat's piles, on their way between, and counted off at the end."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from ...rules.game import Colour
from .. import easing
from ..chips import COIN, stacked
from ..frame import (
    CENTRE,
    CHIP_FIELDS,
    HEADING,
    HEIGHT,
    MARK_FIELDS,
    MARK_OPACITY,
    MARK_REACH,
    MARK_SHAPE,
    OPACITY,
    PAINT,
    SCALE,
    SHADOW_TO,
    TILT,
    YAW,
    Shape,
)
from ..layout import CHIP_HEIGHT, CHIP_RADIUS, Array, point
from . import layout
from .layout import FELT, Bay
from .spread import Spread
from .timing import FLIGHT, HOP, MOST_STACKED, Beat, Instant, counting_step

_HEAP_RINGS = ((0, 5, 0.8), (0, 11, 1.75), (1, 2, 0.46), (1, 9, 1.4), (2, 1, 0), (2, 7, 1.08))
_HEAP_TOP = ((3, 5, 0.8), (4, 3, 0.54), (5, 2, 0.46), (6, 1, 0))
"""Each ring's level, chips and radius, in the order that they are laid."""
_PILE = 8
_TALLEST_STACK, _LARGEST_SCALE = 7.0, 1.7


class Coins(NamedTuple):
    """Where they all are, and what the counts read. A chip on its way counts for nobody."""

    rows: Array
    moving: int
    """So many of the first rows take part in the change."""
    held: dict[Colour, int]
    pot: int


def _rows(centres: Array) -> Array:
    rows = np.zeros((len(centres), sum(CHIP_FIELDS)))
    rows[:, CENTRE], rows[:, SCALE], rows[:, OPACITY], rows[:, PAINT] = centres, 1, 1, COIN
    rows[:, YAW] = math.pi + 0.5 * np.sin(5.1 * np.arange(len(rows)))
    return rows


@cache
def _heap() -> Array:
    places = [
        point(radius, math.tau * index / count + 1.3 * level, FELT + (level + 0.6) * (CHIP_HEIGHT + 0.03))
        for level, count, radius in (*_HEAP_RINGS, *_HEAP_TOP)
        for index in range(count)
    ]
    rows, dice = _rows(np.array(places)), np.random.default_rng(1)
    rows[:, TILT] = dice.uniform(0.03, 0.2, len(rows))
    rows[:, HEADING] = np.arctan2(rows[:, 0], -rows[:, 2]) + math.pi + dice.normal(0, 0.8, len(rows))
    return rows


@cache
def _piles(bay: Bay) -> Array:
    """Stacked by hand, so never quite straight."""
    nudges = 0.025 * np.sin(np.outer(np.arange(MOST_STACKED), (12.9, 0, 7.3)))
    places = [
        bay.pile(index // _PILE) + np.array([0, (index % _PILE + 0.5) * CHIP_HEIGHT, 0])
        for index in range(MOST_STACKED)
    ]
    return _rows(np.array(places) + nudges)


def _heaped(pot: int, spread: Spread) -> int:
    """A pot that is larger than the box's is shown in proportion."""
    return math.ceil(pot * min(len(_heap()) / spread.full_pot, 1))


def _last(rows: Array, count: int) -> Array:
    row: Array = rows[min(max(count, 1), len(rows)) - 1]
    return row


def _on_an_arc(start: Array, end: Array, shares: Array, height: float) -> Array:
    rows: Array = start + (end - start) * easing.smooth(shares)[:, None]
    rows[:, HEIGHT] += height * np.sin(math.pi * shares)
    return rows


def stack_scale(spread: Spread) -> float:
    """Of the chips when they are counted off."""
    most = min(max(seat.chips for seat in spread.seats), MOST_STACKED)
    return min(_TALLEST_STACK / CHIP_HEIGHT / max(most, 1), _LARGEST_SCALE)


def coins(now: Instant) -> Coins:
    return _counted_off(now) if now.after.is_counted_off else _in_play(now)


def _in_play(now: Instant) -> Coins:
    spread, flights = now.after, now.timing.flights
    bays = {seat.colour: bay for seat, bay in layout.placed(spread.seats)}
    held, pot = {seat.colour: seat.chips for seat in spread.seats}, spread.pot
    shown, shown_pot, flying = dict(held), pot, []
    # Backwards from the result, so that each flight finds the places as they were for it.
    for flight in (each for each in reversed(flights) if each.seat in bays):
        share = now.share(Beat.CHIPS, FLIGHT, flight.delay)
        in_pile = _last(_piles(bays[flight.seat]), held[flight.seat] + (not flight.won))
        in_heap = _last(_heap(), _heaped(pot + flight.won, spread))
        held[flight.seat] += -1 if flight.won else 1
        pot += 1 if flight.won else -1
        shown[flight.seat] += -(share < 1) if flight.won else share == 0
        shown_pot += (share == 0) if flight.won else -(share < 1)
        if 0 < share < 1:
            flying.append((*((in_heap, in_pile) if flight.won else (in_pile, in_heap)), share))
    lying = [
        _heap()[: _heaped(shown_pot, spread)],
        *(_piles(bays[seat])[:count] for seat, count in shown.items()),
    ]
    if not flying:
        return Coins(stacked(lying), 0, shown, shown_pot)
    starts, ends, shares = map(np.array, zip(*flying, strict=True))
    rows = _on_an_arc(starts, ends, shares, 2.4)
    rows[:, TILT] += math.pi * easing.smooth(shares)
    rows[:, SCALE] += 0.6 * np.sin(math.pi * shares)
    return Coins(stacked([rows, *lying]), len(rows), shown, shown_pot)


def _counted_off(now: Instant) -> Coins:
    spread, scale = now.after, stack_scale(now.after)
    step = counting_step(max(seat.chips for seat in spread.seats))
    all_shares = np.array([now.share(Beat.COUNT, HOP, step * index) for index in range(MOST_STACKED)])
    rows, held = [], {}
    for seat, bay in layout.placed(spread.seats):
        piled = _piles(bay)[: seat.chips][::-1]
        counted, shares = piled.copy(), all_shares[: len(piled)]
        counted[:, CENTRE] = bay.bid + np.outer(np.arange(len(piled)) + 0.5, (0, CHIP_HEIGHT * scale, 0))
        counted[:, SCALE] = scale
        rows.append(_on_an_arc(piled, counted, shares, 1.0))
        held[seat.colour] = seat.chips * int((shares == 1).sum()) // max(len(piled), 1)
    return Coins(
        stacked([*rows, _heap()[: _heaped(spread.pot, spread)]]), sum(map(len, rows)), held, spread.pot
    )


def shadows(chips: Array) -> Array:
    """A soft spot on the board for each chip. Those of a pile add up to its shadow."""
    rise = chips[:, HEIGHT] - FELT
    rows = np.zeros((len(chips), sum(MARK_FIELDS)))
    rows[:, CENTRE] = chips[:, CENTRE] - layout.KEY_LIGHT * (0.5 * rise / layout.KEY_LIGHT[1])[:, None]
    rows[:, HEIGHT], rows[:, MARK_REACH] = FELT + 0.02, CHIP_RADIUS * chips[:, SCALE] + 0.15
    rows[:, MARK_OPACITY], rows[:, MARK_SHAPE], rows[:, SHADOW_TO] = (
        0.4 / (1 + 2 * rise),
        Shape.SHADOW,
        layout.HALF_WIDTH,
    )
    on_the_board: Array = rows[np.abs(rows[:, 2]) < layout.HALF_DEPTH - 0.6]
    return on_the_board
