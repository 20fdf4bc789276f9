"""Open, Save as and Earlier games."""

from dataclasses import replace

import pytest

from roundfour_gui.play.games import Game
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.game import Colour
from tests.formats import save_as
from tests.support import (
    BLUE,
    RED,
    choose_file,
    match_after,
    message,
    moves_of,
    seat_of,
    stack_match,
)
from tests.ui.looking import all_text
from tests.ui.playing import NEARLY_WON, earlier_games, records, set_out


def test_save_as_open_and_bring_back(window, robot, tmp_path):
    robot.play("B8")
    window.common.save_as.trigger()
    choose_file(window, tmp_path / "ours")
    robot.play("C8")
    window.common.open.trigger()
    choose_file(window, tmp_path / "ours.roundfour")
    assert moves_of(window.tower.session.game) == "B8"
    assert "Earlier games" in window.pane.toast.text()
    earlier_games(window)[0].trigger()
    assert moves_of(window.tower.session.game) == "B8 C8"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "game": "to', "damaged"),
        (b"GIF89a", "not a saved"),
        (b'{"format": 9, "game": "x"}', "newer"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(home, launch, tmp_path, content, cause):
    home.mkdir()
    save_as(home / "tower.roundfour", match_after("B8"))
    path = tmp_path / "bad.roundfour"
    path.write_bytes(content)
    window = launch(path)
    assert cause in message(window).text.text()
    assert (moves_of(window.tower.session.game), path.read_bytes()) == ("B8", content)


def test_looking_into_two_files_keeps_the_game_that_was_in_progress(window, robot, tmp_path):
    robot.play("B8")
    for name in ("C1", "D1"):
        save_as(tmp_path / name, match_after(name))
        window.files.open(tmp_path / name)
    (own,) = earlier_games(window)
    own.trigger()
    assert moves_of(window.tower.session.game) == "B8"
    assert [each.isEnabled() for each in earlier_games(window)] == [False]


def test_earlier_games_lists_every_game_latest_first_and_outlasts_a_restart(window, launch):
    set_out(window.tower.session, replace(match_after("B8 C8"), seats=(seat_of(RED, "R&B"), Seat(BLUE))))
    window.tower.session.begin(match_after())
    for match in (stack_match("A"), stack_match("B")):
        set_out(window.stack.session, match)
    window.close()

    again = launch()
    names = ["Stack: Red and Blue (move 2)", "Tower: R&B and Blue (move 3)"]
    assert [each.iconText() for each in earlier_games(again)] == names
    earlier_games(again)[0].trigger()
    assert (again.split.shown, moves_of(again.stack.session.game)) == (Game.STACK, "A")
    assert "The game that was here waits under Game › Earlier games." in all_text(again)
    earlier_games(again)[0].trigger()
    assert moves_of(again.stack.session.game) == "B"
    assert len(earlier_games(again)) == 2


def test_long_names_leave_earlier_games_room_beside_its_menu(window):
    seats = tuple(seat_of(colour, f"Great Uncle Bartholomew {colour}") for colour in Colour)
    set_out(window.tower.session, replace(match_after("B8", tuple(Colour)), seats=seats))
    set_out(window.tower.session, match_after())
    assert earlier_games(window)[0].text().endswith("… (move 2)")
    assert window.common.earlier_games.sizeHint().width() < 650


def test_a_game_begun_elsewhere_says_so_and_is_played_on_for_nothing(window, robot, tmp_path):
    save_as(path := tmp_path / "Gran.roundfour", NEARLY_WON)
    window.files.open(path)
    assert (
        window.pane.toast.text()
        == "This game was begun elsewhere, so it counts for no records or stars here."
    )
    robot.play("D9")
    assert window.pane.banner.headline.text() == "Ann wins!"
    household = window.home.household
    assert (records(household), household.people.named("Ann"), household.prizes.shelf().stars) == (
        {},
        None,
        0,
    )
