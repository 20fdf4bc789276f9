from dataclasses import replace

import pytest
from roundfour_gui.play.storage.library import Library

from roundfour_gui.household.decks import new_deck
from roundfour_gui.rules.problems import Problem
from roundfour_gui.trivia.built_in import BUILT_IN, JUNIOR, built_in_deck, junior_deck
from roundfour_gui.trivia.dealing import Pack, Progress, Selection, Shuffler
from roundfour_gui.trivia.question import Deck, Difficulty
from tests.support import question


def dealt(progress, decks, selection, count):
    deals, shuffler = [], Shuffler()
    for _ in range(count):
        deal, progress = progress.deal(decks, selection, [each.question.id for each in deals], shuffler)
        deals.append(deal)
    return deals


def test_no_repeat_until_all_1056_are_played_tops_before_bottoms():
    *deals, again = dealt(Progress("home"), [built_in_deck()], Selection(), 1057)
    assert len({deal.question.id for deal in deals}) == 1056
    assert [deal.bottom for deal in deals] == [False] * 528 + [True] * 528
    assert [deal.cards_left for deal in deals] == list(range(527, -1, -1)) * 2
    assert again == deals[0]


def test_the_order_is_a_households_own_and_survives_a_corrected_deck():
    deck, selection = Deck("d", "", tuple(map(question, range(40)))), Selection(("d",))

    def order(seed, deck):
        return [deal.question.id for deal in dealt(Progress(seed), [deck], selection, len(deck.questions))]

    corrected = replace(deck, questions=tuple(replace(each, text="Mended?") for each in deck.questions[2:]))
    assert order("ours", corrected) == [each for each in order("ours", deck) if each not in ("q0", "q1")]
    assert order("ours", deck) != order("theirs", deck)


def test_the_place_in_the_deck_carries_over_between_runs(home):
    first = Library(home).deal(Selection())
    second = Library(home).deal(Selection())
    assert (first.cards_left, second.cards_left) == (527, 526)
    assert [first, second] == dealt(Progress(Library(home).progress.seed), [built_in_deck()], Selection(), 2)


def test_filters_apply_to_the_built_in_deck_and_own_decks_mix_in():
    own = Deck("d", "", (question(1),))
    selection = Selection((BUILT_IN, "d"), ("art", "food"), (Difficulty.HARD,))
    pool = [each for _, each in Progress("").available([built_in_deck(), own], selection)]
    assert {(each.subject, each.difficulty) for each in pool} == {
        ("art", "hard"),
        ("food", "hard"),
        ("", None),
    }


def test_family_takes_turns_between_the_two_decks_and_filters_leave_junior_alone(home):
    library, junior = Library(home), set(junior_deck().questions)
    deals = dealt(Progress(""), library.decks, Pack.FAMILY.selection, 6)
    assert [deal.question in junior for deal in deals] == [True, False] * 3
    filtered = Selection((JUNIOR,), ("art",), (Difficulty.HARD,))
    assert (library.count(filtered), filtered.pack, library.own_decks) == (len(junior), Pack.JUNIOR, [])
    assert replace(filtered, decks=(BUILT_IN, JUNIOR)).pack is None
    assert [Selection((deck,)).has_shipped_deck for deck in (JUNIOR, BUILT_IN, "ours")] == [True, True, False]


def test_a_card_that_has_moved_to_junior_stays_played_or_thrown_out():
    played, thrown_out, *rest = (each.id for each in junior_deck().questions[:6])
    progress = Progress("", (played, "gone-001"), frozenset({thrown_out, "gone-002"}))
    deck = replace(junior_deck(), questions=junior_deck().questions[:6])
    *first, last = (deal.question.id for deal in dealt(progress, [deck], Pack.JUNIOR.selection, 5))
    assert (set(first), last) == (set(rest), played)


@pytest.mark.parametrize(("size", "bottoms"), [(1, [False] * 4), (3, [False, False, True, False])])
def test_a_tiny_or_odd_deck_still_plays(size, bottoms):
    deck = Deck("d", "", tuple(map(question, range(size))))
    assert [deal.bottom for deal in dealt(Progress(""), [deck], Selection(("d",)), 4)] == bottoms


def test_a_small_own_deck_gets_every_other_card_of_a_mix_but_does_not_repeat():
    own = Deck("d", "", tuple(map(question, range(3))))
    deals = dealt(
        Progress("", played=("q0", "q1", "q2")), [built_in_deck(), own], Selection((BUILT_IN, "d")), 9
    )
    assert [deal.question.id for deal in deals[:6:2]] == ["q0", "q1", "q2"]
    assert all(deal.question.subject for deal in [*deals[1:6:2], *deals[6:]])


def test_using_up_a_filter_does_not_forget_what_was_played():
    decks, narrow = [built_in_deck()], Selection(subjects=("art",), difficulties=(Difficulty.HARD,))
    progress = Progress("")
    for _ in range(40):
        progress = progress.deal(decks, narrow)[1]
    assert set(progress.played) == {each.id for _, each in progress.available(decks, narrow)}


def test_decks_are_stored_and_removed(home):
    deck = new_deck("Ours", (question(1),))
    Library(home).store(deck)
    Library(home).store(deck := replace(deck, name="Renamed"))
    assert Library(home).own_decks == [deck]
    Library(home).remove(deck)
    assert Library(home).own_decks == []
    with pytest.raises(Problem, match="no question is left"):
        Library(home).deal(Selection((deck.id,)))


def test_an_edited_deck_is_dealt_as_it_now_is(home):
    library, deck = Library(home), new_deck("Ours", (question(1),))
    for each in (question(1), question(2)):
        library.store(replace(deck, questions=(each,)))
        assert library.deal(Selection((deck.id,))).question == each


def test_a_thrown_out_question_returns_once_it_is_mended(home):
    library, deck = Library(home), new_deck("Ours", (question(1), question(2)))
    library.store(deck)
    for each in deck.questions:
        library.throw_out(each)
    library.store(replace(deck, questions=(replace(question(1), text="Mended?"), question(2))))
    assert library.progress.thrown_out == {"q2"}


def test_damaged_progress_is_set_aside_and_the_backup_used(home):
    library = Library(home)
    first = library.deal(Selection())
    library.deal(Selection())
    (home / "progress.json").write_text("{")
    library = Library(home)
    assert library.progress.played == (first.question.id,)
    assert library.unreadable[0].kept_as.read_text() == "{"


def test_a_library_that_is_not_writable_changes_no_files(home):
    library, deck = Library(home, writable=False), new_deck("Ours", ())
    library.deal(Selection())
    library.store(deck)
    assert (library.own_decks, home.exists()) == ([deck], False)
