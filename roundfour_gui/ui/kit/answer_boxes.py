"""The boxes in which answers are typed."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from ...trivia.judging.judge import LONGEST_ANSWER
from ...wording.language import tr
from . import theme


class AnswerBox(QLineEdit):
    """One answer. It keeps Enter to itself."""

    entered = Signal()

    @property
    def is_open(self) -> bool:
        """The keyboard goes into someone else's box only by a click, or it would add to their words."""
        return not self.isReadOnly() and self.focusPolicy() is Qt.FocusPolicy.StrongFocus

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            # Handled here, or it would go on to press the panel's main button too.
            self.returnPressed.emit()


class AnswerBoxes(QWidget):
    """Enter goes from each box to the next. On the last one, or on an empty one, it finishes."""

    written = Signal(int, str)
    """A box was entered or changed: which, and its whole text."""
    finished = Signal()

    def __init__(self, typed: tuple[str, ...], at: int | None = None) -> None:
        """`at` is the box that was being typed in, if that is known."""
        super().__init__()
        self._at = at
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        theme.keep_zoomed(grid.setSpacing, 5)
        self.boxes = [AnswerBox() for _ in typed]
        for index, (box, text) in enumerate(zip(self.boxes, typed, strict=True)):
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.setMaxLength(LONGEST_ANSWER)
            box.setText(text)
            box.setPlaceholderText(
                tr("Answer {number}").format(number=index + 1) if len(typed) > 1 else tr("Your answer")
            )
            box.setAccessibleName(box.placeholderText())
            box.textChanged.connect(partial(self._tell, index))
            box.returnPressed.connect(partial(self._go_on, index))
            box.entered.connect(partial(self._tell, index))
            grid.addWidget(box, *divmod(index, 2))

    def _go_on(self, index: int) -> None:
        later = [box for box in self.boxes[index + 1 :] if box.is_open]
        if later and self.boxes[index].text().strip():
            later[0].setFocus()
        else:
            self.finished.emit()

    def _tell(self, index: int, _text: str = "") -> None:
        self.written.emit(index, self.boxes[index].text())

    @property
    def typed(self) -> tuple[str, ...]:
        return tuple(box.text() for box in self.boxes)

    def show_typed(self, typed: tuple[str, ...], typists: tuple[str, ...]) -> None:
        """Follows what is typed on phones. A box with a typist is theirs."""
        taken = False
        for box, text, typist in zip(self.boxes, typed, typists, strict=True):
            box.setFocusPolicy(Qt.FocusPolicy.ClickFocus if typist else Qt.FocusPolicy.StrongFocus)
            if box.text() != text:
                taken |= box is self.window().focusWidget()
                with QSignalBlocker(box):
                    box.setText(text)
        if taken:
            self._first_empty.setFocus()

    @property
    def _first_empty(self) -> QWidget:
        return next((box for box in self.boxes if box.is_open and not box.text()), self)

    @property
    def last_used(self) -> QWidget:
        """Where typing stopped, which may be in the middle of a word."""
        if self._at is not None and self.boxes[self._at].is_open:
            return self.boxes[self._at]
        return next((box for box in reversed(self.boxes) if box.is_open and box.text()), self._first_empty)
