import shutil
from dataclasses import replace

from roundfour_gui.play.four_real.results import quiz_result
from roundfour_gui.play.storage.records import Records
from roundfour_gui.play.storage.saver import Saver

from roundfour_gui.ai.levels import Level
from roundfour_gui.play.four_real.actions import Do
from roundfour_gui.play.four_real.quiz import Card, Phase, Quiz, Setup, Try
from roundfour_gui.play.match.format import TOWER
from roundfour_gui.play.match.session import MatchSession
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.trivia.dealing import Deal
from tests.cards import do, session_of
from tests.household import NEARLY_WON, SEATS, WON, Household, art_quiz
from tests.support import BLUE, DATA, RED, RED_WINS, match_after, question, seat_of


def tallies(home):
    return [(each.name, each.won["tower"], each.played["tower"]) for each in Records(home).players]


def test_a_win_counts_once_however_it_is_undone_redone_or_reopened(home):
    won = replace(match_after(RED_WINS), seats=SEATS)
    session = MatchSession(won.rewound(6), Saver(TOWER, records=Records(home)))
    session.play(parse_move("D9"))
    session.undo()
    assert tallies(home) == []
    session.redo()
    session.start(session.match.rematch())
    session.open(won)
    session.start(won.rematch())
    assert tallies(home) == [("Ann", 1, 1), ("Bo", 0, 1)]


def test_computers_and_unnamed_seats_have_no_record(home):
    match = replace(match_after(RED_WINS), seats=(seat_of(RED, "Robo", level=Level.EASY), Seat(BLUE)))
    MatchSession(match.rewound(6), Saver(TOWER, records=Records(home))).redo()
    assert not home.exists()


def test_each_member_of_a_team_is_credited_with_its_subjects():
    def card(subject, right):
        deal = Deal(replace(question(), subject=subject), bottom=False, cards_left=0)
        return Card(deal, Phase.REVEAL, {RED: Bid.TWO, BLUE: Bid.ONE}, (Try(RED, frozenset(range(right))),))

    cards = (card("Art", 1), card("Art", 2), card("Sport", 4), card("Sport", 3), card("Maps", 4))
    ann, al = quiz_result(Quiz(Setup((seat_of(RED, "Ann", "Al"), Seat(BLUE))), cards))
    assert ann.best_subjects(3) == al.best_subjects(3) == [("Sport", 7 / 8), ("Art", 3 / 8)]
    assert ann.won["four-real"] == 1


def test_format_1_opens_whole_and_a_player_can_be_removed(home):
    home.mkdir()
    (home / "records.json").write_bytes((DATA / "format-1" / "records.json").read_bytes())
    assert tallies(home) == [("zoë", 3, 5), ("Bo", 0, 1)]
    Records(home).forget("ZOË")
    assert tallies(home) == [("Bo", 0, 1)]


def test_a_game_that_is_brought_back_counts_each_card_once_and_its_ending(home):
    deal = Deal(replace(question(), subject="art"), bottom=False, cards_left=0)
    played = Card(deal, Phase.REVEAL, {RED: Bid.TWO, BLUE: Bid.ONE}, (Try(RED, frozenset(range(4))),))
    quiz = Quiz(Setup((seat_of(RED, "Ann"), Seat(BLUE))), (played,), Card(deal))
    session = session_of(records=Records(home))
    for each in (quiz, replace(quiz, past=()), quiz):
        session.open(each)
    do(session_of(quiz, records=Records(home)), Do.END)
    assert [(each.asked["art"], each.won["four-real"]) for each in Records(home).players] == [(4, 1)]


def test_a_removed_player_stays_removed_but_later_games_count(home):
    household = Household(home)
    household.tower.open(NEARLY_WON)
    household.tower.redo()
    household.records.forget("ann")
    household = Household(home)
    household.tower.undo()
    household.tower.redo()
    household.tower.start(WON.rematch())
    household.tower.open(WON)
    assert Household(home).counts() == {"Bo": (1, 0, 0, 0)}
    household.tower.open(NEARLY_WON)
    household.tower.redo()
    assert Household(home).counts() == {"Ann": (1, 1, 0, 0), "Bo": (2, 0, 0, 0)}


def test_overruling_moves_a_record_both_ways_but_not_a_removed_one(home):
    household = Household(home)
    saver = household.savers["four-real"]
    for right in (4, 2, 3):
        saver.save(art_quiz(right))
        assert Household(home).counts() == {"Ann": (0, 0, 4, right)}
    household.records.forget("Ann")
    saver.save(art_quiz(4))
    assert Household(home).counts() == {}


def test_a_win_counts_once_when_the_game_after_it_was_never_saved(home):
    household = Household(home)
    household.tower.open(NEARLY_WON)
    household.tower.redo()
    saved = (home / "tower.roundfour").read_bytes()
    household.tower.start(WON.rematch())
    (home / "tower.roundfour").write_bytes(saved)
    assert Household(home).counts()["Ann"] == (1, 1, 0, 0)


def test_a_win_outlives_the_loss_of_its_game(home):
    Household(home).tower.open(WON)
    (home / "tower.roundfour").unlink()
    Household(home).tower.play(parse_move("B1"))
    assert Household(home).counts()["Ann"] == (1, 1, 0, 0)


def test_the_last_releases_records_are_not_changed_by_resuming(home):
    shutil.copytree(DATA / "format-1", home)
    assert Household(home).counts() == {"zoë": (5, 3, 12, 9), "Bo": (1, 0, 0, 0)}
