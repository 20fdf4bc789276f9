"""The boxes in which one question is written."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit

from ...rules.four_real_moves import ANSWERS
from ...trivia.sheets.importing import QuestionDraft
from ...wording.language import tr
from ..kit import theme


class QuestionForm(QFormLayout):
    """Category, question, answers and decoys. It has more than four answers only to mend a row that did."""

    def __init__(self, answers: int = ANSWERS) -> None:
        super().__init__()
        self.category, self.text, self.decoys = QLineEdit(), QPlainTextEdit(), QLineEdit()
        self.answers = [QLineEdit() for _ in range(answers)]
        self.text.setTabChangesFocus(True)
        theme.keep_zoomed(self.text.setMinimumHeight, 52)
        theme.keep_zoomed(self.text.setMaximumHeight, 76)
        self.category.setPlaceholderText(tr("What players see when they bid (optional)"))
        self.answers[0].setPlaceholderText(tr("Put | between ways to write it: John Lennon|Lennon"))
        self.decoys.setPlaceholderText(tr("Tempting wrong answers, with | between (optional)"))
        self.addRow(tr("Category"), self.category)
        self.addRow(tr("Question"), self.text)
        for number, box in enumerate(self.answers, 1):
            self.addRow(tr("Answer {number}").format(number=number), box)
        #: Wrong answers that look right.
        self.addRow(tr("Decoys"), self.decoys)

    @property
    def draft(self) -> QuestionDraft:
        answers = [box.text() for box in self.answers]
        return QuestionDraft(self.category.text(), self.text.toPlainText(), answers, self.decoys.text())

    def fill(self, draft: QuestionDraft) -> None:
        self.category.setText(draft.category)
        self.text.setPlainText(draft.text)
        self.decoys.setText(draft.decoys)
        for index, box in enumerate(self.answers):
            box.setText(draft.answers[index] if index < len(draft.answers) else "")
