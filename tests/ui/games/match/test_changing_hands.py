"""What a seat keeps, and what it loses, when somebody else takes it."""

from dataclasses import replace

import pytest

from roundfour_gui.ai.levels import Level
from roundfour_gui.play.match.match import Match, with_wins
from roundfour_gui.play.seats import Seat
from roundfour_gui.ui.games.match.setup_dialog import SetupDialog
from roundfour_gui.ui.setup.seat_list import SeatRow, Sitter
from tests.household import WON
from tests.support import BLUE, RED, seat_of

EASY, HARD = Level.EASY, Level.HARD


@pytest.mark.parametrize(
    ("before", "after", "wins"),
    [
        ((seat_of(RED, "Ann"), seat_of(BLUE, "Bo")), (seat_of(RED, "ann"), seat_of(BLUE, "Cy")), [3, 0]),
        ((seat_of(RED, "Ann"), seat_of(BLUE, "Bo")), (seat_of(RED, "Bo"), seat_of(BLUE, "Ann")), [5, 3]),
        ((seat_of(RED, "Ann"), seat_of(BLUE, "Bo")), (Seat(RED), seat_of(BLUE, "Bo", level=EASY)), [0, 0]),
        ((seat_of(RED, "Ann"), seat_of(BLUE, "Ann")), (seat_of(RED, "Ann"), seat_of(BLUE, "Ann")), [3, 5]),
        ((Seat(RED), seat_of(BLUE, "Bo")), (seat_of(RED, "Bo"), Seat(BLUE)), [5, 0]),
        (
            (Seat(RED), Seat(BLUE, level=EASY)),
            (seat_of(RED, "Ann"), seat_of(BLUE, "Robo", level=EASY)),
            [3, 5],
        ),
        ((Seat(RED, level=EASY), Seat(BLUE, level=EASY)), (Seat(RED), Seat(BLUE, level=HARD)), [0, 0]),
    ],
)
def test_wins_stay_with_the_player(before, after, wins):
    before = (replace(before[0], wins=3), replace(before[1], wins=5))
    assert [seat.wins for seat in with_wins(after, before)] == wins


@pytest.mark.parametrize(
    "sitter", [Sitter(RED, ("Ann",)), Sitter(RED, ("Robo",), HARD), Sitter(RED, ("Al", "Bo"), None, "Owls")]
)
def test_a_name_leaves_with_its_owner_and_comes_back(qtbot, sitter):
    seat = SeatRow(1, sitter, "", teams=True)
    qtbot.addWidget(seat)
    player, name = seat.player_box.currentIndex(), seat.name_box.text()
    seat.level = None if sitter.level else EASY
    assert (seat.names, seat.team_name) == ((), "")
    seat.player_box.setCurrentIndex(player)
    assert seat.name_box.text() == name


def test_a_name_that_was_just_typed_does_so_too(qtbot):
    seat = SeatRow(1, Sitter(RED, ("Ann",)), "", teams=False)
    qtbot.addWidget(seat)
    seat.name_box.setText("Cy")
    seat.level = EASY
    assert seat.names == ()
    seat.name_box.setText("Robo")
    seat.level = HARD
    assert seat.names == ("Robo",)
    seat.level = None
    assert seat.names == ("Cy",)


def test_the_computer_takes_neither_a_persons_name_nor_their_wins(qtbot):
    dialog, started = SetupDialog(None, "Tower", WON), []
    qtbot.addWidget(dialog)
    dialog.started.connect(started.append)
    dialog.seats.rows[0].level = EASY
    assert not dialog.rename.isEnabled()
    dialog.start.click()
    assert started == [Match.new([Seat(RED, level=EASY), seat_of(BLUE, "Bo")], starter=BLUE)]
