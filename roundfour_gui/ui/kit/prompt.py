"""A game's panel as one sentence, one card and one obvious next step."""

from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QSizePolicy, QWidget

from ...scene.clock import Clock
from . import dialogs, theme
from .announcer import announce_step
from .press_guard import PressGuard
from .scrolling import SCROLLING_KEYS, Scrolling
from .widgets import Choice, Item, button, column, frame, label


@dataclass(frozen=True)
class Prompt:
    """What a panel shows at one step of a game."""

    instruction: str
    card: QWidget
    main: Choice | None
    """None while the next step is taken outside the panel."""
    other: Choice | None = None
    news: list[str] = field(default_factory=list)
    """What has just happened, and why."""
    focus: QWidget | None = None


def paper(*items: Item) -> QFrame:
    return frame("paper", column(*items, spacing=5, margin=11))


def centred(text: str, look: str) -> QLabel:
    result = label(text, look, wrap=True)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


class Holder(QWidget):
    """Gives all its room to one widget at a time."""

    def __init__(self) -> None:
        super().__init__()
        self._content, self._layout = QWidget(), column()
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def replace_content(self, content: QWidget) -> None:
        # The old content may be in the middle of the click that led here.
        self._content.setParent(None)
        self._content.deleteLater()
        self._content = content
        self._layout.addWidget(content)
        content.show()


class PromptPanel(QWidget):
    """Shows a Prompt, in text that grows with the panel. A subclass lays the parts out."""

    def __init__(self, clock: Clock, instruction: QLabel, news: QLabel, card: Scrolling | Holder) -> None:
        super().__init__()
        self.prompt, self.guard = Prompt("", QWidget(), None), PressGuard(clock)
        self.scale = self._zoom = 0.0
        self.news, self.instruction = news, instruction
        self.card = card
        self.main = button("", lambda: self.choose(self.prompt.main), "primary")
        self.other = button("", lambda: self.choose(self.prompt.other))
        dialogs.enter_presses(self.main, self.other)
        # The panel takes the room that it is given, and fits its parts to that.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.parts = column()
        self.parts.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self.parts)

    def show_prompt(self, prompt: Prompt, *, aloud: bool) -> None:
        self.prompt = prompt
        self.instruction.setText(prompt.instruction)
        self.instruction.setVisible(bool(prompt.instruction))
        self.news.setText(" ".join(prompt.news))
        self.news.setVisible(bool(prompt.news))
        for each, choice in ((self.main, prompt.main), (self.other, prompt.other)):
            each.setText(choice.text if choice else "")
            each.setVisible(choice is not None)
        self.card.replace_content(prompt.card)
        if aloud:
            announce_step(self, prompt.instruction, prompt.news, prompt.card)

    def choose(self, choice: Choice | None) -> None:
        if choice:
            self.guard.unless_too_soon(choice.act)

    @property
    def wanted_scale(self) -> float:
        """Of the sizes in quiz.qss, for the panel's own size and the size of text."""
        raise NotImplementedError

    def restyle(self) -> None:
        if (scale := round(self.wanted_scale, 1)) != self.scale or theme.zoom() != self._zoom:
            self.scale, self._zoom = scale, theme.zoom()
            self.setStyleSheet(theme.sheet("quiz.qss", scale))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self.restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in SCROLLING_KEYS and isinstance(self.card, Scrolling):
            self.card.keyPressEvent(event)
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.main.click()
