"""The About dialog."""

from PySide6.QtCore import Qt

from roundfour_gui.ui.shell.about_dialog import AboutDialog
from tests.support import (
    showing,
)


def test_about_has_the_notices(window):
    window.common.about.trigger()
    about = showing(window, AboutDialog)
    assert "not affiliated" in about.text.toPlainText()
    about.contents.setCurrentItem(*about.contents.findItems("LGPL-3", Qt.MatchFlag.MatchExactly))
    assert "LESSER GENERAL PUBLIC LICENSE" in about.text.toPlainText()
