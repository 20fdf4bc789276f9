"""Every digit and letter key works on any layout, pressed as X11 reports a real keyboard's."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from roundfour_gui.play.four_real.quiz import Mode
from roundfour_gui.play.games import Game
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.board import Ring
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.ui.self_test.robot import wait_until
from roundfour_gui.ui.shell.startup.keyboard_layouts import latin_character
from tests.support import BLUE, RED, moves_of, quiz_of, seat_of

# X11's codes for the places of an American keyboard's keys.
ROWS = {10: "1234567890-", 24: "qwertyuiop", 38: "asdfghjkl;", 52: "zxcvbnm,./"}
CODES = {key: first + along for first, row in ROWS.items() for along, key in enumerate(row)}
CODES |= {"ctrl": 37, "shift": 50, "alt": 64, "left": 113}


@pytest.fixture
def keyboard(qapp, xvfb, clock):
    """Switches to a layout, and returns a function that presses keys by their American names."""
    if not xvfb:
        pytest.skip("only the tests' own screen may have its layout changed")

    def press(widget, keys):
        widget.activateWindow()
        wait_until(widget.isActiveWindow, "the window to have the keyboard")
        for chord in keys.split():
            clock.now += 1
            codes = [str(CODES[key]) for key in chord.split("+")]
            downs = [word for code in codes for word in ("keydown", code)]
            ups = [word for code in reversed(codes) for word in ("keyup", code)]
            subprocess.run(["xdotool", *downs, *ups], check=True)
            QApplication.sync()

    def switch_to(layout):
        # X11 gives xdotool's keyboard a layout of its own, which setxkbmap reaches once it has been used.
        subprocess.run(["xdotool", "key", str(CODES["shift"])], check=True)
        subprocess.run(["setxkbmap", "-layout", layout], check=True)
        QApplication.sync()
        return press

    yield switch_to
    switch_to("us")


@pytest.mark.parametrize(
    ("layout", "keys", "bids"),
    [
        ("us", "3 s", [Bid.THREE, Bid.STAR]),
        ("us", "shift+1 shift+8 2", [Bid.STAR, Bid.TWO]),
        ("fr", "1 2", [Bid.ONE, Bid.TWO]),
        ("fr", "shift+3 4", [Bid.THREE, Bid.FOUR]),
        ("cz", "1 4", [Bid.ONE, Bid.FOUR]),
        ("ru", "3 s", [Bid.THREE, Bid.STAR]),
        ("ru,us", "s 2", [Bid.STAR, Bid.TWO]),
        ("gr", "s 1", [Bid.STAR, Bid.ONE]),
        ("ir", "2 s", [Bid.TWO, Bid.STAR]),
        ("th", "2 s", [Bid.TWO, Bid.STAR]),
        ("us(dvorak)", "s 2 ;", [Bid.TWO, Bid.STAR]),
    ],
)
@pytest.mark.usefixtures("flat_board")
def test_bids(sit_down, keyboard, monkeypatch, layout, keys, bids):
    robot, sent = sit_down(quiz_of()), []
    monkeypatch.setattr(robot.panel, "_send", sent.append)
    keyboard(layout)(robot.window, keys)
    assert [action.bid for action in sent] == bids


@pytest.mark.parametrize(
    ("layout", "t", "z"),
    [
        ("ru", "t", "z"),
        ("ru,us", "t", "z"),
        ("il", "t", "z"),
        ("fr", "t", "w"),
        ("de", "t", "y"),
        ("us(dvorak)", "k", "/"),
    ],
)
def test_a_ring_is_turned_and_the_turn_undone(robot, keyboard, layout, t, z):
    press, session = keyboard(layout), robot.window.tower.session
    robot.board.setFocus()
    press(robot.window, f"left {t}")
    assert moves_of(session.game) == "D+"
    press(robot.window, f"ctrl+{z}")
    assert moves_of(session.game) == ""


@pytest.mark.parametrize(("layout", "a"), [("fr", "q"), ("ru", "a"), ("th", "a")])
def test_a_game_is_chosen_by_its_digit_and_a_column_by_its_letter(window, keyboard, layout, a):
    press = keyboard(layout)
    press(window, "ctrl+2")
    assert window.split.shown is Game.STACK
    press(window, "d")
    assert window.pane.board.stage.cursor is Ring.D
    press(window, a)
    assert window.pane.board.stage.cursor is Ring.A


@pytest.mark.parametrize(
    ("layout", "key", "command"),
    [("ru", "v", "top_view"), ("ru,us", "r", "reset_view"), ("fr", "6", "zoom_out")],
)
def test_a_command_of_one_key_happens_once(window, keyboard, layout, key, command):
    happened = []
    getattr(window.pane.commands, command).triggered.connect(lambda: happened.append(command))
    keyboard(layout)(window, key)
    assert happened == [command]


def test_the_czech_1_is_not_taken_for_the_plus_that_it_types(window, keyboard):
    press, zooms = keyboard("cz"), []
    window.pane.commands.zoom_in.triggered.connect(lambda: zooms.append("in"))
    press(window, "1")
    assert zooms == []
    # The Czech equals sign.
    press(window, "-")
    assert zooms == ["in"]


def test_the_menus_answer_to_their_underlined_letters(window, keyboard):
    press, chosen = keyboard("ru"), []
    window.common.records.triggered.disconnect()
    window.common.records.triggered.connect(lambda: chosen.append("records"))
    press(window, "alt+g r")
    assert chosen == ["records"]


def test_the_reader_ticks_on_a_french_keyboard(sit_down, keyboard):
    robot = sit_down(quiz_of(seat_of(RED, "Ann", "Bo"), Seat(BLUE), mode=Mode.SPOKEN))
    reader = robot.room.reader
    robot.bid("21")
    for button in (None, reader.main, reader.main):
        robot.go_on(button)
    keyboard("fr")(reader, "1 4")
    assert [tick.isChecked() for tick in reader.ticks] == [True, False, False, True]


@pytest.mark.parametrize(
    ("layout", "keys", "typed"),
    [("fr", "2 t 2 shift+2", "été2"), ("ru", "shift+h v r s", "Рмкы"), ("ru", "s s ctrl+a d", "в")],
)
def test_a_text_box_takes_what_the_layout_types(sit_down, keyboard, layout, keys, typed):
    robot = sit_down(quiz_of())
    robot.bid("21")
    robot.start_clock()
    box = robot.window.focusWidget()
    assert isinstance(box, QLineEdit)
    keyboard(layout)(robot.window, keys)
    assert box.text() == typed


@pytest.mark.parametrize(
    ("system", "typed", "code", "meant"),
    [
        # Windows' virtual keys are the digits and the Latin capitals, wherever the layout puts them.
        ("win32", "&", 0x31, "1"),
        ("win32", "é", 0x32, "2"),
        ("win32", "ы", 0x53, "S"),
        ("win32", "н", 0x59, "Y"),
        ("win32", "-", 0x36, None),
        ("win32", "a", 0x41, None),
        ("win32", "ж", 0xBA, None),
        ("win32", ",", 0xBC, None),
        # The Mac's are the kVK_ANSI constants, which name places.
        ("darwin", "&", 0x12, "1"),
        ("darwin", "é", 0x13, "2"),
        ("darwin", '"', 0x14, "3"),
        ("darwin", "'", 0x15, "4"),
        ("darwin", "(", 0x17, "5"),
        ("darwin", "ф", 0x00, "A"),
        ("darwin", "ы", 0x01, "S"),
        ("darwin", "я", 0x06, "Z"),
        ("darwin", "и", 0x0B, "B"),
        ("darwin", "е", 0x11, "T"),
        ("darwin", "н", 0x10, "Y"),
        ("darwin", "т", 0x2D, "N"),
        ("darwin", "д", 0x25, "L"),
        ("darwin", "q", 0x00, None),
        ("darwin", ",", 0x2E, None),
        # Wayland's are X11's. Bépo has È where others have T, and Dvorak an apostrophe for Q.
        ("linux", "ы", 39, "S"),
        ("linux", "è", 28, None),
        ("linux", "’", 57, None),
        ("linux", "'", 24, None),
    ],
)
def test_each_systems_key_codes(monkeypatch, system, typed, code, meant):
    scan_code, virtual_key = (code, 0) if system == "linux" else (1, code)
    plain = Qt.KeyboardModifier.NoModifier
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed.upper()), plain, scan_code, virtual_key, 0, typed)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = latin_character(event)
    assert found == meant
