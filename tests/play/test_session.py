import pytest
from roundfour_gui.play.storage.saver import Saver

from roundfour_gui.play.board import Cleared, Jumped, Stepped
from roundfour_gui.play.match.format import TOWER
from roundfour_gui.play.match.session import MatchSession
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.rules.problems import IllegalMove
from tests.formats import load
from tests.support import BLUE, RED, RED_WINS, YELLOW, match_after, moves_of, tower_after


def test_undo_and_redo_walk_the_same_line():
    session = MatchSession(match_after("B1 B2 B+"))
    for _ in range(5):
        session.undo()
    assert session.state == tower_after()
    for _ in range(5):
        session.redo()
    assert session.match == match_after("B1 B2 B+")


def test_a_new_move_ends_redo_but_the_same_move_keeps_it():
    rewound = match_after("B1 B2 B+").rewound(1)
    assert rewound.played(parse_move("B2")).undone == (parse_move("B+"),)
    assert rewound.played(parse_move("C2")).undone == ()


def test_looking_back_changes_nothing_and_refuses_moves():
    session = MatchSession(match_after("B1 B2 B+"))
    session.show(1)
    assert session.state == tower_after("B1")
    with pytest.raises(IllegalMove, match="earlier position"):
        session.play(parse_move("C1"))
    assert moves_of(session.match) == "B1 B2 B+"
    session.play_from_here()
    session.play(parse_move("C1"))
    assert moves_of(session.match) == "B1 C1"


def test_changes_are_announced_in_a_form_that_can_be_animated():
    session, heard = MatchSession(match_after("B1 B2 B+")), []
    first, _, third = session.match.history
    session.listen(heard.append)
    session.show(2)
    session.show(0)
    session.show(1)
    session.start(match_after())
    assert heard == [Stepped(third, backwards=True), Jumped(), Stepped(first), Cleared(first.after)]


def test_a_rematch_keeps_the_score_and_passes_the_start_left():
    won = match_after("A9 D2 C2 B9 D4 C4 C9 D6 C6 D9", players=(RED, YELLOW, BLUE))
    again = won.rematch()
    assert [(seat.colour, seat.wins) for seat in again.seats] == [(RED, 1), (YELLOW, 0), (BLUE, 0)]
    assert again.start.players == (YELLOW, BLUE, RED)
    assert again.played(parse_move("end")).rematch().draws == 1


def test_an_abandoned_game_or_an_undone_win_scores_nothing():
    again = match_after(RED_WINS).rewound(6).rematch()
    assert ([seat.wins for seat in again.seats], again.draws, again.start.mover) == ([0, 0], 0, RED)


def test_a_move_is_on_disk_before_anyone_hears_of_it(home):
    session, on_disk = MatchSession(match_after(), saver := Saver(TOWER, home)), []
    session.listen(lambda _: on_disk.append(moves_of(load(saver.autosave.path))))
    session.play(parse_move("B1"))
    session.undo()
    assert on_disk == ["B1", ""]


def test_a_replaced_game_is_shelved_but_an_empty_one_is_not(home):
    session = MatchSession(match_after("B1 B2"), saver := Saver(TOWER, home))
    session.start(match_after())
    session.open(match_after("C1"))
    assert moves_of(load(saver.autosave.shelf)) == "B1 B2"


def test_play_goes_on_when_the_folder_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    session = MatchSession(match_after(), saver := Saver(TOWER, tmp_path / "file" / "games"))
    session.play(parse_move("B1"))
    assert moves_of(session.match) == "B1"
    assert saver.problem
