import tomllib
from collections import Counter
from itertools import combinations

from roundfour_gui import resources
from roundfour_gui.trivia.built_in import built_in_deck, junior_deck
from roundfour_gui.trivia.judging.judge import judge, judge_in_play
from roundfour_gui.trivia.judging.lexicon import Lexicon
from roundfour_gui.trivia.judging.phrase import phrase
from roundfour_gui.trivia.sheets.checks import flaws
from roundfour_gui.ui.decks.wording import subject_names

QUESTIONS, JUNIOR = built_in_deck().questions, junior_deck().questions
BOTH = QUESTIONS + JUNIOR
FILES = [tomllib.loads(path.read_text(encoding="utf-8")) for path in resources.asset("deck").glob("*.toml")]
ENTRIES = [entry for file in FILES for entry in file["question"]]


def shares(values):
    return {value: count / len(QUESTIONS) for value, count in Counter(values).items()}


def test_528_cards_hold_1056_different_questions():
    assert built_in_deck().cards == 528
    assert len({each.id for each in QUESTIONS}) == len({each.text for each in QUESTIONS}) == 1056
    assert all(len(file["question"]) % 2 == 0 for file in FILES)


def test_the_junior_pack_has_240_short_questions_that_the_main_deck_has_not():
    assert len(JUNIOR) >= 240
    assert [each.id for each in JUNIOR if len(each.text.split()) > 20] == []
    assert {each.subject for each in JUNIOR} <= set(subject_names())
    for keys in ([each.id for each in BOTH], [phrase(each.text).spelling for each in BOTH]):
        assert [key for key, count in Counter(keys).items() if count > 1] == []


def test_no_junior_question_gives_an_answer_away():
    assert [(each.id, str(flaw)) for each in JUNIOR for flaw in flaws(each, Lexicon())] == []


def test_each_has_four_answers_and_two_or_three_decoys_and_fits_the_card():
    for each in BOTH:
        assert (len(each.answers), len(each.decoys)) in ((4, 2), (4, 3)), each.id
        assert len(each.text) <= 170, each.id
        assert len(each.category) <= 28, each.id


def test_the_mix():
    subjects = shares(each.subject for each in QUESTIONS)
    assert set(subjects) == set(subject_names())
    assert len(subjects) >= 12
    assert max(subjects.values()) <= 0.12
    assert len({each.category for each in QUESTIONS}) >= 60
    assert max(shares(entry["pattern"] for entry in ENTRIES).values()) <= 0.03
    assert shares(entry.get("four_part", False) for entry in ENTRIES)[True] <= 0.30
    levels = shares(each.difficulty for each in QUESTIONS)
    assert all(
        abs(levels[level] - share) < 0.03
        for level, share in {"easy": 0.4, "medium": 0.4, "hard": 0.2}.items()
    )


def test_no_two_questions_have_the_same_four_answers_in_any_form():
    answers = {
        each.id: [{phrase(form).meaning or form for form in forms} for forms in each.answers] for each in BOTH
    }
    all_forms = {key: set().union(*forms) for key, forms in answers.items()}
    pairs = combinations(answers, 2)
    assert [
        (one, other) for one, other in pairs if all(forms & all_forms[other] for forms in answers[one])
    ] == []


def test_the_judge_takes_every_form_as_its_own_answer():
    lexicon = Lexicon()
    for each in BOTH:
        for index, forms in enumerate(each.answers):
            for form in forms:
                verdicts = (judge(each.answers, form), judge_in_play(each, form.lower(), lexicon))
                assert [verdict.match for verdict in verdicts] == [index, index], (each.id, form)


def test_the_judge_rejects_every_decoy_without_being_told_that_it_is_one():
    accepted = [
        (each.id, decoy)
        for each in BOTH
        for decoy in each.decoys
        if judge(each.answers, decoy).match is not None
    ]
    assert accepted == []
