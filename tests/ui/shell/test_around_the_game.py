import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel
from roundfour_gui.play.storage.saves import Autosave

from roundfour_gui.play.match.format import TOWER
from roundfour_gui.play.match.match import Match
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.tower import TowerOptions
from roundfour_gui.ui.games.match.setup_dialog import SetupDialog
from roundfour_gui.ui.kit.help_dialog import HelpDialog, Picture
from roundfour_gui.ui.kit.settings import Speed
from roundfour_gui.ui.self_test.robot import Robot
from roundfour_gui.ui.shell.about_dialog import AboutDialog
from tests.formats import save_as
from tests.support import (
    BLUE,
    DATA,
    GREEN,
    RED,
    RED_WINS,
    YELLOW,
    choose_file,
    match_after,
    message,
    moves_of,
    seat_of,
    showing,
)


def test_the_first_launch_is_playable_with_tips_that_stay_dismissed(window, robot, launch):
    tips = window.tower.panel.tips
    assert tips.isVisible()
    assert message(window) is None
    robot.play("B8")
    assert "drag a ring" in tips.text.text()
    robot.click_on(tips.dismiss)
    assert not tips.isVisible()
    assert not launch().tower.panel.tips.isVisible()


def test_the_next_launch_resumes(window, robot, launch):
    robot.play("B8 B+ C1")
    window.tower.commands.undo.trigger()
    assert launch().tower.session.match == match_after("B8 B+ C1").rewound(2)


def test_format_1_settings_are_kept(home, launch):
    home.mkdir()
    shutil.copy(DATA / "format-1" / "settings.ini", home)
    window = launch()
    assert window.preferences.speeds[Speed.FAST].isChecked()
    assert window.pane.commands.face_the_mover.isChecked()
    assert not window.tower.panel.tips.isVisible()


def test_set_up_chooses_seats_names_colours_starter_and_options(window, robot):
    robot.click_on(window.tower.panel.set_up)
    dialog = showing(window, SetupDialog)
    dialog.seats.counts[3].click()
    first, _, third, _ = dialog.seats.rows
    first.colour = YELLOW
    first.colour_box.activated.emit(2)
    first.name_box.setText("  Ann  Lee ")
    third.starts.click()
    dialog.rules.both_ways.click()
    dialog.rules.staggered.click()
    dialog.start.click()
    options = TowerOptions.read({"pockets": "staggered", "turning": "both", "tiebreak": "closest"})
    assert window.tower.session.match == Match.new(
        [seat_of(YELLOW, "Ann Lee"), Seat(BLUE), Seat(RED)], options, RED
    )
    assert window.pane.banner.headline.text() == "Red’s turn"


def test_the_score_follows_each_colour_when_a_player_joins(window):
    window.tower.session.open(match_after(RED_WINS))
    window.tower.commands.set_up.trigger()
    dialog = showing(window, SetupDialog)
    dialog.seats.counts[3].click()
    dialog.start.click()
    assert [seat.wins for seat in window.tower.session.match.seats] == [1, 0, 0]


def test_tips_give_way_by_themselves(window, robot):
    robot.play("B9 C+ B9")
    assert "lever" in window.tower.panel.tips.text.text()
    robot.play("D2 D4 D6 D8 D10 D12")
    assert not window.tower.panel.tips.isVisible()


def test_names_can_change_without_losing_the_game(window, robot):
    robot.play("B8")
    window.tower.commands.set_up.trigger()
    dialog = showing(window, SetupDialog)
    dialog.seats.rows[1].name_box.setText("Gran")
    dialog.rename.click()
    assert (moves_of(window.tower.session.match), window.pane.banner.headline.text()) == (
        "B8",
        "Gran’s turn",
    )


def test_names_stay_text_and_break_no_layout(window, robot, qtbot):
    name = "<b>W&W</b> 🎲 {0} " + "W" * 150
    window.tower.session.open(Match.new([seat_of(colour, name) for colour in (RED, BLUE, YELLOW, GREEN)]))
    board_size = robot.board.size()
    robot.play("B9 B9")
    robot.click(robot.pixel(robot.board.stage.position.pose.chips[-1, :3]))
    qtbot.wait(50)
    holding_a_name = [label for label in window.findChildren(QLabel) if name in label.text()]
    assert len(holding_a_name) >= 2
    assert {label.textFormat() for label in holding_a_name} == {Qt.TextFormat.PlainText}
    assert window.tower.panel.scoreboard.height() == window.tower.panel.scoreboard.sizeHint().height()
    assert (window.width(), window.height(), robot.board.size()) == (1024, 640, board_size)


