"""What the big screen knows of the phones."""

from dataclasses import dataclass

from ..rules.game import Colour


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
