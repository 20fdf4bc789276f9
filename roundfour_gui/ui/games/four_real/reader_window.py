"""The window in which a human Reader sees and ticks the answers. It opens with the card covered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from ....play.actions import Action
from ....play.four_real.actions import Do
from ....play.four_real.quiz import Mode
from ....play.four_real.view import EMPTY_TABLE, CardView, Step
from ....scene.clock import Clock
from ....wording.card_pages import card_page
from ....wording.cards import QuizNarrator
from ....wording.language import tr
from ....wording.page import Emphasis, GamePage, Tile
from ...kit import theme
from ...kit.dialogs import room_on_screen
from ...kit.fitted import LEFT, FittedLabel
from ...kit.press_guard import PressGuard
from ...kit.prompt import Holder, paper
from ...kit.widgets import STRETCH, Item, button, column, row
from .prompts import scene
from .show.timer_bar import TimerBar

_SIZE = QSize(700, 590)


class _Answer(FittedLabel):
    """The words beside a tick box, which tick it too."""

    def __init__(self, text: str, tick: QCheckBox) -> None:
        super().__init__(text, "answer", 1.3, LEFT)
        self._tick = tick

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._tick.click()


class ReaderWindow(QWidget):
    """Draws the Reader's page and sends the Reader's actions."""

    def __init__(self, parent: QWidget, send: Callable[[Action], object], clock: Clock) -> None:
        super().__init__(parent, Qt.WindowType.Dialog)
        self._send, self._clock, self._guard = send, clock, PressGuard(clock)
        self._view, self._uncovered_here = EMPTY_TABLE, False
        self.ticks: list[QCheckBox] = []
        self._placed, self._page = False, GamePage("")
        self.setWindowTitle(tr("For the Reader’s eyes only"))
        self.instruction, self._news = FittedLabel(look="headline"), FittedLabel(look="gold", lines=1.7)
        self._card = Holder()
        self.main = button("", lambda: self._guard.unless_too_soon(self._go_on), "primary")
        self.pause = button("", partial(send, Do.PAUSE))
        parts = column(
            self.instruction, self._news, self._card, row(self.pause, STRETCH, self.main), margin=16
        )
        parts.setStretch(2, 1)
        self.setLayout(parts)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._scale = 0.0
        theme.follow_scale(self, ReaderWindow._fit)

    def _fit(self) -> None:
        """It may be on a laptop beside the television, so it zooms only as far as its own screen allows."""
        room = room_on_screen(self)
        zoom = max(1, min(theme.zoom(), room.width() / _SIZE.width(), room.height() / _SIZE.height()))
        if (scale := zoom * min(theme.text_scale() / theme.zoom(), 1.15)) != self._scale:
            self._scale = scale
            self.setStyleSheet(theme.sheet("quiz.qss", scale, from_the_sofa=False))
            self.resize((_SIZE * zoom).boundedTo(room))

    def open(self) -> None:
        """On a second screen if there is one, and afterwards wherever it was left."""
        parent = self.parentWidget()
        others = [screen for screen in QGuiApplication.screens() if parent and screen is not parent.screen()]
        if others and not self._placed:
            self.setScreen(others[0])
            self._fit()
            self.move(others[0].availableGeometry().center() - self.rect().center())
        self._placed = True
        self.show()
        self.raise_()
        self.activateWindow()
        self.setFocus()

    def show_view(self, view: CardView) -> None:
        self._view, self.ticks = view, []
        self._uncovered_here &= view.step is not Step.COVERED
        # A card that a phone has uncovered must not appear on this screen too.
        if (
            not view.mode.has_reader
            or not view.attempt
            or not (self._uncovered_here or view.step is Step.COVERED)
        ):
            self._card.replace_content(QWidget())
            self.hide()
            return
        self._page = page = card_page(view)
        pause = next((each.label for each in page.buttons if each.action is Do.PAUSE), "")
        self.pause.setText(pause)
        self.pause.setVisible(bool(pause))
        self.main.setText(page.main.label if page.main else "")
        self.instruction.setText(page.headline)
        self._news.setText(" ".join(page.news))
        if view.step is Step.COVERED:
            self._warn()
        elif page.tiles:
            lines = [self._line(number, tile) for number, tile in enumerate(page.tiles, 1)]
            note = page.note
            if any(tile.controls for tile in page.tiles):
                note = " ".join([note, tr("The keys 1 to 4 tick them too.")])
            self._show(page.text, TimerBar(view, self._clock), *lines, FittedLabel(note, "aside"))
        else:
            self._show(page.note)

    def _warn(self) -> None:
        """Unlike a phone, this window may be in everyone's sight."""
        text = tr("Only {name} may see this window").format(
            name=QuizNarrator(self._view.setup).reader(self._view)
        )
        if self._view.mode is Mode.QUIZMASTER:
            text = tr("Only the quizmaster may see this window")
        self.instruction.setText(text)
        self._news.setText("")
        self.main.setText(tr("{button} (Space)").format(button=self.main.text()))
        self._show(tr("Turn the screen away from everyone else, or drag this window to a second screen."))

    def _show(self, text: str, *below: Item) -> None:
        self._card.replace_content(paper(scene(FittedLabel(text, "question"), *below)))

    def _line(self, number: int, tile: Tile) -> Item:
        tick = QCheckBox(f"{number}.")
        tick.setAccessibleName(tile.text)
        tick.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tick.setEnabled(bool(tile.controls))
        for control in tile.controls:
            tick.setChecked(bool(control.on))
            tick.toggled.connect(lambda _on, action=control.action: self._send(action))
        self.ticks.append(tick)
        note = FittedLabel(tile.note, "given" if tile.look is Emphasis.GIVEN else "aside", 1.7, LEFT)
        line = row(tick, _Answer(tile.text, tick), note)
        line.setStretch(1, 1)
        line.setStretch(2, 1)
        return line

    def _go_on(self) -> None:
        if main := self._page.main:
            self._uncovered_here = True
            self._send(main.action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.text() in ("1", "2", "3", "4") and self.ticks:
            self.ticks[int(event.text()) - 1].click()
        elif event.key() == Qt.Key.Key_Space:
            self.main.click()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._view.step is not Step.COVERED:
            # Enter has just opened this window, and one too many must not show the card to the room.
            self.main.click()
        elif event.key() == Qt.Key.Key_Escape:
            self._send(Do.COVER)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._uncovered_here:
            self._send(Do.COVER)
