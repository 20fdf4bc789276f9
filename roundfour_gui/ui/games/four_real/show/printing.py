"""Paints what is printed on the board's pieces into the atlas that the renderer samples."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from .....scene import palette
from .....scene.atlas import Pixels, blank
from .....scene.quiz_board import atlas
from ....kit import art
from ....kit.fitted import paint_fitted
from ....toys import quiz_art
from ....toys.stickers import Label, printing


def paint_quiz_atlas(_labels: Sequence[Label], _finish: palette.Finish) -> Pixels:
    with printing(pixels := blank()) as painter:
        for bid, cell in atlas.BID_FACES.items():
            quiz_art.paint_bid(painter, QRectF(*cell), bid)
        for colour, cell in atlas.BID_BACKS.items():
            art.paint_drawing(painter, colour.value, art.shrunk(QRectF(*cell), 0.7), palette.SYMBOL[colour])
        paint_fitted(painter, QRectF(*atlas.COIN_SYMBOL), "4", 220, palette.WHITE)
        quiz_art.paint_emblem(painter, QRectF(*atlas.EMBLEM))
    return pixels
