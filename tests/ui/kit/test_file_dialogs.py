import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit

from roundfour_gui.household.decks import new_deck
from roundfour_gui.ui.decks.manager import DeckManager
from tests.support import choose_file, message, question, showing

STARTS = {"xlsx": b"PK", "csv": b'\xef\xbb\xbf"Category",', "tsv": b'\xef\xbb\xbf"Category"\t'}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "saved").mkdir()
    return tmp_path / "saved"


@pytest.fixture
def export(window, folder):
    """The dialog that asks where to export the deck "Mr. Li 1/2.3"."""
    window.home.household.decks.store(new_deck("Mr. Li 1/2.3", (question(1),)))
    window.common.decks.trigger()
    manager = showing(window, DeckManager)
    manager.list.setCurrentRow(2)
    manager.export.click()
    showing(window, QFileDialog).setDirectory(str(folder))
    return showing(window, QFileDialog)


def name_box(dialog):
    return dialog.findChild(QLineEdit, "fileNameEdit")


def type_name(dialog, name):
    name_box(dialog).selectAll()
    QTest.keyClicks(name_box(dialog), name)


def choose_kind(dialog, kind):
    for _ in range(list(STARTS).index(kind)):
        QTest.keyClick(dialog.findChild(QComboBox, "fileTypeCombo"), Qt.Key.Key_Down)


def assert_only_file(folder, name):
    assert [path.name for path in folder.iterdir()] == [name]
    assert (folder / name).read_bytes().startswith(STARTS[name.rpartition(".")[2].lower()])


@pytest.mark.parametrize(
    ("kind", "typed", "saved"),
    [
        ("xlsx", "Quiz 3.12", "Quiz 3.12.xlsx"),
        ("tsv", "Quiz.txt", "Quiz.txt.tsv"),
        ("xlsx", "Quiz 3.12.CSV", "Quiz 3.12.CSV"),
        ("csv", "Mr. Li 1 2.3.xlsx", "Mr. Li 1 2.3.xlsx"),
    ],
)
def test_the_chosen_kind_decides_unless_another_is_typed(export, folder, kind, typed, saved):
    choose_kind(export, kind)
    type_name(export, typed)
    export.accept()
    assert_only_file(folder, saved)


def test_choosing_a_kind_keeps_the_whole_of_a_typed_name(export, folder):
    type_name(export, "Quiz 3.12")
    choose_kind(export, "tsv")
    export.accept()
    assert_only_file(folder, "Quiz 3.12.tsv")


def test_the_proposed_name_follows_the_kind_where_the_dialog_leaves_it_alone(export, folder):
    """As a Linux desktop's own dialog does."""
    proposed = name_box(export).text()
    choose_kind(export, "csv")
    name_box(export).setText(proposed)
    export.accept()
    assert_only_file(folder, "Mr. Li 1 2.3.csv")


@pytest.fixture
def threatened(export, folder):
    """A file that has the name just typed, once the extension is added."""
    (folder / "Quiz 3.12.csv").write_text("precious")
    choose_kind(export, "csv")
    type_name(export, "Quiz 3.12")
    export.accept()
    return folder / "Quiz 3.12.csv"


def test_an_added_extension_replaces_a_file_only_after_asking(window, folder, threatened):
    assert (message(window).heading.text(), threatened.read_text()) == (
        "Replace “Quiz 3.12.csv”?",
        "precious",
    )
    message(window).yes.click()
    assert_only_file(folder, threatened.name)


def test_going_back_keeps_the_file_the_name_and_the_kind(window, threatened):
    message(window).no.click()
    again = showing(window, QFileDialog)
    assert (name_box(again).text(), again.selectedNameFilter()) == (threatened.name, "CSV (*.csv)")
    assert threatened.read_text() == "precious"


def test_a_game_keeps_its_extension(window, folder):
    window.common.save_as.trigger()
    choose_file(window, folder / "Final 31.12")
    assert [path.name for path in folder.iterdir()] == ["Final 31.12.roundfour"]
