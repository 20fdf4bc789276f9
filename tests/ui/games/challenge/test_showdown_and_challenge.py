"""The game chooser, a whole Showdown and a whole Challenge run, by mouse and keys in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from roundfour_gui.ai.budget import UNLIMITED
from roundfour_gui.ai.levels import Level
from roundfour_gui.ai.runs import plan
from roundfour_gui.challenge.prizes import Shelf
from roundfour_gui.challenge.status import Status
from roundfour_gui.challenge.tasks import PuzzleTask
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.games import Game
from roundfour_gui.scene.palette import Finish
from roundfour_gui.ui.games.challenge.prize_dialog import PrizeDialog
from roundfour_gui.ui.games.challenge.setup_dialog import RunSetupDialog
from roundfour_gui.ui.games.four_real.setup_dialog import QuizSetupDialog
from roundfour_gui.ui.games.match.setup_dialog import SetupDialog
from roundfour_gui.ui.kit.help_dialog import HelpDialog, Picture
from roundfour_gui.ui.kit.settings import Motion, Speed
from roundfour_gui.ui.self_test.robot import QuizRobot, wait_until
from roundfour_gui.ui.setup.tower_rules import TowerRules
from roundfour_gui.ui.shell.game_chooser import GameChooser
from roundfour_gui.ui.shell.records_dialog import RecordsDialog
from tests.formats import decode
from tests.support import BLUE, RED, RED_WINS, message, showing
from tests.ui.looking import all_text


@pytest.fixture
def robot(window, clock):
    def pause():
        clock.now += 2

    window.preferences.speeds[Speed.OFF].trigger()
    return QuizRobot(window, pause, window.showdown)


def enter(robot, game, dialog):
    """The first two of the three clicks."""
    robot.window.common.new_game.trigger()
    robot.click_on(showing(robot.window, GameChooser).buttons[game])
    return showing(robot.window, dialog)


def confirm(robot, button):
    robot.click_on(button)
    robot.window.activateWindow()
    wait_until(robot.window.isActiveWindow, "the window to have the keys again")


def test_seats_are_remembered_from_game_to_game_and_wins_are_recorded(window, robot):
    dialog = enter(robot, Game.TOWER, SetupDialog)
    for seat, name in zip(dialog.seats.rows, ("<b>Ann", "Bo"), strict=False):
        seat.name_box.setText(name)
    confirm(robot, dialog.start)
    robot.play(RED_WINS)
    confirm(robot, enter(robot, Game.FOUR_REAL, QuizSetupDialog).start)
    assert [team.members for team in window.four_real.session.game.setup.teams] == [("<b>Ann",), ("Bo",)]
    confirm(robot, enter(robot, Game.STACK, SetupDialog).start)
    assert (window.split.shown, list(window.stack.session.match.names.values())) == (
        Game.STACK,
        ["<b>Ann", "Bo"],
    )
    window.common.records.trigger()
    texts = [each.text() for each in showing(window, RecordsDialog).findChildren(QLabel)]
    assert {"<b>Ann", "Tower: won 1 of 1", "Tower: won 0 of 1"} <= set(texts)


@pytest.mark.parametrize("game", Game)
def test_every_game_has_a_picture_at_the_door_and_illustrated_rules(window, robot, game):
    assert not GameChooser(window, game, Shelf(), None).buttons[game].pixmap.isNull()
    robot.click_on(window.tabs[game])
    robot.key(Qt.Key.Key_F1)
    pictures = showing(window, HelpDialog).findChildren(Picture)
    assert len(pictures) >= 4
    assert not any(each.pixmap.isNull() for each in pictures)


def test_a_whole_showdown_against_the_computer(window, robot, home):
    dialog = enter(robot, Game.SHOWDOWN, QuizSetupDialog)
    dialog.seats.rows[1].level = Level.EASY
    dialog.length.buttons[24].click()
    confirm(robot, dialog.start)
    session, panel, lines = window.showdown.session, robot.panel, 0
    while (view := panel.view).step is not Step.OVER:
        assert decode((home / "showdown.roundfour").read_bytes()).moves == session.game.moves
        if view.step is Step.LEVER:
            lines += 1
            assert panel.main.text() == "Pull the lever"
            robot.slide_lever()
        elif view.step is Step.BOARD_MOVES and view.acting == (BLUE,):
            wait_until(lambda: panel.view.acting != (BLUE,), "the computer's run")
        elif view.step is Step.BOARD_MOVES:
            assert (window.focusWidget(), robot.board.stage.position.tower.mover) == (robot.board, RED)
            robot.play(str(plan(view.board.state, view.board.owed, Level.EXPERT, 1, UNLIMITED)[0]))
        elif view.step is Step.BIDDING:
            robot.bid("1" if view.card_number % 3 == 1 else "3")
        elif view.step is Step.READY and view.acting == (RED,):
            robot.answer(*(forms[0] for forms in session.game.quiz.card.deal.question.answers))
        else:
            robot.go_on()
    assert (view.pot, lines > 0, view.seat(BLUE).chips < 12) == (0, True, True)


def test_a_whole_challenge_run_with_a_mistake_a_lifeline_a_restart_and_a_prize(window, robot, launch):
    dialog = enter(robot, Game.CHALLENGE, RunSetupDialog)
    dialog.name.setText("Owls")
    confirm(robot, dialog.start)
    room = window.challenge
    room.set_motion(Motion(50))
    session, panel = room.session, room.run_panel

    task = session.task
    wrong = next(
        move
        for move in task.puzzle.start.legal_moves()
        if not task.refusal(move) and task.played(move).status is Status.FAILED
    )
    robot.play(str(wrong))
    wait_until(lambda: room.controller.caught_up, "the solution to be played")
    assert (session.run.wrong, room.controller.state.outcome.winners) == (1, (RED,))
    robot.go_on(panel.main)
    robot.go_on(panel.other)
    confirm(robot, message(window).yes)
    assert [each.move for each in window.pane.stage.advice] == session.task.solution()[:1]

    while task := session.task:
        if task.status is not Status.OPEN:
            robot.go_on(panel.main)
        elif isinstance(task, PuzzleTask):
            assert window.focusWidget() is robot.board
            robot.play(str(task.solution()[0]))
            wait_until(lambda: room.controller.caught_up, "the reply")
        else:
            for forms in task.answers:
                robot.type(forms[0])
                robot.key(Qt.Key.Key_Return)
        assert session.run.wrong == 1
    assert session.run.solved == 12
    robot.key(Qt.Key.Key_Escape)
    robot.go_on(window.prizes.showing.go_back)

    again = launch()
    again.common.trophies.trigger()
    swatches = showing(again, PrizeDialog).swatches
    assert [finish for finish in Finish if swatches[finish].isEnabled()] == [Finish.CLASSIC, Finish.WOOD]
    assert swatches[Finish.MARBLE].accessibleDescription() == "4 of 7 stars"
    swatches[Finish.WOOD].click()
    assert launch().pane.board.finish is Finish.WOOD


@pytest.mark.parametrize(("bid", "moves"), [(2, "Red 2."), (4, "Red 2 (the limit).")])
def test_showdown_says_when_chips_won_go_beyond_the_limit_on_moves(window, robot, bid, moves):
    robot.click_on(window.tabs[Game.SHOWDOWN])
    session = window.showdown.session
    session.start(Setup())
    robot.bid(f"{bid}1")
    robot.answer(*(forms[0] for forms in session.game.quiz.card.deal.question.answers[:bid]))
    if robot.panel.view.step is Step.READY:
        robot.answer("qqq")
    assert f"Moves on the tower: {moves}" in all_text(robot.panel)


def test_a_showdown_in_progress_cannot_be_given_other_tower_rules(robot):
    robot.window.showdown.session.start(Setup())
    form = enter(robot, Game.SHOWDOWN, QuizSetupDialog)
    form.seats.rows[0].name_box.setText("Ann")
    assert form.carry_on.isEnabled()
    for possible in (False, True):
        form.findChild(TowerRules).staggered.click()
        assert form.carry_on.isEnabled() is possible
