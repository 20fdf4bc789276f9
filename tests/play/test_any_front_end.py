"""What a front end can rely on: views and actions are enough to play, and a view holds no secret."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundfour_gui.ai.levels import Level
from roundfour_gui.play.four_real.actions import Do, PlaceBid, StartQuiz
from roundfour_gui.play.four_real.quiz import Mode, Phase, Setup
from roundfour_gui.play.four_real.refusals import candidates
from roundfour_gui.play.four_real.view import TRYING, Step
from roundfour_gui.play.seats import Seat
from roundfour_gui.play.showdown.flow import AtTower
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.rules.game import Colour
from roundfour_gui.trivia.judging.judge import Verdict
from tests.cards import READER, TABLE, answer, bid, do, quiz_in, refused, session_of
from tests.random_play import quiz_step, random_action
from tests.support import BLUE, GREEN, RED, YELLOW, quiz_of, seat_of

TEAMS = (
    seat_of(RED, "Ann", "Bo"),
    seat_of(BLUE, "Cy"),
    seat_of(YELLOW, team="Owls"),
    Seat(GREEN, level=Level.HARD),
)
KINDS = ("four-real", "showdown")
VIEWERS = (TABLE, READER, *Colour)


def started(kind, mode, seed, pot=12):
    session = session_of(kind=kind)
    session.household.notes.shuffle_seed(str(seed))
    do(session, StartQuiz(Setup(TEAMS, mode=mode, pot=pot)))
    return session


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("mode", Mode)
def test_whole_games_are_played_in_every_way_with_bids_out_of_order(kind, mode):
    session, dice, first_to_bid = started(kind, mode, 1, pot=12), random.Random(1), set()
    while (view := session.view(TABLE)).step is not Step.OVER:
        actor, action = random_action(session, dice)
        if isinstance(action, PlaceBid) and not view.undo:
            first_to_bid.add(action.seat)
        do(session, action, by=actor)
    assert (view.pot, sum(seat.chips for seat in view.seats)) == (0, 12)
    assert first_to_bid - {RED}
    assert kind != "showdown" or session.game.tower_moves


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("mode", Mode)
def test_an_action_is_either_in_the_view_or_refused_with_a_reason(kind, mode):
    session, dice = started(kind, mode, 2, pot=5), random.Random(2)
    while quiz_in(session).card:
        for actor in VIEWERS:
            offered = session.view(actor).actions
            for action in {*candidates(quiz_in(session)), *AtTower} - {*offered}:
                assert "{" not in str(session.refusal(actor, action))
                assert refused(session, action, by=actor)
        quiz_step(session, dice)


def with_other_secrets(card, step, read_aloud):
    """Yields the same card with one secret changed, and those who may know it."""
    if card.phase is Phase.BIDDING:
        for seat, placed in card.bids.items():
            yield replace(card, bids={**card.bids, seat: Bid.TWO if placed is Bid.ONE else Bid.ONE}), {seat}
    if card.phase is Phase.REVEAL:
        return
    reader = {READER} if step in (Step.READY, Step.ANSWERING) else set()

    def asking(**changes):
        return replace(card, deal=replace(card.deal, question=replace(card.deal.question, **changes)))

    if step in (Step.BIDDING, Step.BIDS_IN, Step.PAUSED) or (
        not card.tries and step not in TRYING and not (read_aloud and step is Step.READY)
    ):
        yield asking(text="Another question?"), reader
    yield asking(answers=tuple((f"other {number}",) for number in range(4))), reader

    def moved_on(answers):
        return frozenset((each + 1) % 4 for each in answers)

    def passed_along(said):
        """Only the number of close calls is public: each goes to the next word and the next answer."""
        verdicts = (
            Verdict(close=None if (close := one.verdict.close) is None else (close + 1) % 4)
            for one in said[-1:] + said[:-1]
        )
        return tuple(replace(one, verdict=verdict) for one, verdict in zip(said, verdicts, strict=True))

    tries = tuple(
        replace(each, found=moved_on(each.found), said=passed_along(each.said)) for each in card.tries
    )
    yield replace(card, tries=tries), reader
    yield (
        replace(
            card,
            tries=tuple(
                replace(each, said=tuple(replace(one, text="?") if one.cut_off else one for one in each.said))
                for each in card.tries
            ),
        ),
        set(),
    )
    if card.draft:
        yield replace(card, draft=replace(card.draft, ticked=frozenset(range(4)) - card.draft.ticked)), reader


def reopened(session, card, step):
    """The game with this card in place of its own, brought to the same step."""
    quiz = replace(quiz_in(session), card=card)
    twin = session_of(replace(session.game, quiz=quiz) if hasattr(session.game, "quiz") else quiz)
    with suppress(AssertionError):
        do(twin, *[Do.UNCOVER] * (step is not Step.COVERED), by=READER)
    while step in TRYING and twin.view(TABLE).step is not step:
        do(twin, Do.START_CLOCK)
    assert twin.view(TABLE).step is step
    return twin


@settings(max_examples=15)
@given(st.sampled_from(list(KINDS)), st.sampled_from(Mode), st.integers(0, 999))
def test_two_games_that_differ_only_in_a_secret_look_the_same_to_all_who_may_not_know_it(kind, mode, seed):
    session, dice = started(kind, mode, seed), random.Random(seed)
    for _ in range(60):
        card, step = quiz_in(session).card, session.view(TABLE).step
        if not card:
            break
        if dice.random() < 0.25:
            ours = reopened(session, card, step)
            for other, may_know in with_other_secrets(card, step, quiz_in(session).mode.has_reader):
                theirs = reopened(session, other, step)
                if not quiz_in(session).mode.has_reader:
                    may_know = may_know - {READER}
                for viewer in set(VIEWERS) - may_know:
                    assert theirs.view(viewer) == ours.view(viewer), (viewer, step)
        quiz_step(session, dice)


def test_a_view_counts_close_calls_without_telling_which_word_is_one():
    session = session_of(quiz_of(Seat(RED), Seat(BLUE), Seat(YELLOW)))
    bid(session, 2, 1, 1)
    answer(session, "Mars", "Saturn", "Uranus ice giant")
    card = session.game.card
    ours = reopened(session, card, Step.READY)
    others = [other for other, _ in with_other_secrets(card, Step.READY, read_aloud=False)]
    close_words = {
        said.text for each in others for said in each.tries[0].said if said.verdict.close is not None
    }
    assert close_words == {"Mars", "Uranus ice giant"}
    for viewer in VIEWERS:
        assert ours.view(viewer).to_check == ((RED, 1),)
        assert all(reopened(session, other, Step.READY).view(viewer) == ours.view(viewer) for other in others)

    # Nor does a rival learn it by giving that same answer.
    views = []
    for steal in ("Uranus", "Neptune"):
        answer(twin := reopened(session, card, Step.READY), steal)
        views.append(replace(twin.view(TABLE), said=()))
    assert views[0] == views[1]
