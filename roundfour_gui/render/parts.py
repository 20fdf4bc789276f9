"""Which parts of a frame to draw, so that those that keep still need be drawn only once."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..scene.frame import Frame
from ..scene.layout import Array
from ..scene.pieces import Piece

Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Parts:
    """Which parts of a toy one pass is to draw."""

    fixed: bool
    """The table, and the pieces that never move."""
    pieces: tuple[Piece, ...]
    """Of those that can."""
    chips: Mask
    marks: Mask
    confetti: bool

    @classmethod
    def everything(cls, frame: Frame) -> "Parts":
        chips, marks = (np.ones(len(rows), np.bool_) for rows in (frame.pose.chips, frame.pose.marks))
        return cls(True, frame.moving_pieces, chips, marks, True)

    @classmethod
    def unchanged(cls, first: Frame, second: Frame) -> "Parts":
        """Between two frames from one camera."""
        one, other = first.pose, second.pose
        pieces = tuple(filter(set(first.moving_pieces).__contains__, second.moving_pieces))
        return cls(
            True, pieces, _same_rows(one.chips, other.chips), _same_rows(one.marks, other.marks), False
        )

    def rest_of(self, frame: Frame) -> "Parts":
        mine, pose = set(self.pieces), frame.pose
        return Parts(
            not self.fixed,
            tuple(piece for piece in frame.moving_pieces if piece not in mine),
            _others(self.chips, pose.chips),
            _others(self.marks, pose.marks),
            not self.confetti,
        )

    def within(self, other: "Parts") -> bool:
        masks = ((self.chips, other.chips), (self.marks, other.marks))
        return set(self.pieces) <= set(other.pieces) and all(
            not mine.any() or (mine.shape == theirs.shape and theirs[mine].all()) for mine, theirs in masks
        )


def _others(mask: Mask, rows: Array) -> Mask:
    """A mask that holds nothing suits any number of rows."""
    return ~mask if len(mask) == len(rows) else np.ones(len(rows), np.bool_)


def _same_rows(first: Array, second: Array) -> Mask:
    same: Mask = (
        (first == second).all(axis=1) if first.shape == second.shape else np.zeros(len(second), np.bool_)
    )
    return same
