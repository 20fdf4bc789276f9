"""Frames in motion, for a renderer on which every pixel is dear.

While the camera is still, whatever keeps still is drawn once into a backdrop, and each frame draws only
the rest over it. While the camera moves, everything is drawn smaller and stretched.
"""

import math
from dataclasses import replace

import numpy as np

from ..scene.frame import Frame
from ..scene.models import COARSE, ROUGH
from . import gl
from .buffers import Box, DepthCanvas, Size, blit, stretch
from .footprint import footprint, lying_on
from .painter import Painter
from .parts import Parts

_MOST_PIXELS, _MOST_PIXELS_IN_FLIGHT = 1_500_000, 230_000
_SMALLEST_SCALE = 0.55
"""Below this a picture in motion looks blurred, and no longer merely soft."""
_REDRAWS_ALLOWED = 2
"""When things keep starting to move, as in a dump, a backdrop that holds less is cheaper than a new one."""
_FRAMES_TO_REST = 12
"""Pieces that have kept still for this long go back into the backdrop. Between two clicks they do not."""


def _shrunk(size: Size, most_pixels: int) -> Size:
    scale = max(min(math.sqrt(most_pixels / (size[0] * size[1])), 1), _SMALLEST_SCALE)
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def _same_view(one: Frame, other: Frame) -> bool:
    looks = [(each.camera, each.body, each.finish, each.pose.spotlight) for each in (one, other)]
    return looks[0] == looks[1]


class MotionRenderer:
    """Draws only what moves, over a kept picture of the rest."""

    def __init__(self) -> None:
        self._backdrop, self._small = DepthCanvas(), DepthCanvas()
        self._last: Frame | None = None
        self._kept: tuple[Frame, Parts, Size] | None = None
        self._redraws = self._rested = self._canvas = 0
        self._drawn_over: Box | None = None
        """The only part of the canvas that differs from the backdrop, if that is known."""

    def forget(self) -> None:
        """The motion is over, and its canvases' memory is given back."""
        self._last, self._kept, self._redraws = None, None, 0
        for canvas in (self._backdrop, self._small):
            canvas.resize((1, 1))

    def draw(self, painter: Painter, frame: Frame, target: int, size: Size, *, hurry: bool) -> None:
        # What will move is not yet known, and the whole picture must not lose its gloss for one frame.
        detail = ROUGH if self._last or hurry else COARSE
        last, self._last = self._last or frame, frame
        in_flight = not _same_view(last, frame)
        drawn = _shrunk(size, _MOST_PIXELS_IN_FLIGHT if in_flight else _MOST_PIXELS)
        if drawn != size:
            self._small.resize(drawn)
        canvas = target if drawn == size else self._small.handle
        gl.glViewport(0, 0, *drawn)

        parts = Parts.everything(frame)
        if last is not frame and not in_flight:
            parts = self._still_parts(painter, last, frame, drawn).rest_of(frame)
            both = gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT
            blit(
                self._backdrop.handle,
                canvas,
                drawn,
                both,
                self._drawn_over if canvas == self._canvas else None,
            )
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, canvas)
        shadows = painter.draw_scene(frame, detail, frame.camera.matrix, parts)
        self._canvas, self._drawn_over = canvas, footprint(frame, parts, shadows, drawn)
        painter.draw_overlay(frame, COARSE)
        if canvas != target:
            stretch(canvas, drawn, target, size)
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)

    def _still_parts(self, painter: Painter, last: Frame, frame: Frame, size: Size) -> Parts:
        """Those in the backdrop, which is drawn again if any of them has moved."""
        self._rested = self._rested + 1 if last.moving_pieces == frame.moving_pieces else 0
        if self._kept and _same_view(self._kept[0], frame) and self._kept[2] == size:
            kept_frame, kept, _ = self._kept
            if not kept.within(_unchanged(kept_frame, frame)):
                self._redraws += 1
            elif kept.pieces == frame.moving_pieces or self._rested != _FRAMES_TO_REST:
                return kept
        still = _unchanged(last, frame)
        still.chips[: frame.pose.restless] = False
        if self._redraws >= _REDRAWS_ALLOWED:
            pieces = still.pieces if self._rested >= _FRAMES_TO_REST else ()
            still = replace(still, pieces=pieces, marks=np.zeros_like(still.marks))
        self._backdrop.resize(size)
        painter.draw_scene(frame, COARSE, frame.camera.matrix, still)
        self._kept, self._drawn_over = (frame, still, size), None
        return still


def _unchanged(first: Frame, second: Frame) -> Parts:
    still = Parts.unchanged(first, second)
    if still.marks.any():
        still.marks[lying_on(still.rest_of(second).pieces, second.pose.marks)] = False
    return still
