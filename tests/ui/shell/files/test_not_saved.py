import errno
import os
import shutil
from datetime import date

import pytest
from PySide6.QtWidgets import QPushButton
from roundfour_gui.play.storage.records import Records

from roundfour_gui.play.games import Game
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.trivia.dealing import Selection
from roundfour_gui.ui.kit.settings import Settings, Speed
from roundfour_gui.ui.self_test.robot import wait_until
from tests.formats import load
from tests.household import NEARLY_WON, WON, Household, art_quiz
from tests.support import DATA, choose_file, match_after, message, moves_of


@pytest.fixture
def full(home, monkeypatch):
    """While this set holds a pattern, the data folder has no room for files that match it."""
    patterns, real = set(), os.replace

    def replace(source, target):
        if home in target.parents and any(map(target.match, patterns)):
            raise OSError(errno.ENOSPC, "No space left on device")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr("roundfour_gui.play.storage.files._PAUSES", (), raising=False)
    yield patterns
    patterns.clear()


def press(window, text):
    next(each for each in message(window).findChildren(QPushButton) if each.text() == text).click()


def change_everything(window):
    window.tower.session.open(NEARLY_WON)
    window.tower.session.redo()
    window.challenge.session.start("Us", date(2026, 1, 1), daily=True)
    window.challenge.session.give_up()
    window.decks.library.deal(Selection())
    window.preferences.speeds[Speed.SLOW].trigger()


def assert_everything_is_saved(home):
    records = (home / "records.json").read_text()
    assert ("Ann" in records, (home / "trophies.json").exists()) == (True, True)
    now = Household(home)
    assert (now.resumed["tower"], len(now.library.progress.played)) == (WON, 1)
    assert Settings(home).speed is Speed.SLOW


@pytest.mark.parametrize("name", ["tower.*", "records.*", "trophies.*", "progress.*", "settings.*"])
def test_the_mark_lasts_until_a_retry_works(window, home, full, name):
    full.add(name)
    change_everything(window)
    window.unsaved.retry()
    assert window.unsaved.isVisible()
    assert "no space left" in window.unsaved.reason.text()
    full.clear()
    window.unsaved.retry()
    assert (window.unsaved.isVisible(), message(window)) == (False, None)
    assert_everything_is_saved(home)


def test_the_mark_comes_and_goes_by_itself(window, full):
    full.add("*")
    window.preferences.speeds[Speed.SLOW].trigger()
    assert not window.unsaved.isVisible()
    wait_until(window.unsaved.isVisible, "the mark")
    full.clear()
    wait_until(window.unsaved.isHidden, "the mark to go")


def test_quitting_tries_once_more(window, home, full):
    full.add("*")
    change_everything(window)
    full.clear()
    assert window.close()
    assert_everything_is_saved(home)


def test_quitting_offers_save_as_for_each_unsaved_game(window, full, tmp_path):
    full.add("*")
    window.tower.session.play(parse_move("B8"))
    window.stack.session.play(window.stack.session.state.legal_moves()[0])
    assert not window.close()
    press(window, "Keep playing")
    assert not window.close()
    press(window, "Save as…")
    choose_file(window, tmp_path / "one")
    assert window.isVisible()
    choose_file(window, tmp_path / "two")
    wait_until(window.isHidden, "the window to close")
    assert [moves_of(load(tmp_path / f"{name}.roundfour")) for name in ("one", "two")] == ["B8", "A"]


def test_a_failed_save_as_keeps_the_window_open_and_one_may_quit_anyway(window, home, full, qtbot):
    full.add("*")
    window.tower.session.play(parse_move("B8"))
    window.close()
    press(window, "Save as…")
    choose_file(window, home / "copy")
    press(window, "OK")
    qtbot.wait(20)
    assert not window.close()
    press(window, "Quit anyway")
    wait_until(window.isHidden, "the window to close")


def test_a_game_replaced_while_the_disk_is_full_can_be_brought_back(window, home, full):
    window.tower.session.open(match_after("D1"))
    window.tower.session.open(match_after("B1"))
    full.add("*")
    window.tower.session.play(parse_move("B2"))
    window.tower.session.open(match_after("C1"))
    window.common.bring_back.trigger()
    full.clear()
    window.close()
    now = Household(home)
    assert (moves_of(now.resumed["tower"]), moves_of(now.shelved("tower"))) == ("B1 B2", "C1")


def test_a_newer_game_is_explained_and_so_is_the_mark(launch, home):
    home.mkdir()
    (home / "tower.roundfour").write_text('{"format": 2}')
    window = launch()
    assert "will not write over" in message(window).text.text()
    press(window, "OK")
    window.tower.session.play(parse_move("B8"))
    window.unsaved.help.click()
    assert "Update Round Four" in message(window).text.text()


def test_a_game_that_was_set_aside_is_offered_once(launch, home):
    Household(home).tower.open(match_after("B8"))
    shutil.copy(DATA / "format-1" / "tower.roundfour", home / "tower-unreadable-1.roundfour")
    window = launch()
    press(window, "Open it")
    assert window.room(Game.TOWER).saved_game == load(DATA / "format-1" / "tower.roundfour")
    assert (moves_of(Household(home).shelved("tower")), message(launch())) == ("B8", None)


def test_the_records_catch_up_with_a_game_that_has_not_been_looked_at(launch, home):
    Household(home).savers["four-real"].save(art_quiz(4, over=True))
    (home / "records.json").unlink()
    launch().common.records.trigger()
    assert [each.won.total() for each in Records(home).players] == [1]
