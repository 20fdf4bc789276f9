"""Four Real's board on the table: it is told what lies there and how much room it has, and yields frames."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from ...rules.game import Colour
from .. import marks, palette
from ..camera import Camera, Pixel, Viewport, camera_at
from ..chips import COIN, paint_index
from ..clock import SceneClock
from ..cues import Cues
from ..endings import Confetti
from ..frame import Frame, Overlay, Pose, Shape, no_chips
from ..layout import Array
from ..pieces import Piece
from ..toy import Toy
from . import layout
from .body import FROM_ABOVE, FROM_THE_FRONT, QuizBody
from .cards import Region, held_card, lying_cards
from .coins import coins
from .layout import DECK_X, DECK_Z, HALF_DEPTH
from .seats import seat_pieces
from .spread import CardFace, Spread
from .timing import Beat, Instant, Timing

_SHORTEST_CHANGE = 0.6


class OnTable(Enum):
    """What can be handled, besides a seat's place."""

    DECK = auto()


class Framing(NamedTuple):
    """The parts of the picture that the interface leaves to the board and to the card."""

    board: Region
    card: Region

    def towards(self, other: "Framing", share: float) -> "Framing":
        return Framing(self.board.towards(other.board, share), self.card.towards(other.card, share))


@dataclass(frozen=True, eq=False)
class QuizPose(Pose):
    """With what the lettering over the picture needs."""

    held: dict[Colour, int] = field(default_factory=dict)
    pot: int = 0
    category_card: Piece | None = None


def _confetti(now: Instant) -> Array:
    if not 0 < (share := now.share(Beat.WIN, 3.0)) < 1:
        return no_chips()
    paints = [COIN, *(paint_index(seat.colour) for seat in now.after.seats if seat.is_crowned)]
    return Confetti(np.array(paints), 5.0, 1.3).at(3.0 * share)


def _frame_round(centre: Array, half_width: float, half_length: float, colour: str) -> Array:
    return marks.mark(
        Shape.FRAME, centre, max(half_width, half_length) + 0.7, colour, (half_width, half_length)
    )


@dataclass(frozen=True, eq=False)
class ShowClip:
    """From one spread to the next."""

    start: Instant
    sight: Callable[[], tuple[Camera, Region, Region]]
    """The camera, the card's place, and the last card's."""
    cues: Cues = ()

    @property
    def duration(self) -> float:
        return max(self.start.timing.length, _SHORTEST_CHANGE)

    def pose(self, time: float) -> QuizPose:
        now, (camera, region, last_region) = replace(self.start, age=time), self.sight()
        chips, held = coins(now), held_card(now, camera, region)
        pieces = (*seat_pieces(now, camera.facing), *lying_cards(now, camera, last_region))
        lights = (
            _frame_round(bay.middle, bay.half_width, layout.PLACE_HALF_DEPTH, palette.CHIP[seat.colour])
            for seat, bay in layout.placed(now.after.seats)
            if seat.is_lit and now.share(Beat.SPOTLIGHT, 0.1) and now.share(Beat.WIN, 0.1)
        )
        return QuizPose(
            chips.rows,
            marks=marks.gathered(lights),
            confetti=_confetti(now),
            pieces=(held[0], *pieces) if held else pieces,
            restless=chips.moving,
            held=chips.held,
            pot=chips.pot,
            category_card=held[0] if held and held[1] is CardFace.CATEGORY else None,
        )


class QuizBoard(Toy):
    """It knows no rules, and is never told a secret."""

    def __init__(self, spread: Spread, clock: SceneClock) -> None:
        super().__init__(clock, FROM_ABOVE.rig)
        self._clip = ShowClip(Instant(spread, spread, Timing(), 0, cuts=False), self._sight)
        whole = Region(0, 0, self.viewport.width, self.viewport.height)
        self.framing = self._last_framing = Framing(whole, whole)
        self.lights_the_deck = False

    @property
    def spread(self) -> Spread:
        return self._clip.start.after

    def show(self, spread: Spread, timing: Timing | None = None) -> None:
        """Without a timing, whatever is playing plays on."""
        if not timing and self.timeline.clip:
            self._clip = replace(self._clip, start=replace(self._clip.start, after=spread))
            self.timeline.swap(self._clip)
        elif timing or spread != self.spread:
            start = Instant(self.spread, spread, timing or Timing(), 0, self.clock.reduced)
            self._clip = ShowClip(start, self._sight)
            self.timeline.play(self._clip)

    def make_room(self, *, for_words: bool) -> None:
        """Sets off from where things are now to `framing`, which may still change on the way."""
        self._last_framing = self._framing_now
        self.timeline.glide(FROM_THE_FRONT if for_words else FROM_ABOVE)

    def skip(self) -> None:
        self.timeline.play(None)
        self.timeline.look(self.timeline.destination)

    @property
    def _framing_now(self) -> Framing:
        share = self.timeline.glide_share
        return self.framing if share == 1 else self._last_framing.towards(self.framing, share)

    def _sight(self) -> tuple[Camera, Region, Region]:
        (board, card), port = self._framing_now, self.viewport
        port = Viewport(port.width, port.height, board.top, port.height - board.top - board.height)
        if not self._clip.start.before.card or Beat.DEAL in self._clip.start.timing.beats:
            card = self.framing.card
        return camera_at(self.timeline.viewpoint, port), card, self._last_framing.card

    @property
    def camera(self) -> Camera:
        return self._sight()[0]

    def frame(self) -> Frame:
        moving = self.animating
        pose = self._clip.pose(self.timeline.clip_seconds if self.timeline.clip else math.inf)
        overlay = Overlay()
        if self.lights_the_deck:
            size = layout.CARD_HALF_WIDTH + 0.12, layout.CARD_HALF_LENGTH + 0.12
            top = np.array([-DECK_X, layout.thickness(self.spread.deck), DECK_Z])
            overlay = Overlay(marks=marks.gathered([_frame_round(top, *size, palette.GOLD)]))
        body = QuizBody(tuple(seat.colour for seat in self.spread.seats))
        return Frame(self.camera, body, pose, overlay, moving)

    def pick(self, pixel: Pixel) -> Colour | OnTable | None:
        """A seat is anywhere on its place, from its piles to its name."""
        ray = self.camera.ray(pixel)
        x, _, z = np.full(3, math.inf) if (below := ray.at_height(layout.TOP)) is None else below
        if abs(x + DECK_X) < layout.CARD_HALF_WIDTH + 0.3 and -HALF_DEPTH - 1 < z < HALF_DEPTH + 1.5:
            return OnTable.DECK
        for seat, bay in layout.placed(self.spread.seats):
            if abs(x - bay.x) < bay.half_width and -HALF_DEPTH < z < HALF_DEPTH + 2:
                return seat.colour
        return None
