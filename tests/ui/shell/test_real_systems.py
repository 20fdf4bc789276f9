import subprocess
import sys

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QPlatformSurfaceEvent, QWindow

from roundfour_gui.render.program import ShaderError
from roundfour_gui.ui.self_test import checks
from roundfour_gui.ui.self_test.robot import Robot
from roundfour_gui.ui.shell import preferences
from roundfour_gui.ui.shell import window as window_module
from roundfour_gui.ui.shell.startup.application import open_window
from tests.support import ROOT

STATE = Qt.WindowState


@pytest.mark.parametrize("board", ["3D", "painted"])
def test_the_self_test_names_the_board_that_drew(qtbot, home, monkeypatch, board):
    def refuse(_quality):
        raise ShaderError("refused")

    def opened(folder):
        qtbot.addWidget(window := open_window(folder))
        return window

    monkeypatch.setattr(checks, "open_window", opened)
    if board == "painted":
        monkeypatch.setattr("roundfour_gui.ui.toys.solid_picture.Renderer", refuse)
    assert next(checks._checks(home, None)) == f"the window opens, on the {board} board"


WITH_COARSE_CLOCKS = """
import os, time
# Windows moves these two only every 15.6 ms. Here they never move, so that the outcome is not left to chance.
time.monotonic = time.time = lambda: 1e9
from roundfour_gui.play.saves.folder import data_folder
from roundfour_gui.ui.shell.startup.application import open_window, start_qt
application = start_qt()
window = open_window(data_folder())
window.pane.board.requested.emit(window.pane.controller.state.parse("D9"))
stage, deadline = window.pane.stage, time.perf_counter() + 20
first = stage.frame().pose.chips.tolist()
while stage.frame().pose.chips.tolist() == first and time.perf_counter() < deadline:
    pass
print("still" if stage.frame().pose.chips.tolist() == first else "moving", flush=True)
os._exit(0)
"""


def test_animation_runs_on_the_finest_clock():
    command = [sys.executable, "-c", WITH_COARSE_CLOCKS]
    assert subprocess.check_output(command, cwd=ROOT, text=True, timeout=120) == "moving\n"


def test_mute_leaves_a_macs_minimise_key_alone(launch, monkeypatch):
    monkeypatch.setattr(preferences, "sys", type(sys)("sys"), raising=False)
    preferences.sys.platform = "darwin"
    assert launch().preferences.muted.shortcuts() == [QKeySequence("Ctrl+Shift+M")]


@pytest.mark.parametrize("before", [STATE.WindowNoState, STATE.WindowMaximized])
@pytest.mark.parametrize("by_system", [True, False])
def test_full_screen_is_noticed_and_ends_as_it_began(window, qtbot, before, by_system):
    window.setWindowState(before)
    if by_system:
        window.setWindowState(STATE.WindowFullScreen)
    else:
        window.common.full_screen.trigger()
    assert (window.isFullScreen(), window.common.full_screen.isChecked()) == (True, True)
    qtbot.keyClick(window, Qt.Key.Key_Escape)
    assert (window.windowState(), window.common.full_screen.isChecked()) == (before, False)


@pytest.mark.parametrize("flat", [False, True])
def test_on_windows_every_system_window_is_made_with_a_border(launch, qapp, home, monkeypatch, flat):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if isinstance(event, QPlatformSurfaceEvent) and isinstance(watched, QWindow):
                made[watched] = watched.property("_q_has_border_in_fullscreen")
            return False

    home.mkdir()
    (home / "settings.ini").write_text(f"[view]\nflat_board={str(flat).lower()}\n")
    monkeypatch.setattr(window_module, "sys", type(sys)("sys"), raising=False)
    window_module.sys.platform, made = "win32", {}
    qapp.installEventFilter(watcher := Watcher())
    try:
        window = launch()
        for _ in range(3):
            assert (made[window.windowHandle()], window.isVisible()) == (True, True)
            window.preferences.flat_board.trigger()
            Robot(window).settle()
    finally:
        qapp.removeEventFilter(watcher)