def test_the_move_list_steps_back_without_changing_the_game(window, robot):
    robot.play("B8 B+ B9")
    moves, banner = window.tower.panel.moves, window.pane.banner
    assert [moves.item(row).text() for row in (1, 2, 3)] == [
        "1.  B8",
        "2.  Turn B, 1 chip sinks",
        "3.  B9 doubles up",
    ]
    robot.click(moves.viewport().mapTo(window, moves.visualItemRect(moves.item(1)).center() + QPoint(0, 1)))
    assert (window.tower.session.state, banner.headline.text()) == (match_after("B8").state, "Move 1 of 3")
    robot.play("C1")
    assert "earlier move" in window.pane.toast.text()
    robot.click_on(banner.other)
    robot.play("C1")
    assert (moves_of(window.tower.session.match), moves.count()) == ("B8 C1", 3)


def test_a_draw_is_agreed_and_counted(window, robot):
    robot.play("B8")
    window.tower.commands.agree_draw.trigger()
    message(window).yes.click()
    assert window.pane.banner.headline.text() == "It’s a draw"
    window.tower.commands.start_again.trigger()
    assert (window.tower.session.match.draws, window.tower.session.state.mover) == (1, BLUE)


def test_f1_shows_illustrated_rules(window, qtbot):
    qtbot.keyClick(window.pane.board, Qt.Key.Key_F1)
    pictures = showing(window, HelpDialog).findChildren(Picture)
    assert len(pictures) == 12
    assert not any(picture.pixmap.isNull() for picture in pictures)


def test_save_as_open_and_bring_back(window, robot, tmp_path):
    robot.play("B8")
    window.common.save_as.trigger()
    choose_file(window, tmp_path / "ours")
    robot.play("C8")
    window.common.open.trigger()
    choose_file(window, tmp_path / "ours.roundfour")
    assert moves_of(window.tower.session.match) == "B8"
    assert "Bring back" in window.pane.toast.text()
    window.common.bring_back.trigger()
    assert moves_of(window.tower.session.match) == "B8 C8"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "game": "to', "damaged"),
        (b"GIF89a", "not a saved"),
        (b'{"format": 9, "game": "x"}', "newer"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(home, launch, tmp_path, content, cause):
    Autosave(home, TOWER).store(match_after("B8"))
    path = tmp_path / "bad.roundfour"
    path.write_bytes(content)
    window = launch(path)
    assert cause in message(window).text.text()
    assert (moves_of(window.tower.session.match), path.read_bytes()) == ("B8", content)


def test_looking_into_two_files_keeps_the_game_that_was_in_progress(window, robot, tmp_path):
    robot.play("B8")
    for name in ("C1", "D1"):
        save_as(tmp_path / name, match_after(name))
        window.files.open(tmp_path / name)
    window.common.bring_back.trigger()
    assert moves_of(window.tower.session.match) == "B8"
    assert not window.common.bring_back.isEnabled()


def test_enter_in_a_name_box_never_ends_the_game_in_progress(window, robot, qtbot):
    robot.play("B8")
    window.tower.commands.set_up.trigger()
    box = showing(window, SetupDialog).seats.rows[0].name_box
    qtbot.keyClicks(box, "Ann")
    qtbot.keyClick(box, Qt.Key.Key_Return)
    assert (moves_of(window.tower.session.match), window.tower.session.match.seats[0].name) == ("B8", "Ann")


def test_about_has_the_notices(window):
    window.common.about.trigger()
    about = showing(window, AboutDialog)
    assert "not affiliated" in about.text.toPlainText()
    about.contents.setCurrentItem(*about.contents.findItems("LGPL-3", Qt.MatchFlag.MatchExactly))
    assert "LESSER GENERAL PUBLIC LICENSE" in about.text.toPlainText()


def test_a_damaged_autosave_is_explained_and_the_backup_resumes(home, launch):
    autosave = Autosave(home, TOWER)
    autosave.store(match_after("B8"))
    autosave.store(match_after(RED_WINS))
    autosave.path.write_bytes(b"{")
    window = launch()
    assert "tower-unreadable-1.roundfour" in message(window).text.text()
    assert moves_of(window.tower.session.match) == "B8"


def test_a_folder_that_cannot_be_written_is_marked_and_play_goes_on(home, launch):
    home.touch()
    window = launch()
    Robot(window).play("B8")
    window.unsaved.retry()
    Robot(window).play("C8")
    assert window.unsaved.isVisible()
    assert (message(window), moves_of(window.tower.session.match)) == (None, "B8 C8")
