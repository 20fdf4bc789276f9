"""Qt's translation files, behind the wording's `tr`."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

from ... import resources
from ...wording import language


def install_translations(application: QCoreApplication, preferred: Sequence[str]) -> None:
    """English, for its plural forms, and over it the first of the `preferred` languages that there is."""
    folder = str(resources.asset("translations"))
    for languages in (["en"], preferred):
        translator = QTranslator(application)
        # One at a time: given them all, Qt would take an exact "de" before the "en" of an earlier "en-GB".
        if any(translator.load(f"roundfour_{QLocale(each).name()}", folder) for each in languages):
            application.installTranslator(translator)
    language.use(language.Language(partial(QCoreApplication.translate, ""), QGuiApplication.isLeftToRight))
