import multiprocessing
import re
import select
import socket
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPagedPaintDevice, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtTest import QTest

from roundfour_gui.ai.worker import Job
from roundfour_gui.household.decks import new_deck
from roundfour_gui.trivia.sheets.importing import make_question
from roundfour_gui.ui.decks.manager import DeckManager
from roundfour_gui.ui.decks.print_dialog import PrintDialog
from roundfour_gui.ui.kit.background.job_queue import JobQueue
from roundfour_gui.ui.self_test.robot import wait_until
from tests.support import choose_file, message, showing

pytestmark = pytest.mark.usefixtures("flat_board")

with_cups = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the printers are the system's own")


def print_dialog(window):
    questions = [
        make_question("Pets", f"<b>Which</b> no. {n}?", ["cat|puss", "dog", "rat", "hen"], "")
        for n in range(17)
    ]
    window.home.household.decks.store(new_deck("Ours", tuple(questions)))
    window.common.decks.trigger()
    manager = showing(window, DeckManager)
    assert not manager.edit.isEnabled()
    manager.list.setCurrentRow(manager.list.count() - 1)
    manager.print.click()
    return showing(window, PrintDialog)


@pytest.fixture
def pages_of(monkeypatch):
    """The text that was painted on each page, once it is seen that the file has as many."""
    painted, draw = [], QPainter.drawText

    def draw_text(painter, *arguments):
        if isinstance(painter.device(), QPagedPaintDevice):
            painted.append(arguments[-1])
        return draw(painter, *arguments)

    def pages_of(path):
        pages = re.split("Ours: (?:cards|answer key)", " ".join(painted))[1:]
        assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == len(pages)
        return pages

    monkeypatch.setattr(QPainter, "drawText", draw_text)
    return pages_of


def test_cards_without_answers_and_a_key_are_saved_as_a_pdf(window, tmp_path, pages_of):
    print_dialog(window).save.click()
    choose_file(window, tmp_path / "ours")
    wait_until((tmp_path / "ours.pdf").exists, "the PDF")
    first, second, *key = pages_of(tmp_path / "ours.pdf")
    assert ("16  •" in first, "17  •" in second, "<b>Which</b> no. 16?" in second) == (True, True, True)
    assert "dog" not in first + second
    assert "".join(key).count("cat  •  dog  •  rat  •  hen Also right: puss") == 17


@pytest.fixture
def cups(monkeypatch):
    """Stands in for the print service. It refuses callers until it listens, and then never answers them."""
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        monkeypatch.setenv("CUPS_SERVER", f"127.0.0.1:{server.getsockname()[1]}")
        yield server


def notice(window, heading):
    wait_until(lambda: message(window) and message(window).heading.text() == heading, heading)
    return message(window)


@with_cups
def test_without_a_printer_the_pdf_is_offered(window, tmp_path, cups):
    print_dialog(window).print.click()
    notice(window, "No printer was found").yes.click()
    choose_file(window, tmp_path / "Quiz 3.12")
    notice(window, "Saved as “Quiz 3.12.pdf”")
    assert (tmp_path / "Quiz 3.12.pdf").read_bytes().startswith(b"%PDF")


@with_cups
def test_a_print_service_that_never_answers_leaves_the_window_free(window, tmp_path, cups):
    cups.listen()
    dialog, others = print_dialog(window), set(multiprocessing.active_children())
    dialog.print.click()
    wait_until(lambda: select.select([cups], [], [], 0)[0], "a call to the print service")
    (stuck,) = set(multiprocessing.active_children()) - others
    notice(window, "Looking for printers…").yes.click()
    wait_until(lambda: stuck not in multiprocessing.active_children(), "the stuck process to end")
    dialog.save.click()
    choose_file(window, tmp_path / "ours")
    notice(window, "Saved as “ours.pdf”")


@with_cups
def test_the_pdf_is_offered_once_the_print_service_has_had_its_time(window, cups, monkeypatch):
    cups.listen()
    monkeypatch.setattr("roundfour_gui.ai.worker._GRACE_SECONDS", 0)
    print_dialog(window).print.click()
    assert notice(window, "The printers are not answering").yes.text() == "Save as PDF…"


@pytest.fixture
def print_to(monkeypatch, cups):
    """Runs the print jobs in this process, where a file can stand in for the printer. None is Cancel."""

    def ask(queue, _asker, function, *arguments, seconds, then):
        job = Job(f"roundfour_gui.{function}", arguments, seconds)
        QTimer.singleShot(0, queue, lambda: then(job.run(lambda: False)))

    def print_to(path: Path | None):
        def choose(chooser):
            chooser.printer().setOutputFileName(str(path))
            return int(path is not None)

        monkeypatch.setattr(QPrintDialog, "exec", choose)

    monkeypatch.setattr(JobQueue, "ask", ask)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Study"])
    return print_to


@with_cups
def test_the_key_alone_is_printed(window, tmp_path, pages_of, print_to):
    print_to(tmp_path / "printed.pdf")
    dialog = print_dialog(window)
    dialog.cards.click()
    dialog.print.click()
    wait_until(lambda: not showing(window, PrintDialog), "the printing")
    key = pages_of(tmp_path / "printed.pdf")
    assert ("".join(key).count("dog"), all("dog" in page for page in key)) == (17, True)


@with_cups
def test_cancelling_the_choice_of_printer_leads_back(window, print_to):
    print_to(None)
    dialog = print_dialog(window)
    dialog.print.click()
    wait_until(lambda: not message(window), "the choice of printer")
    assert dialog.isVisible()


@with_cups
@pytest.mark.qt_log_ignore(r"QPainter::begin\(\): Returned false")  # Qt logs the refusal under test.
def test_a_printer_that_takes_no_pages_leads_to_the_pdf(window, tmp_path, print_to):
    print_to(tmp_path / "no such folder" / "printed.pdf")
    print_dialog(window).print.click()
    assert notice(window, "The printer did not take the pages").yes.text() == "Save as PDF…"


def test_enter_presses_the_yellow_button(window, monkeypatch):
    printed = []
    monkeypatch.setattr(PrintDialog, "_print", lambda _self: printed.append(True))
    QTest.keyClick(print_dialog(window), Qt.Key.Key_Return)
    assert printed == [True]
