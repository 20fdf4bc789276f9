"""What can be seen in the window."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from tests.ui.playing import wait_for_layout


def all_text(window):
    """Whatever an eye, a tooltip or a screen reader could get at, in any of the program's windows."""
    wait_for_layout(window)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    texts = [
        window.windowTitle(),
        *(f"{each.text()} {each.isEnabled()}" for each in window.findChildren(QAction)),
    ]
    for widget in window.findChildren(QWidget):
        texts += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
            texts.append(widget.text())
    return "\n".join(filter(None, texts))
