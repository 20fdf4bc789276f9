"""Plays any game at random through its session, as the window would."""

from dataclasses import asdict, replace
from datetime import date
from enum import Enum
from functools import cache

from roundfour_gui.play.storage.trophy_file import TrophyFile

from roundfour_gui.ai.budget import UNLIMITED
from roundfour_gui.ai.levels import Level
from roundfour_gui.ai.runs import plan
from roundfour_gui.challenge.status import Status
from roundfour_gui.challenge.tasks import PuzzleTask
from roundfour_gui.play.actions import PlayMove
from roundfour_gui.play.challenge.session import RunSession
from roundfour_gui.play.four_real.actions import Do, Rule, Submit, TakeBackBid, Write
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.match.match import Match
from roundfour_gui.play.match.session import MatchSession
from roundfour_gui.play.seats import Seat
from roundfour_gui.play.showdown.flow import AtTower
from roundfour_gui.rules.board import Pockets
from roundfour_gui.rules.game import Colour
from roundfour_gui.rules.stack import StackOptions
from roundfour_gui.rules.tower import Tiebreak, TowerOptions, Turning
from roundfour_gui.trivia.built_in import built_in_deck
from tests.cards import READER, TABLE, do, session_of
from tests.support import question

TABLES = [(game, seats) for game in ("tower", "stack", "four-real", "showdown") for seats in (2, 3, 4)]
TABLES.append(("challenge", 1))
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
}


def play_at_random(game, seats, dice, folder, library):
    """Yields the game as it would be saved, after every step."""
    colours = dice.sample(list(Colour), seats)
    options = TowerOptions(dice.choice(list(Pockets)), dice.choice(list(Turning)))
    if game == "challenge":
        session = RunSession(None, TrophyFile(folder, writable=False))
        session.start("Us", date(2026, 1, dice.randint(1, 28)), daily=True)
        while session.task:
            run_step(session, dice)
            yield session.run
    elif game in ("tower", "stack"):
        options = replace(options, partners=seats == 4, tiebreak=Tiebreak.CLOSEST) if seats > 2 else options
        session = MatchSession(Match.new(map(Seat, colours), options if game == "tower" else StackOptions()))
        while not session.state.outcome:
            match_step(session, dice)
            yield session.match
    else:
        session = session_of(kind=game, library=library)
        teams = [
            Seat(colour, level=dice.choice([None, *Level]) if index else None)
            for index, colour in enumerate(colours)
        ]
        session.start(
            Setup(
                tuple(teams),
                dice.choice(colours),
                pot=24,
                more_rules=asdict(options) if game == "showdown" else {},
            )
        )
        while session.view(TABLE).step is not Step.OVER:
            quiz_step(session, dice)
            yield session.game


def match_step(session, dice):
    if dice.random() < 0.1:
        dice.choice([session.undo, session.redo])()
    else:
        session.play(dice.choice(session.state.legal_moves()))


def quiz_step(session, dice):
    actor, action = random_action(session, dice)
    do(session, action, by=actor)


@cache
def answers_to(text):
    known = (each for each in (*built_in_deck().questions, question()) if each.text == text)
    return [forms[0] for forms in next(known, question()).answers]


def random_action(session, dice):
    """Someone, and something that their own view offers them. It leans towards getting on with the game."""
    view = session.view(TABLE)
    if view.step is Step.BOARD_MOVES and dice.random() < 0.9:
        board, careful = view.board, dice.random() < 0.7
        moves = (
            plan(board.state, board.owed, Level.HARD, 1, UNLIMITED)[:1]
            if careful
            else board.state.legal_moves()
        )
        return view.acting[0], PlayMove(dice.choice(moves))
    offers = [
        (actor, action)
        for actor in (TABLE, READER, *(seat.team.colour for seat in view.seats))
        for action in session.view(actor).actions
    ]
    weights = [_WEIGHTS.get(action if isinstance(action, Enum) else type(action), 1) for _, action in offers]
    actor, action = dice.choices(offers, weights)[0]
    if isinstance(action, Write):
        action = replace(action, text=answers_to(view.question)[action.box] if dice.random() < 0.9 else "é?")
    return actor, action


def run_step(session, dice, skill=0.9):
    task, right = session.task, dice.random() < skill
    if task.status is not Status.OPEN:
        session.go_on()
    elif session.run.has_lifeline and dice.random() < 0.2:
        session.use_lifeline()
    elif isinstance(task, PuzzleTask):
        allowed = [move for move in task.states[-1].legal_moves() if not task.refusal(move)]
        session.play(task.solution()[0] if right else dice.choice(allowed))
    else:
        session.write(tuple(forms[0] if right else "wrong" for forms in task.answers))
        session.submit()
