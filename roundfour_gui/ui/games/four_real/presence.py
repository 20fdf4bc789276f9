"""What the big screen knows of the phones."""

from dataclasses import dataclass, replace

from ....play.four_real.view import CardView, Step
from ....rules.game import Colour


@dataclass(frozen=True)
class Presence:
    """Which seats have a phone. As it is made, phones are off."""

    on: bool = False
    connected: frozenset[Colour] = frozenset()
    dropped: frozenset[Colour] = frozenset()
    """Seats whose every phone has lost the connection."""
    reader: str = ""
    """Whose phone has the spoken card."""
    notice: str = ""

    def for_the_keyboard(self, view: CardView, picked: Colour | None) -> CardView:
        """With the seats that are yet to bid in the order in which the keyboard takes them."""
        if view.step is not Step.BIDDING:
            return view
        waiting = [seat.team.colour for seat in view.seats if seat.team.colour in view.acting]
        waiting.sort(key=lambda seat: (seat is not picked, seat in self.connected))
        return replace(view, acting=tuple(waiting))
