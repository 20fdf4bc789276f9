"""The Challenge's page of the side panel: the map, then the current prompt."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from ....scene.clock import Clock
from ....wording.language import tr
from ...kit import art, theme
from ...kit.prompt import PromptPanel
from ...kit.scrolling import Scrolling
from ...kit.widgets import STRETCH, action_button, button, column, label, row
from .commands import ChallengeCommands
from .map import RunMap

_MAP_HEIGHT = 226


class Stepper(QWidget):
    """The arrows that step through what follows a wrong move."""

    def __init__(self, commands: ChallengeCommands) -> None:
        super().__init__()
        self._commands, self._place = commands, label()
        self.back, self.forward = action_button(commands.back), action_button(commands.forward)
        self.setLayout(row(self.back, self._place, self.forward, spacing=4))

    def show_place(self, place: tuple[int, int] | None) -> None:
        at, steps = place or (1, 1)
        self.setVisible(steps > 1)
        self._place.setText(f"{at}/{steps}")
        self._commands.back.setEnabled(at > 1)
        self._commands.forward.setEnabled(at < steps)


class ChallengePanel(PromptPanel):
    """The map beside or above the challenge in hand."""

    def __init__(self, clock: Clock, commands: ChallengeCommands) -> None:
        super().__init__(
            clock, label(look="instruction", wrap=True), label(look="news", wrap=True), Scrolling(QWidget())
        )
        self.map = RunMap()
        self.stepper = Stepper(commands)
        self.all_puzzles = button(tr("All puzzles"), commands.puzzles.trigger)
        self.all_puzzles.setIcon(art.icon("back"))
        buttons = row(self.stepper, self.other, STRETCH, self.main, spacing=2)
        self.parts.addWidget(self.map)
        self.parts.addLayout(
            column(self.all_puzzles, self.instruction, self.news, self.card, buttons, spacing=5), 5
        )
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def wanted_scale(self) -> float:
        return max(min(self.width() / 830, self.height() / 480, 3 * theme.zoom()), theme.text_scale())

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() > self.height()
        self.parts.setStretch(0, 4 if wide else 0)
        self.map.setFixedHeight(self.height() if wide else theme.zoomed(_MAP_HEIGHT))
        self.parts.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )
        self.parts.setSpacing(theme.zoomed(16 if wide else 6))
        self.restyle()
        # Qt laid it out for the new size before this event, in the old direction.
        self.parts.invalidate()
        self.parts.setGeometry(self.rect())
