"""Flies the fallen chips back to their trays, each by a route and at a moment that meet nothing."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import easing
from ..cues import Cue, Sound
from ..frame import CENTRE, PAINT
from ..layout import CHIP_HEIGHT, CHIP_RADIUS, Array, point
from . import rotations
from .physics import World
from .spill import FRAME_RATE, Recording, Spill

_PAUSE_FRAMES = 18
"""For a look at the heaps."""
_SPEED = 19.0
_LEVELLING = np.linspace(0, 1, 12)[:, None]
"""A chip is tested by sliding it, so where it turns as well, it is slid in these short steps."""
_GRAZE = 0.02
_WIDEST = 2 * math.hypot(CHIP_RADIUS, CHIP_HEIGHT / 2) - _GRAZE
_LIFTS = (np.zeros(3), *(point(far, way * math.pi / 2, 0) for far in (0.9, 2.2) for way in (2, 0, 1, 3)))
"""A chip goes straight up if it can, and otherwise slips out sideways from under what is over it."""
_DETOURS = (0, 1.6, -1.6, 3.2, -3.2, 5, -5)
_DETOUR_SHARES = (0.75, 0.35)

_Test = Callable[..., bool]
"""As `World.is_clear`, for one chip."""


class _Route(NamedTuple):
    """Corners to fly through, and the chip's turn at each."""

    corners: Array
    turns: Array

    def flown(self) -> tuple[Array, Array]:
        """Frame by frame."""
        marks = np.append(0, np.cumsum(np.linalg.norm(np.diff(self.corners, axis=0), axis=1) + 1e-9))
        frames = round((0.25 + marks[-1] / _SPEED) * FRAME_RATE)
        place = np.interp(marks[-1] * easing.smooth(np.linspace(0, 1, frames)), marks, range(len(marks)))
        leg = np.minimum(place.astype(int), len(self.corners) - 2)
        share = (place - leg)[:, None]
        centres = self.corners[leg] + (self.corners[leg + 1] - self.corners[leg]) * share
        return centres, rotations.between(self.turns[leg], self.turns[leg + 1], share)


def _routes(centre: Array, turn: Array, home: Array, height: float, is_clear: _Test) -> Iterator[_Route]:
    """Those that are clear, the plainest first."""
    landed = rotations.of_chips(home)
    if rotations.upright_share(turn) < 0:
        landed = rotations.turned_over(landed)
    turns = np.array([turn] * 3 + [landed] * 4)
    landing = np.array([(home[0], height, home[2]), home[CENTRE]])
    if not is_clear(landing, turns[-2:], of_solids=False):
        return
    for lift in _LIFTS:
        out = centre + lift + (0, 0.3, 0)
        up = np.array([out[0], height, out[2]])
        # It levels out only once it is clear of the heap.
        clear = out + (up - out) * 0.4
        leaving = np.array([centre, out, clear])
        if is_clear(leaving, turns[:3]) and is_clear(
            clear + (up - clear) * _LEVELLING, rotations.between(turn, landed, _LEVELLING)
        ):
            for crossing in _crossings(up, landing[0]):
                if is_clear(crossing, turns[3:6]):
                    yield _Route(np.array([*leaving, *crossing, home[CENTRE]]), turns)


def _crossings(start: Array, end: Array) -> Iterator[Array]:
    """Level, by way of one corner."""
    way = end - start
    aside = np.array([way[2], 0, -way[0]]) / max(np.linalg.norm(way), 1e-6)
    for detour in _DETOURS:
        for share in _DETOUR_SHARES[: 1 + bool(detour)]:
            yield np.array([start, start + way * share + aside * detour, end])


class _Timetable:
    """The flights that are booked. A chip lies at one end of its flight before it, and at the other after."""

    def __init__(self) -> None:
        self.landings: list[int] = []
        self._flights: dict[int, tuple[int, Array]] = {}
        # A chip is taken as the upright cylinder round it: x, y, z and half its height, by frame and chip.
        self._cylinders: Array = np.empty((4, 1, 0))

    def book(self, chip: int, centres: Array, turns: Array) -> None:
        """At the first frame from which the flight meets no other, and lands after those that it lands on."""
        flight = np.vstack([centres.T, rotations.half_height(turns)])[..., None]
        last = max(self.landings, default=1) - 1
        frames = np.arange(last + len(centres) + 1)
        others = _held(self._cylinders, frames, axis=1)
        start = _first_free_start(flight, others, last)
        self._cylinders = np.concatenate([others, _held(flight, frames - start, axis=1)], axis=2)
        self._flights[chip] = start, np.hstack([centres, turns])
        self.landings.append(start + len(centres))

    def film(self) -> Array:
        """Each chip's centre and turn, in each frame."""
        frames = np.arange(max(self.landings))
        flights = (self._flights[chip] for chip in sorted(self._flights))
        return np.stack([_held(flight, frames - start, axis=0) for start, flight in flights], axis=1)


def _held(film: Array, frames: NDArray[np.int_], axis: int) -> Array:
    """Before its first frame and after its last, a film stands still."""
    return film.take(frames, axis, mode="clip")


def _first_free_start(flight: Array, others: Array, last: int) -> int:
    # One chip leaves in each frame, which makes a stream of them and not a cloud.
    for start in range(others.shape[2], last, 2):
        end = start + flight.shape[1]
        if not _meet(flight, others[:, start:end]) and not _meet(flight[:, -1:], others[:, end:]):
            return start
    return last


def _meet(one: Array, others: Array) -> bool:
    x, y, z = others[:3] - one[:3]
    return bool(((x * x + z * z < _WIDEST**2) & (np.abs(y) < others[3] + one[3] - _GRAZE)).any())


def gather(world: World, spill: Spill, fallen: Recording) -> Recording:
    """The recording, with the way home added."""
    centres, turns = fallen.centres[-1], fallen.turns[-1]
    paints = spill.chips[:, PAINT].astype(int).tolist()
    homes = {paint: list(spill.homes[spill.homes[:, PAINT] == paint]) for paint in paints}
    # Each colour has a height of its own, so that their streams can cross.
    heights = np.linspace(*spill.flying_heights, 4)
    timetable, waiting = _Timetable(), np.argsort(-centres[:, 1]).tolist()

    def routes(chip: int, is_clear: _Test) -> Iterator[_Route]:
        return _routes(centres[chip], turns[chip], homes[paints[chip]][0], heights[paints[chip]], is_clear)

    while waiting:
        free = ((chip, route) for chip in waiting for route in routes(chip, partial(world.is_clear, chip)))
        # Chips can lie each on the next, in a circle. Then the highest is simply pulled out.
        chip, route = next(free, None) or (waiting[0], next(routes(waiting[0], lambda *_, **__: True)))
        timetable.book(chip, *route.flown())
        waiting.remove(chip)
        world.put_away(chip, homes[paints[chip]].pop(0)[CENTRE])

    pause, film = np.full(_PAUSE_FRAMES, -1), timetable.film()
    start = len(fallen.centres) + _PAUSE_FRAMES
    landings = (Cue(Sound.DROP, (start + frame - 1) / FRAME_RATE, 0.16) for frame in set(timetable.landings))
    return Recording(
        np.concatenate([fallen.centres, fallen.centres[pause], film[..., :3]], dtype=np.float32),
        np.concatenate([fallen.turns, fallen.turns[pause], film[..., 3:]], dtype=np.float32),
        (*fallen.cues, *landings),
        fallen.settled,
    )
