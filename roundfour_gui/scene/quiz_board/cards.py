"""The deck, the pile of played cards, and the card that is held up for the room to read."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .. import easing
from ..camera import Camera
from ..pieces import Piece, as_point
from . import atlas, layout, models
from .layout import CARD_HALF_LENGTH, CARD_HALF_WIDTH, DECK_X, DECK_Z
from .spread import CardFace
from .timing import Beat, Instant

TURN = 0.45
"""Seconds that the card takes to turn from one face to another."""
HEADING_SHARE = 0.2
"""Of a category's card: the band at its top."""
_BANDS = {CardFace.CATEGORY: HEADING_SHARE, CardFace.TOP_QUESTION: 0.028, CardFace.BOTTOM_QUESTION: -0.028}
_NEARER = 0.62
"""A card is held at this share of the board's distance, clear of everything on it."""
_TO_THE_PILE = 0.45


class Region(NamedTuple):
    """A rectangle of the picture, in pixels."""

    left: float
    top: float
    width: float
    height: float

    def towards(self, other: "Region", share: float) -> "Region":
        return Region(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))


def _card(face: CardFace) -> Piece:
    left, top, side, _ = atlas.EMBLEM
    uniforms = ("band", _BANDS[face]), ("emblemLeft", left), ("emblemTop", top), ("emblemSide", side)
    return Piece(models.card, (), "quiz_board/card.frag", uniforms=uniforms)


def _on_top(x: float, count: int, face: CardFace = CardFace.CATEGORY) -> Piece:
    """Face down."""
    shift = x, layout.thickness(count) + 0.02, DECK_Z
    return _card(face)._replace(size=(CARD_HALF_WIDTH, 1, CARD_HALF_LENGTH), tilt=math.pi, shift=shift)


def _held_up(face: CardFace, camera: Camera, region: Region) -> Piece:
    """Square to the eye, and filling that part of the picture."""
    distance = _NEARER * camera.viewpoint.rig.distance
    centre = camera.at_distance((region.left + region.width / 2, region.top + region.height / 2), distance)
    half_pixel = distance / camera.focal_length / 2
    size = region.width * half_pixel, 1, region.height * half_pixel
    return _card(face)._replace(size=size, tilt=camera.facing, shift=as_point(centre))


def _between(lying: Piece, held: Piece, share: float) -> Piece:
    """It slides off first, and then turns as it comes up."""
    slid, risen = easing.smooth(min(share / 0.3, 1)), easing.smooth(easing.progress(share, 0.15, 0.85))
    start = lying.shift + slid * np.array([-math.copysign(1.2, lying.shift[0]), 2.2, 0])
    size = lying.size + (np.array(held.size) - lying.size) * risen**2
    return held._replace(
        size=as_point(size),
        tilt=lying.tilt + (held.tilt - lying.tilt) * easing.smooth(easing.progress(share, 0.3, 0.7)),
        shift=as_point(start + (held.shift - start) * risen),
    )


def _turning_over(old: Piece, new: Piece, share: float, way: int) -> Piece:
    turned = easing.smooth(share)
    shown, tilt = (old, math.pi * turned) if turned < 0.5 else (new, math.pi * (turned - 1))
    return shown._replace(tilt=shown.tilt + way * tilt)


def held_card(now: Instant, camera: Camera, region: Region) -> tuple[Piece, CardFace] | None:
    """With the face that it shows at this moment."""
    was, face = now.before.card, now.after.card
    if not face:
        return None
    held = _held_up(face, camera, region)
    if Beat.DEAL in now.timing.beats or not was:
        share = now.share(Beat.DEAL, 0.8) if Beat.DEAL in now.timing.beats else now.opening(TURN)
        return held if share == 1 else _between(_on_top(-DECK_X, now.after.deck), held, share), face
    share = now.opening(TURN) if face is CardFace.CATEGORY else now.share(Beat.CARD, TURN)
    if was is face or share == 1:
        return held, face
    way = 1 if face is CardFace.BOTTOM_QUESTION else -1
    return _turning_over(_held_up(was, camera, region), held, share, way), was if share < 0.5 else face


def lying_cards(now: Instant, camera: Camera, last_region: Region) -> Iterator[Piece]:
    """The deck and the pile, and a card that is on its way to the pile."""
    played, was = now.after.played, now.before.card
    if was and played > now.before.played and (share := now.opening(_TO_THE_PILE)) < 1:
        yield _between(_on_top(DECK_X, played), _held_up(was, camera, last_region), 1 - share)
        played -= 1
    for x, count in ((-DECK_X, now.after.deck), (DECK_X, played)):
        if count:
            size = 1, layout.thickness(count), 1
            yield Piece(models.cards, (), "quiz_board/deck.frag", size=size, shift=(x, 0, DECK_Z))
            yield _on_top(x, count)
