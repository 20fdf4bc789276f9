"""Stack, computer seats and the coach in the real window, with the real thinking process."""

from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from roundfour_gui.ai.levels import Level
from roundfour_gui.ai.worker import Reply, Worker
from roundfour_gui.play.four_real.actions import Do
from roundfour_gui.play.four_real.quiz import Phase
from roundfour_gui.play.games import Game
from roundfour_gui.rules.board import Ring
from roundfour_gui.rules.game import Colour
from roundfour_gui.ui.games.match.setup_dialog import SetupDialog
from roundfour_gui.ui.kit.help_dialog import HelpDialog, Picture
from roundfour_gui.ui.kit.settings import Speed
from roundfour_gui.ui.self_test.robot import QuizRobot, Robot, wait_until
from tests.cards import do
from tests.support import BLUE, RED, against, match_after, message, moves_of, quiz_of, showing

COVERED = "A9 A13 B9 C13 C8 B11 D9 D9 B11 D5 C+"


@pytest.fixture(autouse=True)
def no_animation(window):
    window.preferences.speeds[Speed.OFF].trigger()


def press(window, *keys):
    for key in keys:
        QTest.keyClick(window.windowHandle(), key)


def lit(window):
    return " ".join(str(each.move) for each in window.pane.stage.advice if not each.is_threat)


def signs(window):
    return " ".join(str(each.move) for each in window.pane.stage.advice if each.is_threat)


def test_stack_is_played_undone_resumed_and_released_beside_the_tower(window, robot, launch):
    robot.play("B8")
    robot.click_on(window.tabs[Game.STACK])
    robot.play("A A B B C")
    press(window, Qt.Key.Key_D, Qt.Key.Key_Left, Qt.Key.Key_Return, Qt.Key.Key_D, Qt.Key.Key_Down)
    assert window.pane.banner.headline.text() == "Red wins!"
    window.stack.commands.undo.trigger()
    again = launch()
    assert (again.split.shown, moves_of(again.stack.session.match)) == (Game.STACK, "A A B B C C")
    assert moves_of(again.tower.session.match) == "B8"
    Robot(again).play("D")
    Robot(again).slide_lever()
    assert (again.stack.session.match.history, again.stack.session.match.seats[0].wins) == ((), 1)
    again.stack.commands.rules.trigger()
    assert [each.pixmap.isNull() for each in showing(again, HelpDialog).findChildren(Picture)] == [False] * 4


def test_a_computer_is_seated_replies_and_is_undone_with_the_players_move(window, robot):
    session = window.tower.session
    robot.click_on(window.tower.panel.set_up)
    dialog = showing(window, SetupDialog)
    dialog.seats.rows[1].level = Level.MEDIUM
    dialog.start.click()
    assert window.jobs.worker is None
    headlines = []
    session.listen(lambda _: headlines.append(window.pane.banner.headline.text()))
    robot.play("B8")
    wait_until(lambda: len(session.match.history) == 2, "the reply")
    assert headlines == ["Blue is thinking…", "Red’s turn"]
    window.tower.commands.undo.trigger()
    assert session.match.history == ()


def test_during_thought_the_board_refuses_a_move_and_undo_drops_the_reply(window, robot):
    session = window.tower.session
    session.open(against(match_after("A1 B3"), None, Level.EXPERT))
    window.tower.match_controller.computer.speed = 0.001
    robot.play("B8")
    robot.release(robot.hold_ring(Ring.D, 0.8))
    assert "the computer plays Blue" in window.pane.toast.text()
    window.tower.commands.undo.trigger()
    window.tower.commands.hint.trigger()
    wait_until(lambda: window.pane.stage.advice, "a later answer")
    assert moves_of(session.match) == "A1 B3"


def test_closing_the_window_ends_the_thinking_process(window):
    window.tower.session.open(against(match_after(), Level.EXPERT, None))
    assert window.jobs.worker.process.is_alive()
    window.close()
    assert window.jobs.worker.process is None


def test_a_table_of_computers_pauses_and_plays_to_the_end(window, robot):
    session = window.tower.session
    session.open(against(match_after(), Level.EASY, Level.MEDIUM))
    robot.click_on(window.pane.banner.other)
    played = len(session.match.history)
    QTest.qWait(300)
    assert (len(session.match.history), window.pane.banner.hint.text()) == (played, "Paused")
    robot.click_on(window.pane.banner.main)
    wait_until(lambda: session.state.outcome, "the end")


