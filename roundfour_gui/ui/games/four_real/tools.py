"""The quiet buttons at the foot of the panel. All are in the menus too, so they can give way."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ...kit.widgets import STRETCH, action_button, row

_WITH_TEXT, _ICON_ONLY = Qt.ToolButtonStyle.ToolButtonTextBesideIcon, Qt.ToolButtonStyle.ToolButtonIconOnly


class ToolStrip(QWidget):
    """First the words go, and then the last buttons."""

    def __init__(self, worded: list[QAction], plain: list[QAction]) -> None:
        super().__init__()
        self.buttons = [action_button(each, "tool") for each in (*worded, *plain) if each.isVisible()]
        self._worded = [each for each in self.buttons if each.defaultAction() in worded]
        self._row = row(*self.buttons, STRETCH, spacing=0)
        self._row.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def moveEvent(self, event: QMoveEvent) -> None:
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        for style in (_WITH_TEXT, _ICON_ONLY):
            for each in self._worded:
                each.setToolButtonStyle(style)
            widths = [each.sizeHint().width() for each in self.buttons]
            if sum(widths) <= self.width():
                break
        for count, each in enumerate(self.buttons, 1):
            each.setVisible(sum(widths[:count]) <= self.width())
        # In the middle of the panel, so that they stay put as the buttons beside them change.
        centred = ((self.parentWidget() or self).width() - sum(widths)) // 2 - self.x()
        self._row.setContentsMargins(max(min(centred, self.width() - sum(widths)), 0), 0, 0, 0)
