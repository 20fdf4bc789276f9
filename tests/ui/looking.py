"""What can be seen in the window."""

from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QWidget


def all_text(window):
    """Whatever an eye, a tooltip or a screen reader could get at, in any of the program's windows."""
    QTest.qWait(5)
    texts = [
        window.windowTitle(),
        *(f"{each.text()} {each.isEnabled()}" for each in window.findChildren(QAction)),
    ]
    for widget in window.findChildren(QWidget):
        texts += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
            texts.append(widget.text())
    return "\n".join(filter(None, texts))
