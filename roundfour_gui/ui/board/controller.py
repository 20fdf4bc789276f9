"""What a game must provide to be shown on the board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import ClassVar

from ...play.board import Change, PlayedMove, Unmoved
from ...rules.board_games import BoardState
from ...rules.board_moves import Move
from ...rules.game import Colour
from ...rules.problems import IllegalMove, Reason
from ...scene.advice import Advice
from ..kit.widgets import Choice


@dataclass(frozen=True)
class Caption:
    """The strip over the board."""

    colours: tuple[Colour, ...]
    headline: str
    hint: str
    main: Choice | None = None
    other: Choice | None = None
    yields_to_pointer: bool = False
    """The hint gives way to words about whatever the player points at."""


@dataclass(frozen=True)
class Note:
    """Words under the board, with the moves that they are about lit on it."""

    text: str = ""
    advice: tuple[Advice, ...] = ()


@dataclass(frozen=True)
class StartOption:
    """One way to play, for a big key at the foot of the board."""

    choice: Choice
    colour: Colour
    icon: str
    detail: str
    counts: tuple[tuple[int, Choice], ...] = ()
    """Numbers of players, which stand on the key as buttons in place of the detail."""


StartOptions = tuple[StartOption, ...]


@dataclass(frozen=True)
class BoardLink:
    """What a controller can ask of the board, for as long as it is shown there."""

    show: Callable[[Change], None]
    at_rest: Callable[[], bool]


class BoardController(ABC):
    """A game as the board sees it: what to show, and what a move or the lever means."""

    pours: ClassVar[bool] = True
    """Whether its lever ever dumps the board."""

    def __init__(self) -> None:
        self._link: BoardLink | None = None
        self.speed = 1.0
        """Of the moves that it makes by itself. Zero is at once."""
        self.start_options: Callable[[], StartOptions] = tuple
        """The ways to play to show now, if any."""

    def attach(self, link: BoardLink | None) -> None:
        self._link = link

    @property
    def takes_keys(self) -> bool:
        """If not, a click on the board leaves the keyboard with the panel."""
        return True

    @property
    def computers(self) -> Collection[Colour]:
        return ()

    def is_cheered(self, state: BoardState) -> bool:
        """Whether a person is among the winners."""
        winners = state.outcome.winners if state.outcome else ()
        return any(each not in self.computers for each in winners)

    @property
    def on_board(self) -> bool:
        return self._link is not None

    def at_rest(self) -> bool:
        return not self._link or self._link.at_rest()

    def tell(self, change: Change | None = None) -> None:
        if self._link:
            self._link.show(change or Unmoved())

    @property
    @abstractmethod
    def state(self) -> BoardState: ...

    @property
    @abstractmethod
    def last_move(self) -> PlayedMove | None: ...

    @property
    @abstractmethod
    def names(self) -> Mapping[Colour, str]:
        """Clockwise. Empty for a seat that goes by its colour."""

    @abstractmethod
    def refusal(self, move: Move) -> IllegalMove | None: ...

    @abstractmethod
    def play(self, move: Move) -> None: ...

    @abstractmethod
    def pull_lever(self, decline: Callable[[str], None]) -> None:
        """Dumps the board, or calls `decline` with the reason, which may be empty."""

    @abstractmethod
    def caption(self) -> Caption: ...

    def explanation(self, reason: Reason) -> str:
        """Its own words for a refusal. Empty leaves them to the board."""
        return ""

    def note(self) -> Note:
        return Note()
