"""The screen saver is held off during play, on a private bus with a stand-in for the desktop."""

import multiprocessing
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from roundfour_gui.ui.self_test.robot import Robot, wait_until
from roundfour_gui.ui.shell import screen_saver
from tests.cards import bid
from tests.support import moves_of, quiz_of

jeepney = pytest.importorskip("jeepney", reason="only Linux has D-Bus")
blocking = pytest.importorskip("jeepney.io.blocking")

BUS_SETTINGS = """<busconfig>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""
KILLED_WHILE_HOLDING = """

from PySide6.QtCore import QCoreApplication
from roundfour_gui.ui.shell.screen_saver import ScreenSaverHold
application = QCoreApplication()
hold = ScreenSaverHold(application)
hold.note_play()
application.exec()
"""


class Desktop:
    """As the specification has it, a hold ends when its caller leaves the bus."""

    def __init__(self):
        self.connection = blocking.open_dbus_connection()
        self.callers = []
        self.connection.send_and_get_reply(jeepney.message_bus.RequestName("org.freedesktop.ScreenSaver"))

    def holds(self):
        with suppress(TimeoutError):
            while True:
                self._take(self.connection.receive(timeout=0))
        return len(set(self.callers) & self._on_the_bus())

    def _take(self, message):
        fields = message.header.fields
        if fields.get(jeepney.HeaderFields.member) == "Inhibit":
            self.callers.append(fields[jeepney.HeaderFields.sender])
            self.connection.send(jeepney.new_method_return(message, "u", (len(self.callers),)))

    def _on_the_bus(self):
        # Over another connection, since waiting for a reply would drop the calls that came meanwhile.
        with blocking.open_dbus_connection() as asking:
            return set(asking.send_and_get_reply(jeepney.message_bus.ListNames()).body[0])


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(screen_saver, "_START_MS", 0)


@pytest.fixture
def bus(qapp, tmp_path, monkeypatch):
    """Made after Qt has started, so that Qt does not join it."""
    (settings := tmp_path / "bus.conf").write_text(BUS_SETTINGS)
    command = ["dbus-daemon", f"--config-file={settings}", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        yield daemon
        daemon.send_signal(signal.SIGCONT)
        daemon.terminate()


@pytest.fixture
def desktop(bus):
    desktop = Desktop()
    with desktop.connection:
        yield desktop


def holders():
    return [each for each in multiprocessing.active_children() if each.name == "roundfour-awake"]


def test_play_holds_it_off_until_the_table_is_idle_or_the_window_closes(desktop, sit_down):
    robot = sit_down(quiz_of())
    hold = robot.window.screen_saver
    wait_until(desktop.holds, "a hold")
    hold._idle.setInterval(0)
    wait_until(lambda: not desktop.holds(), "the idle table to let go")

    hold._idle.setInterval(600_000)
    # Straight into the game, as a phone's bid comes.
    bid(robot.room.session, 2, 1)
    wait_until(desktop.holds, "a second hold")
    assert (len(desktop.callers), len(holders())) == (2, 1)

    robot.window.close()
    wait_until(lambda: not desktop.holds(), "the closed window to let go")


def test_each_move_puts_off_letting_go(desktop, launch):
    robot = Robot(launch())
    assert not holders(), "an open window is not play"
    robot.play("A9")
    wait_until(desktop.holds, "a hold")
    idle = robot.window.screen_saver._idle
    countdown = idle.timerId()
    robot.play("D11")
    assert idle.isActive()
    assert idle.timerId() != countdown
    assert len(holders()) == 1


def test_a_program_that_is_killed_lets_go(desktop):
    with subprocess.Popen([sys.executable, "-c", KILLED_WHILE_HOLDING]) as program:
        try:
            wait_until(desktop.holds, "a hold")
        finally:
            program.kill()
    wait_until(lambda: not desktop.holds(), "the hold to end with the program")


@pytest.mark.parametrize("trouble", [signal.SIGSTOP, signal.SIGTERM], ids=["hung", "gone"])
def test_a_bus_in_trouble_holds_up_neither_play_nor_quitting(bus, launch, capfd, trouble):
    bus.send_signal(trouble)
    robot = Robot(launch())
    robot.play("A9")
    wait_until(holders, "the attempt to hold")
    robot.play("D11")
    assert moves_of(robot.window.tower.session.game) == "A9 D11"
    assert robot.window.close()
    wait_until(lambda: not holders(), "the attempt to end")
    assert "wakepy" not in sys.modules, "the window's process never talks to the bus"
    assert "Traceback" not in capfd.readouterr().err


def test_a_hold_ends_with_its_owner(desktop):
    hold = screen_saver.ScreenSaverHold(owner := QObject())
    hold.note_play()
    wait_until(desktop.holds, "a hold")
    delete(owner)
    wait_until(lambda: not holders(), "the hold to end", 10)
