"""One contract for every game and table size: views and actions are enough to play it, with no Qt."""

import json
import random
import subprocess
import sys
from datetime import date

import pytest

from roundfour_gui.challenge.puzzles import puzzles
from roundfour_gui.play.actions import Again, PlayMove, Role
from roundfour_gui.play.challenge.actions import ChoosePuzzle, PuzzleAction, RunAction, StartRun, TypeAnswers
from roundfour_gui.play.challenge.practice import PuzzleSession
from roundfour_gui.play.four_real.actions import Do, PlaceBid, Submit
from roundfour_gui.play.four_real.quiz import Quiz
from roundfour_gui.play.games import Game, replay
from roundfour_gui.play.home import Home
from roundfour_gui.play.match.actions import LookAt, MatchAction
from roundfour_gui.play.saves.save_format import decode
from roundfour_gui.play.showdown.flow import AtTower
from roundfour_gui.rules.board import Ring
from roundfour_gui.rules.board_moves import AgreeDraw, Slide, parse_move
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.rules.game import Colour
from tests.random_play import random_action, random_start
from tests.support import RED, ROOT, FakeClock

VIEWERS = (*Role, *Colour)
OF_ANY_GAME = (
    *Again,
    *MatchAction,
    *Do,
    *AtTower,
    *RunAction,
    *PuzzleAction,
    *map(PlayMove, (parse_move("B1"), parse_move("A+"), Slide(Ring.A), AgreeDraw())),
    LookAt(0),
    PlaceBid(RED, Bid.ONE),
    Submit(RED),
    TypeAnswers(),
)
TABLES = [(game, seats) for game in Game for seats in ((2, 3, 4) if game.listing.rules else (0,))]


def steps(session, dice):
    """Whatever a view offers is done, and anything else is refused with a reason and changes nothing."""
    heard = []
    session.listen(lambda: heard.append(True))
    for _ in range(3000):
        before = session.view(viewer := dice.choice(VIEWERS))
        if (action := dice.choice(OF_ANY_GAME)) not in before.actions:
            refusal = session.act(viewer, action)
            assert refusal, (viewer, action)
            assert "{" not in str(refusal)
            assert (session.view(viewer), heard) == (before, [])
        actor, action = random_action(session, dice)
        assert (session.act(actor, action), heard) == (None, [True]), (actor, action)
        heard.clear()
        yield
    raise AssertionError("the game did not end")


def check(save):
    data = save.encoded()
    assert decode(data) == save
    if not save.kind.listing.rules:
        assert (save.game.solved <= 12, save.game.wrong <= 3) == (True, True)
        return
    fields, game = json.loads(data), getattr(save.game, "quiz", save.game)
    state = replay(fields).summary()
    assert set(state["winners"]) <= set(fields["players"])
    assert state["over"] or not (state["winners"] or game.is_over)
    assert not (state["over"] and state["to_move"])
    if isinstance(game, Quiz):
        assert state["chips"] == game.state.chips
        assert min(*state["chips"].values(), state["pot"]) >= 0
        assert sum(state["chips"].values()) + state["pot"] == game.setup.pot
    else:
        assert state == game.state.summary()


def play_to_the_end(game, seats):
    dice, home = random.Random(f"{game} {seats}"), Home(clock=FakeClock())
    home.household.notes.shuffle_seed("fixed")
    session = home.session(game)
    assert not session.act(Role.TABLE, random_start(game, seats, dice))
    for _ in steps(session, dice):
        if session.game.is_over or dice.random() < 0.1:
            check(session.save)
        if session.game.is_over:
            break
    shelf = home.household.prizes.shelf()
    assert len(shelf.results) + sum(shelf.finished.values()) == 1
    assert [each.played for each in home.household.records()] == ([{game: 1}] if seats else [])


def solve_puzzles():
    dice, session = random.Random(1), PuzzleSession(Home().household, lambda: date(2026, 1, 1))
    assert not session.act(Role.TABLE, ChoosePuzzle(puzzles()[0]))
    next(None for _ in steps(session, dice) if len(session.view(Role.TABLE).solved) == 3)


@pytest.mark.parametrize(
    "play", [*(f"play_to_the_end(it.Game.{game.name}, {seats})" for game, seats in TABLES), "solve_puzzles()"]
)
def test_random_play_through_act_and_view_with_no_qt(play):
    script = f"import sys; sys.modules['PySide6'] = None; import tests.play.test_every_game as it; it.{play}"
    played = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=600
    )
    assert played.returncode == 0, played.stderr


def test_an_open_riddle_or_card_is_shown_without_its_answers():
    session = Home().session(Game.CHALLENGE)
    session.act(Role.TABLE, StartRun("", date(2026, 1, 1), daily=True))
    while session.game.solved < 4:
        task = session.game.task
        if RunAction.ANSWER in (view := session.view(RED)).actions:
            assert view.task.asked.text == task.asked.text
            assert not any(repr(forms[0]) in repr(view) for forms in task.answers if task.revealed is None)
            session.act(RED, TypeAnswers(tuple(forms[0] for forms in task.answers)))
            session.act(RED, RunAction.ANSWER)
            assert session.view(RED).task.answers == task.answers
        elif session.act(RED, RunAction.GO_ON):
            session.act(RED, PlayMove(task.solution()[0]))
