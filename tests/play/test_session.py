from roundfour_gui.play.actions import PlayMove
from roundfour_gui.play.board import Cleared, Jumped, Stepped
from roundfour_gui.play.games import Game
from roundfour_gui.play.home import Home
from roundfour_gui.play.match.actions import LookAt, MatchAction
from roundfour_gui.rules.board_moves import parse_move
from tests.cards import TABLE, do, refused, session_of
from tests.formats import load
from tests.support import BLUE, RED, RED_WINS, YELLOW, match_after, moves_of, tower_after


def test_undo_and_redo_walk_the_same_line():
    session = session_of(match_after("B1 B2 B+"))
    for _ in range(5):
        session.act(TABLE, MatchAction.UNDO)
    assert session.table.state == tower_after()
    for _ in range(5):
        session.act(TABLE, MatchAction.REDO)
    assert session.game == match_after("B1 B2 B+")


def test_a_new_move_ends_redo_but_the_same_move_keeps_it():
    rewound = match_after("B1 B2 B+").rewound(1)
    assert rewound.played(parse_move("B2")).undone == (parse_move("B+"),)
    assert rewound.played(parse_move("C2")).undone == ()


def test_looking_back_changes_nothing_and_refuses_moves():
    session = session_of(match_after("B1 B2 B+"))
    do(session, LookAt(1))
    assert session.table.state == tower_after("B1")
    assert "earlier position" in refused(session, PlayMove(parse_move("C1"))).value
    assert moves_of(session.game) == "B1 B2 B+"
    do(session, MatchAction.PLAY_FROM_HERE)
    do(session, PlayMove(parse_move("C1")))
    assert moves_of(session.game) == "B1 C1"


def test_changes_are_announced_in_a_form_that_can_be_animated():
    session, heard = session_of(match_after("B1 B2 B+")), []
    first, _, third = session.game.history
    session.listen(lambda: heard.append(session.table.change))
    do(session, LookAt(2))
    do(session, LookAt(0))
    do(session, LookAt(1))
    session.begin(match_after())
    assert heard == [Stepped(third, backwards=True), Jumped(), Stepped(first), Cleared(first.after)]


def test_a_rematch_keeps_the_score_and_passes_the_start_left():
    won = match_after("A9 D2 C2 B9 D4 C4 C9 D6 C6 D9", players=(RED, YELLOW, BLUE))
    again = won.rematch()
    assert [(seat.colour, again.wins(seat)) for seat in again.seats] == [(RED, 1), (YELLOW, 0), (BLUE, 0)]
    assert again.start.players == (YELLOW, BLUE, RED)
    assert again.played(parse_move("end")).rematch().draws == 1


def test_an_abandoned_game_or_an_undone_win_scores_nothing():
    again = match_after(RED_WINS).rewound(6).rematch()
    assert (list(map(again.wins, again.seats)), again.draws, again.start.mover) == ([0, 0], 0, RED)


def test_a_move_is_on_disk_before_anyone_hears_of_it(home):
    session, on_disk = Home(home).session(Game.TOWER), []
    session.listen(lambda: on_disk.append(moves_of(load(home / "tower.roundfour"))))
    do(session, PlayMove(parse_move("B1")))
    session.act(TABLE, MatchAction.UNDO)
    assert on_disk == ["B1", ""]


def test_a_replaced_game_is_put_by_but_an_empty_one_is_not(home):
    session = session_of(match_after("B1 B2"), home=Home(home))
    session.begin(match_after())
    session.begin(match_after("C1"))
    assert [moves_of(save.game) for save, _ in Home(home).unfinished.latest_first()] == ["B1 B2"]


def test_play_goes_on_when_the_folder_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    session = Home(tmp_path / "file" / "games").session(Game.TOWER)
    do(session, PlayMove(parse_move("B1")))
    assert moves_of(session.game) == "B1"
    assert session.autosave.problem
