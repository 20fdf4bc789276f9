"""The two halves of the window, and which game the keys and menus act on."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QStackedWidget, QWidget

from ...play.games import Game
from ...wording.language import game_name, tr
from ..board.controller import BoardController
from ..board.pane import BoardPane
from ..games.room import Room
from ..kit import theme
from ..kit.toast import Toast
from ..kit.widgets import button, column, frame, row

_STRIP_WIDTH = 316
_NARROWEST_WIDE_PANEL, _WIDE_PANEL_SHARE = 470, 0.42
_SHARE_BESIDE_A_RESTING_BOARD = 0.76


class SplitView(QWidget):
    """The board on the left and a game's panel on the right, each with the room that it needs."""

    activated = Signal()

    def __init__(self, pane: BoardPane, room: Callable[[Game], Room], on_board: Game) -> None:
        super().__init__()
        self._pane, self._room = pane, room
        self.shown = self.active = self._alongside = on_board
        """`shown` has the panel. It is also `active`, unless the keys are with a game beside it."""
        self._featured: BoardController | None = None
        self._woken = False
        self._pages = QStackedWidget()
        self.wake_board = button("", self._wake_board, "quiet")
        self._left = frame("half", column(pane, self.wake_board, spacing=0))
        self._right = frame("half", column(self._pages, margin=7))
        self.toast = Toast(self._right)
        self.setLayout(row(self._left, self._right, spacing=0))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def go_to(self, game: Game) -> None:
        """Shows the game's page in the side panel, and gives it the keys."""
        self.shown, room = game, self._room(game)
        if game.listing.stays_on_board:
            self._alongside = game
        self._pages.addWidget(room.panel)
        self._pages.setCurrentWidget(room.panel)
        self._activate(game)
        self.refocus()

    def refocus(self) -> None:
        if not self._room(self.shown).take_focus():
            self._pane.setFocus()
        self._light_the_keys()

    def feature(self, controller: BoardController | None) -> None:
        """Gives the whole window to a board that is only to be looked at, or with None takes it back."""
        self._featured = controller
        self._right.setVisible(controller is None)
        self.arrange()

    def arrange(self) -> None:
        """Follows a change in what the game needs of the board or of the window."""
        if self._featured:
            self._pane.set_controller(self._featured)
            self._pane.set_resting(True)
            self._left.show()
            self.wake_board.hide()
            return
        room = self._room(self.shown)
        self._pane.set_controller(
            None if room.fills_window else room.controller or self._room(self._alongside).controller
        )
        self._left.setVisible(not room.fills_window)
        resting = not room.controller and self.active is self.shown and not self._board_is_in_use
        self._pane.set_resting(resting)
        self.wake_board.setText(tr("Play {game} too").format(game=game_name(self._alongside)))
        self.wake_board.setVisible(resting)
        if room.fills_window:
            self._right.setMinimumWidth(0)
            self._right.setMaximumWidth(100_000)
        else:
            wide = max(
                min(theme.scaled(_NARROWEST_WIDE_PANEL), round(0.6 * self.width())),
                round(self.width() * (_SHARE_BESIDE_A_RESTING_BOARD if resting else _WIDE_PANEL_SHARE)),
            )
            self._right.setFixedWidth(wide if room.needs_width else theme.scaled(_STRIP_WIDTH))
        self._light_the_keys()

    @property
    def _board_is_in_use(self) -> bool:
        """A newcomer's one chip, dropped before they chose what to play, is not yet a game."""
        room = self._room(self._alongside)
        is_trial = not self._woken and room.controller and room.controller.start_options()
        return bool((game := room.session.game) and game.in_progress and not is_trial)

    def say(self, text: str) -> None:
        on_panel = self._left.isHidden() or self._room(self.active).needs_width
        (self.toast if on_panel else self._pane.toast).say(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def _wake_board(self) -> None:
        self._woken = True
        self._activate(self._alongside)
        self._pane.setFocus()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Where two games are side by side, a click or a Tab into either makes it the active one."""
        if new and self.isAncestorOf(new):
            on_pane = self._pane.isAncestorOf(new)
            game = self._alongside if on_pane and not self._room(self.shown).controller else self.shown
            if game is not self.active:
                self._activate(game)
            self._light_the_keys()

    def _activate(self, game: Game) -> None:
        self.active = game
        self.arrange()
        self.activated.emit()
        self._light_the_keys()

    def _light_the_keys(self) -> None:
        two_halves = self._room(self.shown).needs_width and not self._left.isHidden()
        focused = self.focusWidget()
        on_pane = focused is not None and self._pane.isAncestorOf(focused)
        _light(self._left, two_halves and on_pane)
        _light(self._right, two_halves and not on_pane)


def _light(half: QFrame, lit: bool) -> None:
    if half.property("lit") != lit:
        half.setProperty("lit", lit)
        half.style().polish(half)
        half.update()
