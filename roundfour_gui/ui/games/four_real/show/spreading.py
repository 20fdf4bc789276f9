"""What lies on the table. It is made from the table's view alone, so it cannot show a secret."""

from collections.abc import Collection

from .....play.four_real.view import AT_THE_BOARD, CardView, Step
from .....rules.four_real_moves import Bid
from .....rules.game import Colour
from .....scene.quiz_board.layout import FULL_DECK
from .....scene.quiz_board.spread import CardFace, Holding, Spread


def _card_face(view: CardView) -> CardFace | None:
    if view.revealed or view.step in AT_THE_BOARD or (view.step is Step.OVER and view.acting):
        return None
    if not view.question:
        return CardFace.CATEGORY
    return CardFace.BOTTOM_QUESTION if view.is_bottom else CardFace.TOP_QUESTION


def bids_are_the_news(view: CardView) -> bool:
    return view.step in (Step.COVERED, Step.READY) and not view.question


def spread_of(view: CardView, lit: Collection[Colour]) -> Spread:
    is_over = view.step is Step.OVER and bool(view.acting)
    # Beside the new scores, a spent bid would read as one.
    bids_are_spent = view.step in (Step.REVEAL, *AT_THE_BOARD)
    seats = tuple(
        Holding(
            seat.team.colour,
            seat.chips,
            seat.has_star,
            has_bid=bool(seat.bid) and not bids_are_spent,
            bid=seat.bid if isinstance(seat.bid, Bid) and not bids_are_spent else None,
            is_lit=seat.team.colour in lit,
            is_crowned=is_over and seat.team.colour in view.acting,
        )
        for seat in view.seats
    )
    card = _card_face(view)
    return Spread(
        seats,
        view.pot,
        view.setup.pot,
        deck=FULL_DECK if view.cards_left is None else view.cards_left,
        played=len(view.recap) or max(view.card_number - bool(card), 0),
        card=card,
        bid_player=view.flipped.bid_player if view.flipped else None,
        bids_are_held_up=bids_are_the_news(view),
        is_counted_off=is_over,
    )
