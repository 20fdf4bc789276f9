from dataclasses import replace

from roundfour_gui.play.games import Game
from roundfour_gui.play.saves.save_format import Save
from tests.homes import NEARLY_WON, begin, bring_back, launched, play, win
from tests.support import match_after, moves_of, stack_match


def put_by(folder):
    return [moves_of(save.game) for save, _ in launched(folder).unfinished.latest_first()]


def open_file(folder, moves):
    (session := launched(folder).session(Game.TOWER)).open(Save(match_after(moves), moves, is_a_copy=True))
    return session


def test_any_number_of_files_over_as_many_launches_leave_our_own_game(home):
    begin(launched(home), NEARLY_WON)
    for hole in range(1, 13):
        open_file(home, f"B{hole}")
    assert put_by(home) == [moves_of(NEARLY_WON)]
    assert bring_back(launched(home)).game == NEARLY_WON
    assert put_by(home) == []


def test_an_opened_game_is_kept_once_it_has_been_played_on(home):
    play(open_file(home, "B1"), "C1")
    open_file(home, "B2")
    assert put_by(home) == ["B1 C1"]


def test_the_last_ten_are_kept_and_finished_games_push_none_out(home):
    for hole in range(1, 13):
        begin(opened := launched(home), match_after(f"B{hole}"))
    for _ in range(3):
        win(opened)
    finished, *unfinished = put_by(home)
    assert (finished, unfinished) == ("A9 D2 B9 D4 C9 D6 D9", [f"B{hole}" for hole in range(12, 2, -1)])


def test_a_game_that_has_not_begun_is_not_kept(home):
    begin(opened := launched(home), stack_match())
    begin(opened, replace(stack_match("A"), draws=1))
    assert put_by(home) == []


def test_a_game_that_cannot_be_put_by_is_not_written_over_until_it_can(home):
    begin(opened := launched(home), match_after("B1"))
    (home / "unfinished").touch()
    session = begin(opened, match_after("B2"))
    assert session.autosave.problem
    assert moves_of(launched(home).session(Game.TOWER).game) == "B1"
    (home / "unfinished").unlink()
    session.autosave.retry()
    assert (moves_of(launched(home).session(Game.TOWER).game), put_by(home)) == ("B2", ["B1"])
