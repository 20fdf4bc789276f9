"""Beating the computer, the offer of the next level, and what the records then show."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPushButton

from roundfour_gui.ai.levels import Level
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.ui.shell.records_dialog import RecordsDialog
from tests.household import NEARLY_WON, art_quiz
from tests.support import BLUE, RED, seat_of, showing
from tests.ui.looking import all_text


def test_beating_a_level_offers_the_next_and_the_records_show_it(window, robot):
    session, banner = window.tower.session, window.pane.banner
    for blue in (seat_of(BLUE, "Bo"), Seat(BLUE, level=Level.EASY)):
        session.open(replace(NEARLY_WON, seats=(seat_of(RED, "Ann"), blue)))
        robot.play("D9")
        assert banner.main.text() == ("Take on Medium" if blue.level else "Rematch")
    assert banner.other.text() == "Rematch"
    banner.main.click()
    assert session.match.seats == (seat_of(RED, "Ann"), Seat(BLUE, level=Level.MEDIUM))
    window.common.records.trigger()
    shown = all_text(showing(window, RecordsDialog)).splitlines()
    assert {"Beat Easy", "Against Bo", "Leads 1–0", "Against Ann", "Trails 0–1"} <= set(shown)


def test_the_offer_outlasts_the_lever_until_a_persons_second_move(window):
    session, offer = window.tower.session, window.pane.banner.other

    def win_and_pour():
        session.open(
            replace(NEARLY_WON, seats=(Seat(RED), Seat(BLUE, level=Level.EASY))).played(parse_move("D9"))
        )
        window.tower.commands.start_again.trigger()

    win_and_pour()
    offered = []
    for move in ("D2", "D4", "D6", "D8"):
        session.play_for_computer(session.state.parse(move))
        offered.append(offer.text())
    assert offered == ["Take on Medium"] * 3 + [""]
    win_and_pour()
    session.play_for_computer(parse_move("D2"))
    offer.click()
    assert (session.match.seats[1].level, offer.text()) == (Level.MEDIUM, "")


@pytest.mark.parametrize(("level", "offers"), [(Level.HARD, ["Take on Expert"]), (Level.EXPERT, [])])
def test_beating_a_level_at_trivia_offers_the_next(sit_down, level, offers):
    robot = sit_down(replace(art_quiz(4, over=True), setup=Setup((Seat(RED), Seat(BLUE, level=level)))))
    buttons = robot.panel.prompt.card.findChildren(QPushButton)
    assert [each.text() for each in buttons] == offers
    for each in buttons:
        robot.click_on(each)
        assert [team.level for team in robot.room.view.setup.teams] == [None, Level.EXPERT]
