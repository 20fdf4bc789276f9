"""Short ways to play cards of Four Real and Showdown through a session, with no window."""

from roundfour_gui.play.actions import Role
from roundfour_gui.play.four_real.actions import Do, PlaceBid, Submit, Write
from roundfour_gui.play.four_real.quiz import Mode
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.games import Game
from roundfour_gui.play.home import Home
from roundfour_gui.play.saves.save_format import Save
from roundfour_gui.rules.four_real_moves import Bid
from tests.support import FakeClock

TABLE, READER = Role


def session_of(game=None, *, kind="four-real", home=None, clock=None):
    """With `game` on the table as a launch would resume it. Without `home`, a Home, it touches no file."""
    home = home or Home(clock=clock or FakeClock())
    session = home.session(Game(game.game if game else kind))
    if game:
        home.household.results.begin(
            game_id := f"test {len(home.household.database.rows('SELECT 1 FROM games_begun'))}"
        )
        session.open(Save(game, game_id))
    return session


def quiz_in(session):
    return getattr(session.game, "quiz", session.game)


def do(session, *actions, by=TABLE):
    for action in actions:
        refusal = session.act(by, action)
        assert not refusal, f"{action}: {refusal}"


def refused(session, action, by=TABLE):
    """The reason, having checked that nothing changed."""
    before = session.game
    refusal = session.act(by, action)
    assert refusal
    assert session.game == before
    return refusal.reason


def bid(session, *bids):
    """For the seats that have yet to, in their order, and then the flip."""
    do(session, *map(PlaceBid, session.view(TABLE).acting, map(Bid, bids)), Do.FLIP)


def start_clock(session):
    if session.view(TABLE).step is Step.COVERED:
        do(session, Do.UNCOVER, by=READER)
    while session.view(TABLE).step is not Step.ANSWERING:
        do(session, Do.START_CLOCK)


def write(session, *typed):
    seat = session.view(TABLE).attempt.seat
    do(session, *(Write(seat, box, text) for box, text in enumerate(typed)))


def answer(session, *typed):
    start_clock(session)
    if session.view(TABLE).mode is Mode.TYPED:
        write(session, *typed)
    do(session, Submit(session.view(TABLE).attempt.seat))


def let_computers_play(session, clock):
    """Until a person is needed. Only time passes."""
    while (deadline := session.next_deadline) is not None:
        clock.now = deadline
        session.advance(deadline)