def test_table_talk_and_a_hint_light_their_moves_until_the_next_move(window, robot):
    window.tower.session.open(match_after(COVERED))
    assert not window.pane.note.isVisible()
    window.tower.commands.table_talk.trigger()
    assert window.pane.note.text() == (
        "Watch out! Red threatens to win by turning ring D. To stop Red, cover A9, B9 or C9. Or drop at D8."
    )
    assert (lit(window), signs(window)) == ("A9 B9 C9 D8", "D+")
    robot.play("D3")
    window.tower.commands.table_talk.trigger()
    robot.click_on(window.tower.panel.hint)
    wait_until(lambda: window.pane.stage.advice, "the hint")
    assert window.pane.note.text() == "Turning ring D uncovers your chip on line 9. That wins!"
    robot.play("D+")
    assert (window.pane.note.isVisible(), window.pane.stage.advice) == (False, ())


def test_if_asked_to_the_coach_holds_back_a_losing_move_until_the_player_insists(window, robot):
    session, banner = window.tower.session, window.pane.banner
    session.open(match_after("A9 D2 B9 D4"))
    window.tower.commands.ask_first.trigger()
    robot.play("C9 D9 D9")
    assert (len(session.match.history), banner.headline.text()) == (5, "This lets Red win")
    QTest.qWait(10)
    robot.click_on(banner.main)
    assert (banner.headline.text(), lit(window), signs(window)) == ("Blue’s turn", "A9 B9 C9", "D9")
    robot.play("D9")
    QTest.qWait(10)
    robot.click_on(banner.other)
    assert (len(session.match.history), banner.headline.text(), lit(window)) == (6, "Red’s turn", "")
    window.split.go_to(Game.STACK)
    assert window.stack.commands.ask_first.isChecked()


def test_in_a_small_window_a_review_of_four_leaves_room_for_the_moves_and_their_labels(window):
    match = match_after("A9 D2 D4 D6 B9 D8 D10 D12 C9 D14 A1 D9 D9", tuple(Colour))
    seats = tuple(replace(seat, name="Maximilian-Alexander") for seat in match.seats)
    window.tower.session.open(replace(match, seats=seats))
    window.tower.commands.review.trigger()
    wait_until(lambda: window.tower.match_controller.coach.review.is_complete, "the review")
    QTest.qWait(10)
    moves = window.tower.panel.moves
    assert moves.viewport().height() >= 6 * moves.sizeHintForRow(0)
    assert "turning point" in moves.item(11).text()
    assert moves.item(12).text() == "13.  D9 covers Green"
    assert moves.sizeHintForColumn(0) <= moves.viewport().width()


def test_the_review_is_cancelled_reopened_and_leads_back_to_the_turning_point(window, robot):
    session, card, review = (
        window.tower.session,
        window.tower.panel.review,
        window.tower.match_controller.coach.review,
    )
    session.open(match_after(COVERED + " D3 D+"))
    QTest.qWait(10)
    robot.click_on(window.pane.banner.other)
    QTest.qWait(10)
    assert (card.progress.isVisible(), card.leave.text()) == (True, "Cancel")
    robot.click_on(card.leave)
    assert not card.isVisible()
    window.tower.commands.review.trigger()
    wait_until(lambda: review.is_complete, "the review")
    QTest.qWait(10)
    verdict = "The game turned at move 12 (D3 sinks). Red threatened to win, and Blue did not stop it."
    assert window.pane.note.text() == verdict
    robot.click_on(card.turning_point)
    assert (session.shown, signs(window)) == (11, "D+")
    assert window.pane.banner.headline.text() == "Before move 12"
    assert window.tower.panel.moves.currentItem().text().startswith("12.  D3 sinks")
    session.show(0)
    robot.click(card.graph.mapTo(window, QPoint(round(card.graph.x_of(11)), 8)))
    reviewed = window.pane.note.text()
    window.tower.commands.hint.trigger()
    wait_until(lambda: window.pane.stage.advice, "the hint")
    assert reviewed == f"{verdict}\nHint: {window.pane.note.text()}"
    QTest.qWait(10)
    robot.click_on(window.pane.banner.main)
    assert (moves_of(session.match), card.isVisible()) == (COVERED, False)


