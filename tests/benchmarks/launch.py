"""The time to the first picture, and memory, beside a bare window's and Pentobi's. Linux only.

All three are timed in the same way, from outside: until the middle of the screen is first painted.
"""

import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.measuring import mebibytes, report
from tests.formats import encode
from tests.support import crowded_match

ROUNDS = 5
BARE = """
from OpenGL import GL
from PySide6.QtOpenGLWidgets import QOpenGLWidget
from PySide6.QtWidgets import QApplication
class Bare(QOpenGLWidget):
    def paintGL(self):
        GL.glClearColor(1, 0.5, 0.2, 1)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)
application = QApplication([])
window = Bare()
window.resize(1278, 852)
window.show()
application.exec()
"""


class Screen:
    """One pixel of the X server, read far more cheaply than by a screenshot."""

    def __init__(self):
        self.x11 = x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = x11.XGetImage.restype = x11.XDefaultRootWindow.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(x11.XOpenDisplay(None))
        self.root = ctypes.c_void_p(x11.XDefaultRootWindow(self.display))

    def is_painted(self):
        image = ctypes.c_void_p(
            self.x11.XGetImage(self.display, self.root, 500, 400, 1, 1, ctypes.c_ulong(0xFFFFFF), 2)
        )
        painted = self.x11.XGetPixel(image, 0, 0) & 0xFFFFFF
        self.x11.XDestroyImage(image)
        return bool(painted)


def measure(command, screen, environment, *, weigh):
    while screen.is_painted():
        time.sleep(0.05)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        while not screen.is_painted():
            assert program.poll() is None, f"{command[0]} ended"
            time.sleep(0.005)
        milliseconds = 1000 * (time.perf_counter() - start)
        time.sleep(4 if weigh else 0)
        memory = mebibytes(program.pid)
        program.kill()
    return milliseconds, memory


def main():
    programs = {
        "a bare window": [sys.executable, "-c", BARE],
        "Round Four": [sys.executable, "-m", "roundfour_gui"],
    }
    if pentobi := shutil.which("pentobi", path=os.environ["PATH"] + ":/usr/games"):
        programs["Pentobi"] = [pentobi]
    else:
        print("Pentobi is not installed (apt install pentobi), so it is left out.")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "tower.roundfour").write_bytes(encode(crowded_match().rewound(40)))
        screen, environment = Screen(), os.environ | {"ROUNDFOUR_HOME": home, "XDG_CONFIG_HOME": home}
        # The first round fills the caches, and is the one that is weighed.
        rounds = [
            {
                name: measure(command, screen, environment, weigh=not number)
                for name, command in programs.items()
            }
            for number in range(ROUNDS + 1)
        ]
    times = {name: statistics.median(each[name][0] for each in rounds[1:]) for name in programs}
    ours = times.pop("Round Four")
    for name, target in zip(times, ("1.5×", "2.2×"), strict=False):
        report(f"launch of {name}", times[name], "ms")
        report("launch to the drawn board", ours, "ms", (name, times[name]), target)
    for name in times:
        report(f"memory of {name}", rounds[0][name][1], "MiB")
    report(
        "memory in a hot-seat game",
        rounds[0]["Round Four"][1],
        "MiB",
        (name, rounds[0][name][1]),
        "1.5× Pentobi",
    )


if __name__ == "__main__":
    main()
