"""Back up and Restore, through their dialogs."""

import os
import subprocess
import sys

import pytest

from roundfour_gui.household.backup import BEFORE_RESTORING
from roundfour_gui.migration.opening import RESTORING
from roundfour_gui.ui.self_test.robot import wait_until
from roundfour_gui.ui.shell.startup import application
from tests.support import ROOT, choose_file, match_after, message
from tests.ui.playing import records, set_out, win

pytestmark = pytest.mark.usefixtures("flat_board")

# The real start-up, since it is what replaces one window with the next.
RESTORE = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from roundfour_gui.ui.shell.startup import application
from tests.support import choose_file, message, moves_of

def restore(window):
    window.common.restore.trigger()
    choose_file(window, sys.argv[1])
    message(window).yes.click()

def report(window):
    shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    print(shown == [window], window.preferences.muted.isChecked(), moves_of(window.tower.session.game))
    print(window.pane.toast.text())
    window.close()

def opened(*arguments, real=application.open_window, steps=[restore, report]):
    window, step = real(*arguments), steps.pop(0)
    QTimer.singleShot(0, window, lambda: step(window))
    return window

application.open_window = opened
sys.exit(application.run(None))
"""


def back_up(window, path):
    window.common.back_up.trigger()
    choose_file(window, path)
    heading = message(window).heading.text()
    message(window).yes.click()
    return heading


def test_a_backup_is_restored_into_a_window_that_takes_the_old_ones_place(window, home, tmp_path, stored):
    win(window.tower.session)
    set_out(window.tower.session, match_after("B8 C8"))
    window.preferences.muted.trigger()
    assert back_up(window, tmp_path / "ours") == "Everything is backed up"
    win(window.tower.session, "Cy", "Di")
    window.preferences.muted.trigger()
    window.close()

    command = [sys.executable, "-c", RESTORE, tmp_path / "ours.roundfour-backup"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stdout, run.stderr) == (0, "True True B8 C8\nThe backup is restored.\n", "")
    assert records(stored()) == {"Ann": (1, 1), "Bo": (0, 1)}
    assert (home / BEFORE_RESTORING).is_file()


def test_neither_cancelling_nor_a_file_that_is_no_backup_changes_anything(window, home, tmp_path):
    win(window.tower.session)
    back_up(window, whole := tmp_path / "whole.roundfour-backup")
    (cut := tmp_path / "cut.roundfour-backup").write_bytes(whole.read_bytes()[:-100])
    before, reopened = set(home.iterdir()), []
    window.reopen_asked.connect(lambda: reopened.append(True))
    window.common.restore.trigger()
    choose_file(window, whole)
    message(window).no.click()
    window.common.restore.trigger()
    choose_file(window, cut)
    message(window).yes.click()
    assert "not a Round Four backup, or it is damaged" in message(window).text.text()
    assert (set(home.iterdir()), reopened) == (before, [])


def test_a_backup_that_cannot_be_written_says_so(window, tmp_path, monkeypatch):
    def refuse(*_arguments):
        raise OSError(28, "No space left on device")

    (stick := tmp_path / "stick").mkdir()
    with monkeypatch.context() as full:
        full.setattr(os, "replace", refuse)
        assert back_up(window, stick / "ours") == "The backup can’t be saved as “ours.roundfour-backup”"
    assert list(stick.iterdir()) == []


def test_a_restore_is_given_up_if_the_window_stays_open(qapp, window, home, tmp_path, monkeypatch):
    back_up(window, ours := tmp_path / "ours.roundfour-backup")
    monkeypatch.setattr(application, "answer_later_launches", lambda *_: None)
    monkeypatch.setattr(qapp, "setQuitOnLastWindowClosed", lambda _quits: None)
    application._keep_open(qapp, home, window)
    with monkeypatch.context() as unsaved:
        unsaved.setattr(window.unsaved, "allows", lambda closing: closing.ignore())
        window.common.restore.trigger()
        choose_file(window, ours)
        message(window).yes.click()
        assert (home / RESTORING).exists()
        wait_until(lambda: not (home / RESTORING).exists(), "the restore to be given up", 10)
    assert window.isVisible()