def test_the_lesson_takes_only_its_own_moves_and_leaves_the_game_alone(window, robot):
    robot.play("D2")
    window.tower.commands.rules.trigger()
    showing(window, HelpDialog).learn.click()
    lesson = window.tower.lesson
    robot.play("D4")
    assert (lesson.done, window.pane.toast.text()) == (0, "For this step, click the hole that is lit up.")
    for done, move in enumerate(["C8", "D9", "B11", "B13", "C+", "D+"], 1):
        if lesson.exercise.is_defence:
            robot.play("C13")
            assert (lesson.done, lit(window), signs(window)) == (3, "A13 B13 D13", "C13")
            assert window.pane.toast.text().startswith("That would not stop the coach.")
        robot.play(move)
        wait_until(lambda done=done: lesson.done == done, "the coach's reply")
    assert lesson.state.outcome.winners == (RED,)
    assert window.pane.banner.headline.text() == "Four in a row: you win!"
    robot.slide_lever()
    QTest.qWait(10)
    assert window.pane.start_tray.isVisible()
    robot.click_on(window.tower.panel.lesson.leave)
    assert (window.tower.lesson, moves_of(window.tower.session.match)) == (None, "D2")


def test_a_computer_bids_and_answers_by_itself_at_four_real(window, clock):
    def pause():
        clock.now += 2

    robot, session = QuizRobot(window, pause), window.four_real.session
    robot.click_on(window.tabs[Game.FOUR_REAL])
    session.open(quiz_of(Seat(RED), Seat(BLUE, level=Level.EXPERT)))
    robot.bid("1")
    robot.panel.presenter.skip()
    assert robot.panel.instruction.text() == "Blue answers next"
    clock.now += 5
    wait_until(lambda: session.game.card.phase is Phase.ANSWERING, "the computer to start")
    clock.now += 10
    wait_until(lambda: session.game.card.tries, "its answers")
    assert not robot.panel.toast.isVisible()


def test_a_table_of_computers_left_in_the_middle_of_a_try_shows_that_it_is_paused(window, clock):
    panel, session = window.four_real.quiz, window.four_real.session
    window.split.go_to(Game.FOUR_REAL)
    session.open(quiz_of(Seat(RED, level=Level.EASY), Seat(BLUE, level=Level.EXPERT)))
    do(session, Do.FLIP, Do.START_CLOCK)
    panel.other.setFocus()
    window.split.go_to(Game.TOWER)
    assert panel.prompt.card.parent() is panel.card
    assert panel.instruction.text().startswith("Paused")


def test_changing_seats_keeps_the_moves_that_were_made_meanwhile(window):
    session = window.tower.session
    session.open(against(match_after("A1"), None, Level.EASY))
    window.tower.commands.set_up.trigger()
    dialog = showing(window, SetupDialog)
    wait_until(lambda: len(session.match.history) == 2, "the reply")
    dialog.seats.rows[1].level = Level.HARD
    dialog.rename.click()
    assert (len(session.match.history), session.match.seats[1].level) == (2, Level.HARD)


def test_a_computer_waits_while_the_table_is_out_of_sight(window):
    window.split.go_to(Game.CHALLENGE)
    window.tower.session.open(against(match_after(), Level.EASY, None))
    assert window.jobs.worker is None
    window.challenge.session.start("", date(2026, 1, 1), daily=True)
    assert window.pane.commands.reset_view.shortcuts()
    window.split.go_to(Game.TOWER)
    wait_until(lambda: window.tower.session.match.history, "its move")


@pytest.mark.parametrize("asked_for", ["a move", "a hint"])
def test_after_not_now_the_banner_says_that_the_computer_is_stuck_and_offers_to_try_again(
    window, monkeypatch, asked_for
):
    with monkeypatch.context() as broken:
        broken.setattr(Worker, "poll", lambda _worker: Reply(error="no memory"))
        window.tower.session.open(against(match_after(), Level.EASY if asked_for == "a move" else None, None))
        window.tower.commands.hint.trigger()
        wait_until(lambda: message(window), "the notice")
        message(window).no.click()
    banner = window.pane.banner
    assert (banner.headline.text(), window.pane.note.isVisible()) == ("The computer could not think", False)
    banner.main.click()
    wait_until(lambda: window.tower.session.match.history or window.pane.stage.advice, asked_for)
    assert "turn" in banner.headline.text()
