"""The window in which a human Reader sees and ticks the answers. It opens with the card covered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from ....play.actions import Action
from ....play.four_real.actions import Do, Submit, Tick
from ....play.four_real.quiz import Mode
from ....play.four_real.view import EMPTY_TABLE, CardView, ReaderCard, Step, TryView
from ....scene.timeline import Clock
from ....wording.language import tr, with_commas
from ...kit import theme
from ...kit.dialogs import room_on_screen
from ...kit.fitted import LEFT, FittedLabel
from ...kit.press_guard import PressGuard
from ...kit.prompt import Holder, paper
from ...kit.widgets import STRETCH, Item, button, column, row
from .prompts import scene
from .show.timer_bar import TimerBar
from .wording import QuizNarrator


class _Answer(FittedLabel):
    """The words beside a tick box, which tick it too."""

    def __init__(self, text: str, tick: QCheckBox) -> None:
        super().__init__(text, "answer", 1.3, LEFT)
        self._tick = tick

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._tick.click()


class ReaderWindow(QWidget):
    """Draws the Reader's view and sends the Reader's actions."""

    def __init__(self, parent: QWidget, send: Callable[[Action], object], clock: Clock) -> None:
        super().__init__(parent, Qt.WindowType.Dialog)
        self._send, self._clock, self._guard = send, clock, PressGuard(clock)
        self._view, self._uncovered_here = EMPTY_TABLE, False
        self.ticks: list[QCheckBox] = []
        self._placed = False
        self.setWindowTitle(tr("For the Reader’s eyes only"))
        self.instruction, self._news = FittedLabel(look="headline"), FittedLabel(look="gold", lines=1.7)
        self._card = Holder()
        self.main, self.pause = (
            button("", lambda: self._guard.unless_too_soon(self._go_on), "primary"),
            button(tr("Pause"), partial(send, Do.PAUSE)),
        )
        parts = column(
            self.instruction, self._news, self._card, row(self.pause, STRETCH, self.main), margin=16
        )
        parts.setStretch(2, 1)
        self.setLayout(parts)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setStyleSheet(theme.sheet("quiz.qss", min(theme.text_scale(), 1.15)))
        self.resize(QSize(700, 590).boundedTo(room_on_screen(self)))

    def open(self) -> None:
        """On a second screen if there is one, and afterwards wherever it was left."""
        parent = self.parentWidget()
        others = [screen for screen in QGuiApplication.screens() if parent and screen is not parent.screen()]
        if others and not self._placed:
            self.move(others[0].availableGeometry().center() - self.rect().center())
        self._placed = True
        self.show()
        self.raise_()
        self.activateWindow()
        self.setFocus()

    def show_view(self, view: CardView) -> None:
        self._view, self.ticks, narrator = view, [], QuizNarrator(view.setup)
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
        self._news.setText("" if view.step is Step.COVERED else " ".join(narrator.news(view)))
        self.pause.setVisible(view.step is Step.ANSWERING)
        if view.reader_card:
            self.instruction.setText(narrator.goal(view))
            self._show_answers(view.reader_card, view.attempt)
        elif view.step is Step.COVERED:
            self.instruction.setText(
                (
                    tr("Only the quizmaster may see this window")
                    if view.mode is Mode.QUIZMASTER
                    else tr("Only {name} may see this window")
                ).format(name=narrator.reader(view))
            )
            text = tr("Turn the screen away from everyone else, or drag this window to a second screen.")
            self._show(tr("Nobody else can see: show the card (Space)"), FittedLabel(text, "question"))
        else:
            self.instruction.setText(tr("Paused"))
            self._show(
                tr("Carry on"),
                FittedLabel(tr("The card is hidden while the clock is stopped."), "question"),
            )

    def _show(self, main: str, text: QWidget, *below: Item) -> None:
        self._card.replace_content(paper(scene(text, *below)))
        self.main.setText(main)

    def _show_answers(self, card: ReaderCard, attempt: TryView) -> None:
        lines: list[Item] = []
        for index, forms in enumerate(card.question.answers):
            tick = QCheckBox(f"{index + 1}.")
            tick.setAccessibleName(forms[0])
            tick.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tick.setEnabled(Tick(index) in self._view.actions)
            tick.setChecked(index in card.ticked)
            tick.toggled.connect(partial(self._tick, index))
            self.ticks.append(tick)
            notes = [tr("already given")] * (index in card.given)
            notes += [tr("also: {forms}").format(forms=with_commas(forms[1:]))] * bool(forms[1:])
            line = row(
                tick,
                _Answer(forms[0], tick),
                FittedLabel("  •  ".join(notes), "given" if index in card.given else "aside", 1.7, LEFT),
            )
            line.setStretch(1, 3)
            line.setStretch(2, 2)
            lines.append(line)
        how = tr("Read it aloud, then start. Tick each answer that you hear, or press 1 to 4.")
        if self._view.setup.team(attempt.seat).level:
            how = tr("Read it aloud, then start. The computer answers on the main screen, and marks itself.")
        start = tr("Start the clock") if attempt.seconds_allowed else tr("Start listening")
        self._show(
            tr("Done") if self._view.step is Step.ANSWERING else start,
            FittedLabel(card.question.text, "question"),
            TimerBar(self._view, self._clock),
            *lines,
            FittedLabel(how, "aside"),
        )

    def _go_on(self) -> None:
        next_step = (
            each
            for each in self._view.actions
            if each in (Do.UNCOVER, Do.START_CLOCK) or isinstance(each, Submit)
        )
        if action := next(next_step, None):
            self._uncovered_here = True
            self._send(action)

    def _tick(self, answer: int, given: bool) -> None:
        self._send(Tick(answer, given))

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
