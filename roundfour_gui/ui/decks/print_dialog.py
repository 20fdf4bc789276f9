"""Printing a deck, or saving it as a PDF."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QTimer
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from ...trivia.question import Deck
from ..kit import dialogs
from ..kit.file_dialogs import choose_to_save
from ..kit.language import tr
from ..kit.settings import Settings
from ..kit.widgets import STRETCH, button, column, label, row
from .printout import Printout
from .saving import write_and_tell
from .wording import deck_name, deck_summary

_MARGINS = QMarginsF(12, 12, 12, 12)
_LETTER_PAPER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class PrintDialog(QDialog):
    """The dialog that asks which parts of a deck to put on paper, and where."""

    def __init__(self, parent: QWidget, deck: Deck, settings: Settings) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print a deck"))
        self._deck, self._settings = deck, settings
        self.cards = QCheckBox(tr("Cards to cut out, with the questions only"))
        self.key = QCheckBox(tr("The answer key"))
        self.save = button(tr("Save as PDF…"), self._choose_file)
        self.print = button(tr("Print…"), self._choose_printer, "primary")
        for box in (self.cards, self.key):
            box.setChecked(True)
            box.toggled.connect(self._enable)
        heading = label(deck_summary(deck), "heading", wrap=True)
        buttons = row(STRETCH, button(tr("Close"), self.reject), self.save, self.print)
        self.setLayout(column(heading, self.cards, self.key, buttons, spacing=14, margin=22))
        self.setMinimumWidth(520)

    def _enable(self) -> None:
        for each in (self.save, self.print):
            each.setEnabled(self.cards.isChecked() or self.key.isChecked())

    def _choose_file(self) -> None:
        choose_to_save(self, self._settings, deck_name(self._deck), {".pdf": "PDF"}, self._save)

    def _save(self, path: Path) -> None:
        buffer = QBuffer(self)
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(deck_name(self._deck))
        is_letter = QLocale.system().territory() in _LETTER_PAPER
        writer.setPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)
        advice = tr("Open it to read or print it.")
        self._paint(writer, lambda: write_and_tell(self, path, bytes(buffer.data().data()), advice))

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(deck_name(self._deck))
        chooser = QPrintDialog(printer, self)
        chooser.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        chooser.accepted.connect(lambda: self._paint(printer, self.accept))
        chooser.finished.connect(chooser.deleteLater)
        QDialog.open(chooser)  # Its own takes a slot by name.

    def _paint(self, device: QPagedPaintDevice, then: Callable[[], object]) -> None:
        device.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
        painter = QPainter()
        if not painter.begin(device):
            text = tr("The printer did not take the pages. Check it, or save a PDF instead.")
            dialogs.tell(self, tr("The deck can’t be printed"), text)
            return
        printout = Printout(device, painter, self._deck)
        pages = chain(
            printout.cards() if self.cards.isChecked() else (),
            printout.answer_key() if self.key.isChecked() else (),
        )
        text = tr("A large deck can take a little while.")
        waiting = dialogs.Message(self, tr("Setting out the pages…"), text, tr("Cancel"))
        timer, is_whole = QTimer(waiting), False

        def next_page() -> None:
            nonlocal is_whole
            if is_whole := next(pages, True) is True:
                waiting.reject()
                then()

        def stop() -> None:
            timer.stop()
            if not is_whole and isinstance(device, QPrinter):
                device.abort()
            painter.end()

        timer.timeout.connect(next_page)
        waiting.finished.connect(stop)
        dialogs.present(waiting)
        timer.start()
