"""Where the board's printed pictures lie in its texture."""

from ...rules.four_real_moves import Bid
from ...rules.game import Colour
from ..atlas import FIRST_SYMBOL, Cell
from ..chips import COIN

BID_FACES = {bid: Cell(256 * index, 0, 256, 256) for index, bid in enumerate(Bid)}
BID_BACKS = {colour: Cell(256 * index, 256, 256, 256) for index, colour in enumerate(Colour)}
COIN_SYMBOL = FIRST_SYMBOL._replace(left=COIN * FIRST_SYMBOL.width)
EMBLEM = Cell(1536, 0, 512, 512)
"""On the back of a card."""
