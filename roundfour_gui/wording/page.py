"""One step of a game as plain data. The panel, the Reader's window and the phones all draw this."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from ..play.actions import Action
from ..rules.game import Colour


class Emphasis(StrEnum):
    """How a control or a tile stands out. The phones' style sheet has these names."""

    PLAIN = ""
    MAIN = "main"
    QUIET = "quiet"
    GIVEN = "given"
    DOUBTFUL = "doubtful"


@dataclass(frozen=True)
class Control:
    """Something to press, and the action that it sends."""

    label: str
    action: Action
    look: Emphasis = Emphasis.PLAIN
    colour: Colour | None = None
    on: bool | None = None
    """For one that stays pressed."""
    confirm: str = ""
    """What it says after a first tap, if a stray finger could do harm."""
    hint: str = ""
    """For a screen reader, where the label is a picture."""


@dataclass(frozen=True)
class Box:
    """A place to type."""

    label: str
    action: Action
    text: str
    locked: bool
    note: str = ""
    draft: str = ""
    """What a phone calls the text, if it is its own."""


@dataclass(frozen=True)
class Tile:
    """One answer, with the Reader's tick or the chips for overruling."""

    text: str
    note: str
    look: Emphasis = Emphasis.PLAIN
    colour: Colour | None = None
    controls: tuple[Control, ...] = ()


@dataclass(frozen=True)
class Score:
    """One seat's chips."""

    name: str
    colour: Colour
    chips: int


@dataclass(frozen=True)
class GamePage:
    """One sentence, the facts, and the controls that are open to one viewer."""

    headline: str
    news: tuple[str, ...] = ()
    """What has just happened, and why."""
    detail: str = ""
    """Of a verdict, which is then the headline."""
    moment: str = ""
    """What that verdict has changed in the game as a whole."""
    caption: str = ""
    text: str = ""
    """The category, under its caption, or the question."""
    said: tuple[str, ...] = ()
    note: str = ""
    """A small line that goes with the card."""
    clock: tuple[int, int] | None = None
    """Seconds left, and allowed."""
    bids: tuple[Control, ...] = ()
    boxes: tuple[Box, ...] = ()
    tiles: tuple[Tile, ...] = ()
    buttons: tuple[Control, ...] = ()
    scores: tuple[Score, ...] = ()
    team: str = ""
    colour: Colour | None = None
    """These two are the viewer's own."""
    asks_name: str = ""
    """The label of a box for a name."""

    @property
    def main(self) -> Control | None:
        return next((each for each in self.buttons if each.look is Emphasis.MAIN), None)

    @property
    def other(self) -> Control | None:
        return next((each for each in self.buttons if each.look is not Emphasis.MAIN), None)

    def controls(self) -> Iterator[Control | Box]:
        yield from self.boxes
        yield from (*self.bids, *self.buttons)
        for tile in self.tiles:
            yield from tile.controls
