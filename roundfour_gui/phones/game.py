"""All that the phones need of a game, and of the big screen that shows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from ..play.actions import Action, Actor
from ..play.session import GameSession
from ..rules.game import Colour
from ..wording.page import GamePage
from .guests import Guests, Phone
from .lineups import Lineups, Part


class PhoneGame(Protocol):
    """One game's side of the phones. Its answers hold from one `follow` to the next."""

    session: GameSession[Any, Any]
    turn: str
    """Changes whenever a request that is on its way should no longer count."""
    teams: Mapping[Colour, str]
    """The names of the seats that phones can take."""
    has_quizmaster: bool
    offers_change_of_team: bool

    def follow(self, guests: Guests, lineups: Lineups, connected: frozenset[str]) -> None:
        """After any change to the game or the phones. It gives each phone its part."""

    def part_of(self, phone: Phone) -> Part: ...

    def page_for(self, phone: Phone) -> GamePage: ...

    def to_send(self, phone: Phone, action: Action, text: str, draft: str) -> tuple[Actor, Action]:
        """For a control of that phone's page: as whom it acts, and with any typing put in. Raises Problem."""

    def reseating(self, connected: frozenset[str]) -> Action | None:
        """The table's action that names the seats after their phones, if one is due."""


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


@dataclass(frozen=True)
class BigScreen:
    """What the window is doing that the game itself does not know of."""

    is_in_sight: Callable[[], bool]
    is_revealing: Callable[[], bool]
    """The phones must not tell what the show has yet to."""
    skip: Callable[[], object]
    show_presence: Callable[[Presence], object]
