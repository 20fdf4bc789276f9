"""Plays any game at random through its session, as the window would."""

from dataclasses import asdict, replace
from datetime import date
from enum import Enum
from functools import cache

from roundfour_gui.ai.budget import UNLIMITED
from roundfour_gui.ai.levels import Level
from roundfour_gui.ai.runs import plan
from roundfour_gui.challenge.status import Status
from roundfour_gui.challenge.tasks import PuzzleTask
from roundfour_gui.play.actions import Again, PlayMove
from roundfour_gui.play.challenge.actions import ChoosePuzzle, RunAction, StartRun, TypeAnswers
from roundfour_gui.play.four_real.actions import Do, Rule, StartQuiz, Submit, TakeBackBid, Write
from roundfour_gui.play.four_real.quiz import Mode, Setup
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.games import Game
from roundfour_gui.play.match.actions import LookAt, MatchAction, StartMatch
from roundfour_gui.play.seats import Seat
from roundfour_gui.play.showdown.flow import AtTower
from roundfour_gui.rules.board import Pockets
from roundfour_gui.rules.board_moves import AgreeDraw
from roundfour_gui.rules.game import Colour
from roundfour_gui.rules.stack import StackOptions
from roundfour_gui.rules.tower import Tiebreak, TowerOptions, Turning
from roundfour_gui.trivia.built_in import built_in_deck
from tests.cards import READER, TABLE, do
from tests.support import question, seat_of

_WEIGHTS = {
    Do.END: 0,
    Do.REOPEN: 0.3,
    Do.SCORE: 0.2,
    Do.READ_ALOUD: 0.1,
    Do.THROW_OUT: 0.02,
    Do.PAUSE: 0.1,
    Do.COVER: 0.1,
    Do.FLIP: 60,
    Rule: 0.02,
    TakeBackBid: 0.3,
    AtTower.TAKE_BACK: 0.2,
    Submit: 0.7,
    Again.PLAY: 0,
    Again.HARDER: 0,
    LookAt: 0.01,
    MatchAction.UNDO: 0.3,
    MatchAction.PAUSE: 0.2,
    MatchAction.PLAY_FROM_HERE: 0.002,
    RunAction.GIVE_UP: 0,
    RunAction.ANSWER: 0.3,
    ChoosePuzzle: 0.2,
}


def random_start(game, seats, dice):
    """Ann has the first seat, and a computer may have any other."""
    if game is Game.CHALLENGE:
        return StartRun("Us", date(2026, 1, dice.randint(1, 28)), daily=True)
    first, *others = colours = dice.sample(list(Colour), seats)
    table = (seat_of(first, "Ann"), *(Seat(each, level=dice.choice([None, None, *Level])) for each in others))
    options = TowerOptions(dice.choice(list(Pockets)), dice.choice(list(Turning)))
    if game is Game.STACK:
        return StartMatch(table, StackOptions())
    if game is Game.TOWER:
        return StartMatch(
            table, replace(options, partners=seats == 4, tiebreak=Tiebreak.CLOSEST) if seats > 2 else options
        )
    rules = asdict(options) if game is Game.SHOWDOWN else {}
    return StartQuiz(
        Setup(
            table,
            dice.choice(colours),
            dice.choice([Mode.TYPED, Mode.QUIZMASTER]),
            16,
            more_rules=rules,
            cards=12,
        )
    )


def quiz_step(session, dice):
    actor, action = random_action(session, dice)
    do(session, action, by=actor)


@cache
def answers_to(text):
    known = (each for each in (*built_in_deck().questions, question()) if each.text == text)
    return [forms[0] for forms in next(known, question()).answers]


def _weight(action):
    if action == PlayMove(AgreeDraw()):
        return 0
    return _WEIGHTS.get(action if isinstance(action, Enum) else type(action), 1)


def random_action(session, dice):
    """Someone, and something that their own view offers them. It leans towards getting on with the game."""
    view = session.view(TABLE)
    if getattr(view, "step", None) is Step.BOARD_MOVES and dice.random() < 0.6:
        return view.acting[0], PlayMove(plan(view.board.state, view.board.owed, Level.HARD, 1, UNLIMITED)[0])
    task = getattr(view, "task", None)
    if isinstance(task, PuzzleTask) and task.status is Status.OPEN and dice.random() < 0.8:
        return TABLE, PlayMove(task.solution()[0])
    offers = [(actor, action) for actor in (TABLE, READER, *Colour) for action in session.view(actor).actions]
    actor, action = dice.choices(offers, [_weight(action) for _, action in offers])[0]
    if isinstance(action, Write):
        action = replace(action, text=answers_to(view.question)[action.box] if dice.random() < 0.9 else "é?")
    if isinstance(action, TypeAnswers):
        action = TypeAnswers(
            tuple(forms[0] if dice.random() < 0.95 else "é?" for forms in session.game.task.answers)
        )
    return actor, action


def run_step(session, dice, skill=0.9):
    task, right = session.game.task, dice.random() < skill
    if task.status is not Status.OPEN:
        do(session, RunAction.GO_ON)
    elif session.game.has_lifeline and dice.random() < 0.2:
        do(session, RunAction.LIFELINE)
    elif isinstance(task, PuzzleTask):
        allowed = [each for each in session.view(TABLE).actions if isinstance(each, PlayMove)]
        do(session, PlayMove(task.solution()[0]) if right else dice.choice(allowed))
    else:
        do(
            session,
            TypeAnswers(tuple(forms[0] if right else "wrong" for forms in task.answers)),
            RunAction.ANSWER,
        )
