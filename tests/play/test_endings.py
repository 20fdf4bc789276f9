"""Who beat whom: best levels, head-to-head scores, and the next level."""

import json
import shutil
from dataclasses import replace

import pytest
from roundfour_gui.play.ending import Finisher, level_beaten, next_level
from roundfour_gui.play.four_real.results import quiz_result
from roundfour_gui.play.storage.records import Records
from roundfour_gui.play.storage.tallies import read_result, result_fields

from roundfour_gui.ai.levels import Level
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.match.format import result
from roundfour_gui.play.match.match import Match
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.tower import Tiebreak, TowerOptions
from tests.household import NEARLY_WON, WON, Household, art_quiz
from tests.support import BLUE, DATA, GREEN, RED, YELLOW, seat_of

EASY, MEDIUM, HARD, EXPERT = Level


def played(seats, options, moves):
    match = Match.new(seats, options)
    for move in moves.split():
        match = match.played(match.start.parse(move))
    return match


def by_name(tallies):
    return {each.name: each for each in tallies}


def score(home):
    players = by_name(Household(home).records.players)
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
    seats = [Finisher((), level, won) for won, side in ((True, winners), (False, losers)) for level in side]
    assert (level_beaten(seats), next_level(seats)) == (beaten, offered)


def test_partners_both_win_and_are_not_rivals():
    seats = [seat_of(RED, "Ann"), seat_of(BLUE, "Bo"), seat_of(YELLOW, "Cy"), Seat(GREEN, level=HARD)]
    match = played(seats, TowerOptions(partners=True), "A9 D2 B9 D4 C9 D6 D9")
    ann, bo, cy = result(match)
    assert [each.won["tower"] for each in (ann, bo, cy)] == [1, 0, 1]
    assert (ann.against(cy), ann.against(bo), bo.against(cy)) == ((0, 0), (1, 0), (0, 1))
    assert [each.best_level("tower") for each in (ann, bo, cy)] == [HARD, None, HARD]
    assert (ann.best_level("stack"), match.at_next_level().start.options.partners) == (None, True)


def test_a_win_for_being_closest_counts_and_leads_to_the_next_level():
    seats = [Seat(RED, "Ann", 2), seat_of(BLUE, "Bo"), Seat(YELLOW, level=EASY)]
    match = played(seats, TowerOptions(tiebreak=Tiebreak.CLOSEST), "A9" + " D+" * 32)
    ann, bo = result(match)
    assert (ann.won["tower"], ann.against(bo), ann.best_level("tower")) == (1, (1, 0), EASY)
    assert match.at_next_level().seats == (
        seat_of(RED, "Ann"),
        seat_of(BLUE, "Bo"),
        Seat(YELLOW, level=MEDIUM),
    )


def test_a_team_at_trivia_beats_the_other_teams_members_and_the_computer():
    quiz = art_quiz(4, over=True)
    for blue, level, wins in ((seat_of(BLUE, "Bo", "Cy"), None, 2), (Seat(BLUE, level=MEDIUM), MEDIUM, 0)):
        players = by_name(quiz_result(replace(quiz, setup=Setup((seat_of(RED, "Ann", "Al"), blue)))))
        assert players["Al"].best_level("four-real") is level
        assert sum(players["Al"].against(other)[0] for other in players.values()) == wins


def test_a_head_to_head_score_follows_undo_and_catches_up_after_a_kill(home):
    household = Household(home)
    household.tower.open(NEARLY_WON)
    household.tower.redo()
    household.tower.open(NEARLY_WON)
    before = (home / "records.json").read_bytes()
    household.tower.redo()
    (home / "records.json").write_bytes(before)
    assert score(home) == score(home) == ((2, 0), (0, 2))
    Household(home).tower.undo()
    assert score(home) == ((1, 0), (0, 1))


def test_a_removed_player_starts_level_with_old_rivals(home):
    household = Household(home)
    for forget in (True, False):
        household.tower.open(NEARLY_WON)
        household.tower.redo()
        household.tower.start(WON.rematch())
        if forget:
            household.records.forget("Bo")
    assert score(home) == ((1, 0), (0, 1))


def test_old_tallies_are_written_as_they_were_read_so_a_merged_file_is_not_merged_twice():
    stored = json.loads((DATA / "format-1" / "records.json").read_text())["results"]
    assert json.dumps(result_fields(read_result(stored, "tower"))) == json.dumps(stored["tower"])


def test_the_sample_with_rivals_opens_whole(home):
    home.mkdir()
    shutil.copy(DATA / "format-1" / "records-with-rivals.json", home / "records.json")
    ann, bo = Records(home).players
    assert (ann.against(bo), ann.best_level("tower"), bo.best_level("stack")) == ((3, 1), HARD, EASY)
