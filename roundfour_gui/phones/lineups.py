"""The part that each phone has in each round of a game. Once the game has fixed it, it never changes."""

import secrets
from dataclasses import dataclass, field
from enum import StrEnum

from ..rules.game import Colour

_ROUNDS_REMEMBERED = 24
"""Enough for every unfinished game, and the round before it, which can be reopened."""


class Duty(StrEnum):
    """What a phone does in one round."""

    PLAYS = "plays"
    LATE = "late"
    """It took its seat after the parts were fixed, so it is shown no secret but one of its own making."""
    READS = "reads"
    WATCHES = "watches"


@dataclass(frozen=True)
class Part:
    """One phone's seat and duty."""

    seat: Colour | None
    duty: Duty


@dataclass
class Lineup:
    """Every phone's part in one round."""

    id: str = field(default_factory=lambda: secrets.token_hex(4))
    is_fixed: bool = False
    parts: dict[str, Part] = field(default_factory=dict)
    """By token. A phone that leaves stays here, so that coming back does not give it another part."""


@dataclass
class Lineups:
    """Those of the latest rounds, so that no change of tab, game or program forgets what a phone has seen."""

    by_round: dict[str, Lineup] = field(default_factory=dict)

    def of(self, key: str) -> Lineup:
        self.by_round[key] = self.by_round.pop(key, Lineup())
        if len(self.by_round) > _ROUNDS_REMEMBERED:
            del self.by_round[next(iter(self.by_round))]
        return self.by_round[key]

    def hand_over(self, old_token: str, new_token: str) -> None:
        """A page that had another part in a round knows the secrets of both, and so sits that round out."""
        for lineup in self.by_round.values():
            if part := lineup.parts.get(old_token):
                is_same = lineup.parts.get(new_token, part) == part
                lineup.parts[new_token] = part if is_same else Part(None, Duty.WATCHES)
