"""A simple editor for adding and fixing questions. A question is saved as soon as it is left."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from ...trivia.judging.lexicon import Lexicon
from ...trivia.question import Deck, Question, tidied
from ...trivia.sheets.checks import flaws
from ...trivia.sheets.importing import BadQuestion, QuestionDraft, draft_of, make_question
from ...wording.language import cause, tr
from ..kit import dialogs, theme
from ..kit.widgets import STRETCH, button, column, label, list_box, row
from .question_form import QuestionForm
from .wording import question_fault


def _advice(question: Question | None) -> str:
    flaw = next(flaws(question, Lexicon()), None) if question else None
    return tr("Saved, but worth a look: {cause}.").format(cause=cause(flaw)) if flaw else ""


class DeckEditor(QDialog):
    """The dialog in which a deck's questions are written and corrected, one at a time."""

    def __init__(self, parent: QWidget, deck: Deck, store: Callable[[Deck], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Edit deck"))
        self._deck, self._store = deck, store
        self._index = 0
        """One past the last question is the blank form for a new one."""
        self.name = QLineEdit(deck.name)
        self.name.setMaxLength(60)
        self.list = list_box(tr("Questions"))
        theme.keep_zoomed(self.list.setFixedWidth, 300)
        self.list.setUniformItemSizes(True)
        self.form = QuestionForm()
        self.note = label(look="accent", wrap=True)
        self.add = button(tr("Save and add another"), self._add_another, "primary")
        self.delete = button(tr("Delete question"), self._delete)
        self._lay_out()
        self._show(0)
        # Later, so that a refusal can put the selection back after the click has finished.
        self.list.currentRowChanged.connect(lambda: QTimer.singleShot(0, self, self._follow_list))
        self.add.setDefault(True)

    def _lay_out(self) -> None:
        buttons = row(self.delete, STRETCH, button(tr("Done"), self.reject), self.add)
        body = row(self.list, column(self.form, self.note, STRETCH), spacing=16)
        self.setLayout(column(row(label(tr("Deck name")), self.name), body, buttons, spacing=12, margin=18))
        self.resize(900, 590)

    @property
    def _stored(self) -> Question | None:
        questions = self._deck.questions
        return questions[self._index] if self._index < len(questions) else None

    def _show(self, index: int) -> None:
        self._index = index
        question = self._stored
        with QSignalBlocker(self.list):
            texts = [*(each.text for each in self._deck.questions), tr("+ New question")]
            if texts != [self.list.item(line).text() for line in range(self.list.count())]:
                self.list.clear()
                self.list.addItems(texts)
            self.list.setCurrentRow(index)
        self.form.fill(draft_of(question) if question else QuestionDraft())
        self.note.setText(_advice(question))
        self.delete.setEnabled(question is not None)

    def _save(self) -> bool:
        """False, with the reason showing, if what is typed cannot be kept."""
        questions, draft, stored = list(self._deck.questions), self.form.draft, self._stored
        if stored or "".join([draft.text, *draft.answers, draft.decoys]).strip():
            try:
                question = make_question(*draft)
            except BadQuestion as problem:
                self.note.setText(
                    tr("This question can’t be saved yet: {cause}.").format(cause=question_fault(problem))
                )
                return False
            questions[self._index : self._index + 1] = [
                replace(question, id=stored.id if stored else f"own-{secrets.token_hex(8)}")
            ]
        self._keep(questions)
        return True

    def _keep(self, questions: list[Question]) -> None:
        deck = Deck(self._deck.id, tidied(self.name.text()) or self._deck.name, tuple(questions))
        if deck != self._deck:
            self._store(deck)
        self._deck = deck

    def _follow_list(self) -> None:
        wanted = self.list.currentRow()
        if wanted == self._index:
            return
        if self._save():
            self._show(wanted)
        else:
            self.list.setCurrentRow(self._index)

    def _add_another(self) -> None:
        category = self.form.category.text()
        if self._save():
            advice = _advice(self._stored)
            self._show(len(self._deck.questions))
            self.note.setText(advice)
            self.form.category.setText(category)
            self.form.text.setFocus()

    def _delete(self) -> None:
        def delete() -> None:
            questions = list(self._deck.questions)
            del questions[self._index]
            self._keep(questions)
            self._show(self._index)

        dialogs.ask(
            self,
            tr("Delete this question?"),
            self.form.text.toPlainText(),
            tr("Delete it"),
            delete,
            no=tr("Keep it"),
        )

    def reject(self) -> None:
        if self._save():
            self.accept()
        else:
            heading, text = tr("Leave without this question?"), self.note.text()
            dialogs.ask(self, heading, text, tr("Leave"), self.accept, no=tr("Keep editing"))
