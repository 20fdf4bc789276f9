"""The wordings that the table has accepted, each of which can be forgotten again."""

from PySide6.QtWidgets import QDialog, QWidget

from ...household.wordings import Wordings
from ...scene.clock import Clock
from ...trivia.judging.remembered import Wording
from ...wording.language import isolated, tr
from ..kit import dialogs
from ..kit.press_guard import PressGuard
from ..kit.widgets import STRETCH, button, column, label, list_box, row


def _entry(wording: Wording) -> str:
    heading = tr("“{typed}” counts as {answer}").format(typed=wording.typed, answer=wording.answer)
    return f"{heading}\n{isolated(wording.question)}"


class WordingsDialog(QDialog):
    """Lists the remembered wordings, the latest first."""

    def __init__(self, parent: QWidget, wordings: Wordings, clock: Clock) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Accepted wordings"))
        self._wordings, self._listed = wordings, wordings.latest_first()
        self.list = list_box(tr("Accepted wordings"))
        self.list.addItems([_entry(each) for each in self._listed])
        self.list.setCurrentRow(0)
        # The next wording moves up, and a double-click must not forget that one too.
        guard = PressGuard(clock)
        self.forget = button(tr("Forget this one"), lambda: guard.unless_too_soon(self._forget))
        self._none = label(tr("There are none at the moment."), "accent")
        close = button(tr("Close"), self.accept, "primary")
        dialogs.enter_presses(close)
        how = tr(
            "When you count an answer that the game did not, it remembers those words for that question, "
            "and accepts them in later games."
        )
        buttons = row(self.forget, self._none, STRETCH, close)
        self.setLayout(column(label(how, "muted", wrap=True), self.list, buttons, spacing=12, margin=18))
        self.resize(680, 380)
        self._show_if_empty()

    def _forget(self) -> None:
        index = self.list.currentRow()
        self._wordings.change(forget=[self._listed.pop(index)])
        self.list.takeItem(index)
        self._show_if_empty()

    def _show_if_empty(self) -> None:
        self.forget.setVisible(bool(self._listed))
        self._none.setVisible(not self._listed)
