"""All that one phone shows, as data. The page draws it and adds nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..rules.game import Colour


@dataclass(frozen=True)
class Control:
    """Something to press. A phone can ask only for a control that is on its own screen."""

    id: str
    label: str
    does: Callable[[], object]
    look: str = ""
    colour: Colour | None = None
    on: bool | None = None
    """For one that stays pressed."""
    confirm: str = ""
    """What it says after a first press, if it needs two."""
    hint: str = ""
    """For a screen reader, where the label is a picture."""
    sends_name: bool = False


@dataclass(frozen=True)
class Box:
    """One of a team's four answer boxes."""

    id: str
    label: str
    text: str
    note: str
    locked: bool
    draft: str = ""
    """What this phone calls the text, if it is its own."""


@dataclass(frozen=True)
class Tile:
    """One answer, with the Reader's tick or the host's chips for overruling."""

    text: str
    note: str
    colour: Colour | None = None
    controls: list[Control] = field(default_factory=list)


@dataclass(frozen=True)
class Score:
    """One seat's chips."""

    name: str
    colour: Colour
    chips: int


@dataclass
class Screen:
    """One sentence, perhaps a card, and the few things that this phone can do."""

    headline: str
    news: str = ""
    caption: str = ""
    text: str = ""
    """The category, under its caption, or the question."""
    team: str = ""
    colour: Colour | None = None
    asks_name: str = ""
    """The label of a box for a name."""
    clock: tuple[int, int] | None = None
    """Seconds left, and allowed."""
    bids: list[Control] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)
    buttons: list[Control] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    language: str = "en"
    offline: str = ""
    """What to say if the line drops."""

    def controls(self) -> Iterator[Control]:
        yield from (*self.bids, *self.buttons, *(each for tile in self.tiles for each in tile.controls))


def as_fields(part: object) -> dict[str, object]:
    """For json.dumps."""
    return {
        key: "" if key == "colour" and not value else value
        for key, value in vars(part).items()
        if key != "does"
    }
