"""What the first picture does not need stays out of the launch."""

import subprocess
import sys

FIRST_PICTURE = """
import os, sys
from pathlib import Path
from roundfour_gui.ui.shell.startup.application import open_window, start_qt
application = start_qt()
window = open_window(Path(sys.argv[1]))
window.pane.board.drawn.connect(lambda: (print(*sys.modules, flush=True), os._exit(0)))
application.exec()
"""
LATER = {
    "rapier3d",
    "rapidfuzz",
    "aiohttp",
    "multiprocessing",
    "wakepy",
    "roundfour_gui.trivia.judging.judge",
}


def test_the_physics_the_judge_and_the_network_load_only_when_needed(tmp_path):
    command = [sys.executable, "-c", FIRST_PICTURE, str(tmp_path)]
    loaded = set(subprocess.check_output(command, text=True, timeout=120).split())
    assert "roundfour_gui.render.renderer" in loaded
    assert not loaded & LATER
