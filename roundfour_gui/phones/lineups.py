"""The part that each phone has in each card. It is fixed by the card's first bid, and never changes again."""

import secrets
from dataclasses import dataclass, field
from enum import StrEnum

from ..rules.game import Colour

_CARDS_REMEMBERED = 24
"""Enough for every unfinished game, and the card before it, which can be reopened."""


class Duty(StrEnum):
    """What a phone does in one card."""

    PLAYS = "plays"
    LATE = "late"
    """It took its seat after the first bid, so it is shown no bid but one of its own making."""
    READS = "reads"
    WATCHES = "watches"


@dataclass(frozen=True)
class Part:
    """One phone's seat and duty."""

    seat: Colour | None
    duty: Duty


@dataclass
class Lineup:
    """Every phone's part in one card."""

    id: str = field(default_factory=lambda: secrets.token_hex(4))
    is_fixed: bool = False
    parts: dict[str, Part] = field(default_factory=dict)
    """By token. A phone that leaves stays here, so that coming back does not give it another part."""


@dataclass
class Lineups:
    """Those of the latest cards, so that no change of tab, game or program forgets what a phone has seen."""

    by_card: dict[str, Lineup] = field(default_factory=dict)

    def of(self, card: str) -> Lineup:
        self.by_card[card] = self.by_card.pop(card, Lineup())
        if len(self.by_card) > _CARDS_REMEMBERED:
            del self.by_card[next(iter(self.by_card))]
        return self.by_card[card]

    def hand_over(self, old_token: str, new_token: str) -> None:
        """A page that had another part in a card knows the secrets of both, and so sits that card out."""
        for lineup in self.by_card.values():
            if part := lineup.parts.get(old_token):
                is_same = lineup.parts.get(new_token, part) == part
                lineup.parts[new_token] = part if is_same else Part(None, Duty.WATCHES)
