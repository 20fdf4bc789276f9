"""Who beat whom: best levels, head-to-head scores, and the next level."""

from dataclasses import replace

import pytest

from roundfour_gui.ai.levels import Level
from roundfour_gui.play.actions import Again, PlayMove
from roundfour_gui.play.four_real.actions import ChangeSetup, Do
from roundfour_gui.play.games import Game
from roundfour_gui.play.home import Home
from roundfour_gui.play.match.actions import MatchAction, Reseat
from roundfour_gui.play.match.match import Match
from roundfour_gui.play.seats import Seat, level_beaten, next_level
from roundfour_gui.rules.game import Colour
from roundfour_gui.rules.tower import Tiebreak, TowerOptions
from tests.cards import do
from tests.homes import NEARLY_WON, SEATS, art_quiz, begin, launched, play, records, win
from tests.support import BLUE, GREEN, RED, YELLOW, seat_of

EASY, MEDIUM, HARD, EXPERT = Level


def played(seats, options, moves):
    """The match, and everyone's record."""
    session = begin(home := Home(), Match.new(seats, options))
    for move in moves.split():
        do(session, PlayMove(session.game.start.parse(move)), by=session.game.state.mover)
    return session.game, records(home)


def score(folder):
    (home := launched(folder)).session(Game.TOWER)
    players = records(home)
    return players["Ann"].against(players["Bo"]), players["Bo"].against(players["Ann"])


@pytest.mark.parametrize(
    ("winners", "losers", "beaten", "offered"),
    [
        ([None], [EASY], EASY, MEDIUM),
        ([None], [HARD, None, EASY], HARD, EXPERT),
        ([None], [EXPERT], EXPERT, None),
        ([None], [None], None, None),
        ([], [None, EASY], None, None),
        ([EASY], [MEDIUM], None, None),
        ([None, EASY], [MEDIUM, MEDIUM], MEDIUM, HARD),
        ([None, HARD], [HARD, EASY], None, None),
    ],
)
def test_a_level_is_beaten_by_people_without_the_help_of_one_as_strong(winners, losers, beaten, offered):
    seats = [Seat(colour, level=level) for colour, level in zip(Colour, winners + losers, strict=False)]
    won = list(Colour)[: len(winners)]
    assert (level_beaten(seats, won), next_level(seats, won)) == (beaten, offered)


def test_partners_both_win_and_are_not_rivals():
    seats = [seat_of(RED, "Ann"), seat_of(BLUE, "Bo"), seat_of(YELLOW, "Cy"), Seat(GREEN, level=HARD)]
    match, players = played(seats, TowerOptions(partners=True), "A9 D2 B9 D4 C9 D6 D9")
    ann, bo, cy = players["Ann"], players["Bo"], players["Cy"]
    assert [each.won["tower"] for each in (ann, bo, cy)] == [1, 0, 1]
    assert (ann.against(cy), ann.against(bo), bo.against(cy)) == ((0, 0), (1, 0), (0, 1))
    assert [each.best_level("tower") for each in (ann, bo, cy)] == [HARD, None, HARD]
    assert (ann.best_level("stack"), match.at_next_level().start.options.partners) == (None, True)


def test_a_win_for_being_closest_counts_and_leads_to_the_next_level():
    seats = [seat_of(RED, "Ann"), seat_of(BLUE, "Bo"), Seat(YELLOW, level=EASY)]
    match, players = played(seats, TowerOptions(tiebreak=Tiebreak.CLOSEST), "A9" + " D+" * 32)
    ann, bo = players["Ann"], players["Bo"]
    assert (ann.won["tower"], ann.against(bo), ann.best_level("tower")) == (1, (1, 0), EASY)
    assert match.at_next_level().seats == (
        seat_of(RED, "Ann"),
        seat_of(BLUE, "Bo"),
        Seat(YELLOW, level=MEDIUM),
    )


def test_a_team_at_trivia_beats_the_other_teams_members_and_the_computer():
    for blue, level, wins in ((seat_of(BLUE, "Bo", "Cy"), None, 2), (Seat(BLUE, level=MEDIUM), MEDIUM, 0)):
        do(begin(home := Home(), art_quiz(4).with_seats((seat_of(RED, "Ann", "Al"), blue))), Do.END)
        players = records(home)
        assert players["Al"].best_level("four-real") is level
        assert sum(players["Al"].against(other)[0] for other in players.values()) == wins


def test_a_head_to_head_score_follows_a_new_ending_and_catches_up_after_a_kill(home):
    win(opened := launched(home))
    session, before = begin(opened, NEARLY_WON), (home / "household.sqlite").read_bytes()
    do(session, MatchAction.REDO)
    (home / "household.sqlite").write_bytes(before)
    assert score(home) == score(home) == ((2, 0), (0, 2))
    do(session := launched(home).session(Game.TOWER), MatchAction.UNDO)
    play(session, "end")
    assert score(home) == ((1, 0), (0, 1))


def test_a_removed_player_starts_level_with_old_rivals(home):
    win(opened := launched(home))
    opened.household.people.remove(opened.household.people.named("Bo"))
    win(opened)
    assert score(home) == ((1, 0), (0, 1))


SWAPS = [(EASY, EXPERT, EASY), (EXPERT, EASY, EASY), (None, EXPERT, None), (HARD, HARD, HARD)]


def against(level):
    return SEATS[0], Seat(BLUE, level=level)


@pytest.mark.parametrize(("first", "last", "beaten"), SWAPS)
def test_a_win_on_the_tower_counts_against_the_weakest_that_sat_there(home, first, last, beaten):
    do(begin(launched(home), NEARLY_WON.with_seats(against(first))), Reseat(against(last)))
    play(session := launched(home).session(Game.TOWER), "D9")
    assert records(launched(home))["Ann"].best_level("tower") is beaten
    do(session, Again.PLAY)
    assert session.game.seats == against(last)


@pytest.mark.parametrize(("first", "last", "beaten"), SWAPS)
def test_and_so_does_a_win_at_cards(home, first, last, beaten):
    session = begin(launched(home), art_quiz(4).with_seats(against(first)))
    do(session, ChangeSetup(replace(session.game.setup, teams=against(last))))
    do(launched(home).session(Game.FOUR_REAL), Do.END)
    ann = records(launched(home))["Ann"]
    assert (ann.won["four-real"], ann.best_level("four-real")) == (1, beaten)
