"""A data folder as a launch opens it, with no window, and short ways to play in it."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

from roundfour_gui.challenge.status import Status
from roundfour_gui.challenge.tasks import PuzzleTask
from roundfour_gui.migration.opening import open_home
from roundfour_gui.play.actions import PlayMove
from roundfour_gui.play.challenge.actions import RunAction, StartRun, TypeAnswers
from roundfour_gui.play.four_real.actions import Do, PlaceBid, Submit
from roundfour_gui.play.four_real.quiz import Card, Phase, Quiz, Setup, Try
from roundfour_gui.play.games import Game
from roundfour_gui.play.match.actions import MatchAction
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.trivia.dealing import Deal
from tests.cards import TABLE, do
from tests.support import BLUE, RED, RED_WINS, FakeClock, match_after, question, seat_of

SEATS = (seat_of(RED, "Ann"), seat_of(BLUE, "Bo"))
WON = replace(match_after(RED_WINS), seats=SEATS)
NEARLY_WON = WON.rewound(6)
NEW_YEAR = date(2026, 1, 1)


def art_quiz(*right, over=False):
    """Ann has played a card on art for each of `right`, with that many right answers."""
    deal = Deal(replace(question(), subject="art"), bottom=False, cards_left=0)
    bids = {RED: Bid.ONE, BLUE: Bid.ONE}
    cards = tuple(
        Card(deal, Phase.REVEAL, bids | {RED: Bid.TWO}, (Try(RED, frozenset(range(each))),)) for each in right
    )
    return Quiz(Setup((seat_of(RED, "Ann"), Seat(BLUE))), cards, None if over else Card(deal))


def launched(folder):
    return open_home(folder, FakeClock())


def begin(home, game):
    (session := home.session(Game(game.game))).begin(game)
    return session


def play(session, moves):
    do(session, *(PlayMove(parse_move(move)) for move in moves.split()))


def win(home, winner="Ann", loser="Bo"):
    """A whole new game on the tower."""
    session = begin(home, replace(NEARLY_WON, seats=(seat_of(RED, winner), seat_of(BLUE, loser))))
    do(session, MatchAction.REDO)
    return session


def bring_back(home, place=0):
    save, path = home.unfinished.latest_first()[place]
    (session := home.session(save.kind)).open(save, put_by_as=path)
    return session


def run_step(session):
    """A right one."""
    task = session.game.task
    if task.status is not Status.OPEN:
        do(session, RunAction.GO_ON)
    elif isinstance(task, PuzzleTask):
        do(session, PlayMove(task.solution()[0]))
    else:
        do(session, TypeAnswers(tuple(forms[0] for forms in task.answers)), RunAction.ANSWER)


def daily_run(home, solved=4):
    do(session := home.session(Game.CHALLENGE), StartRun("Us", NEW_YEAR, daily=True))
    while session.game.solved < solved:
        run_step(session)
    return session


def card_step(session):
    """The first thing open that gets on with a game of cards."""
    actions = session.view(TABLE).actions
    onward = [each for each in actions if isinstance(each, Submit | PlayMove)]
    onward += [each for each in (Do.FLIP, Do.MOVE_ON, Do.START_CLOCK) if each in actions]
    onward += [
        PlaceBid(seat, Bid.ONE) for seat in session.view(TABLE).acting if PlaceBid(seat, Bid.ONE) in actions
    ]
    do(session, (*onward, *actions)[0])


def damage_table(path, table):
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def records(home):
    return {each.person.name: each for each in home.household.records()}


def counts(home):
    """By name: games played and won, and answers asked for and right."""
    return {
        name: tuple(count.total() for count in (each.played, each.won, each.asked, each.right))
        for name, each in records(home).items()
    }


def own_decks(home):
    return list(map(home.household.decks.load, home.household.decks.own()))


def everything(home):
    """All that a player could miss, once every game has been looked at."""
    household, database = home.household, home.household.database
    games = {game: home.session(game).game for game in Game}
    shelf, everyone = household.prizes.shelf(), records(home)
    # A game that is both on the table and put by is there only once.
    put_by = [save.game for save, _ in home.unfinished.latest_first() if save.game not in games.values()]
    return {
        "games and records": (
            games,
            household.summary()["people"],
            [
                (each.levels, [each.against(other) for other in everyone.values()])
                for each in everyone.values()
            ],
            [home.session(game).was_begun_here for game in Game],
            shelf.finished,
        ),
        "put by": put_by,
        "played": database.column("SELECT id FROM questions_played ORDER BY turn"),
        "thrown out": household.dealer.thrown_out(),
        "decks": own_decks(home),
        "wordings": household.wordings.latest_first(),
        "trophies": shelf.results,
        "puzzles": (shelf.puzzles, database.rows("SELECT * FROM puzzles_begun")),
        "unveiled": shelf.unveiled,
        "phones": household.notes["phones"],
        "settings": [path.read_bytes() for path in home.folder.glob("settings.ini")],
    }
