"""The computer seats' part in a card of Four Real: their bids, and the words of their tries."""

import random
from collections.abc import Callable

from ...ai.contestant import Contestant, Stakes
from ...ai.levels import Level
from ...rules.four_real_moves import ANSWERS, Bid
from ...rules.game import Colour
from ...trivia.judging.judge import Verdict
from ...trivia.question import Difficulty, Question
from .quiz import Card, Quiz, Said, Try

_EASE = {Difficulty.EASY: 1, Difficulty.MEDIUM: 0, Difficulty.HARD: -1, None: 0}
_GUESSES = {Level.EASY: 0.45, Level.MEDIUM: 0.25, Level.HARD: 0.12, Level.EXPERT: 0.04}
"""The chance of a wrong guess for an answer that it does not know. Otherwise it keeps quiet."""


def _contestants(quiz: Quiz) -> dict[Colour, Contestant]:
    return {team.colour: Contestant(team.colour, team.level) for team in quiz.setup.teams if team.level}


def _subject(question: Question) -> str:
    return question.subject or question.category


def _seed(quiz: Quiz, card: Card) -> str:
    return f"{card.deal.question.id} {len(quiz.past)}"


def computer_bids(quiz: Quiz, card: Card, stakes: Callable[[Colour], Stakes]) -> dict[Colour, Bid]:
    table = quiz.scorings[-1].before
    to_come = quiz.cards_to_come
    return {
        seat: contestant.bid(table, _subject(card.deal.question), _seed(quiz, card), stakes(seat), to_come)
        for seat, contestant in _contestants(quiz).items()
    }


def computer_try(quiz: Quiz, card: Card, seat: Colour) -> Try:
    """Without decoys it says nothing aloud, since every word would be a right answer given away."""
    question, seed = card.deal.question, _seed(quiz, card)
    contestant = _contestants(quiz)[seat]
    known = contestant.knows(_subject(question), _EASE[question.difficulty], seed)
    unknown = ANSWERS - len(known)
    heard = [said for each in card.tries for said in each.said]
    known -= {said.verdict.match for said in heard}
    if not question.decoys:
        return Try(seat, known)
    dice = random.Random(f"{seed} {seat} says")
    decoys = [decoy for decoy in question.decoys if decoy not in [said.text for said in heard]]
    # On an easy question, a wrong guess is one that no person would make.
    chance = _GUESSES[contestant.level] / (3 if question.difficulty is Difficulty.EASY else 1)
    guesses = sum(dice.random() < chance for _ in range(unknown))
    said = [Said(question.answers[answer][0], Verdict(answer, None)) for answer in sorted(known)]
    said += [Said(decoy, Verdict(None, None)) for decoy in dice.sample(decoys, min(guesses, len(decoys)))]
    return Try(seat, known, tuple(dice.sample(said, len(said))))


def computer_words(quiz: Quiz, card: Card, seat: Colour) -> tuple[str, ...]:
    """What it has said so far in its try: after a moment's thought, one answer a second."""
    seconds = round(quiz.seconds_allowed - card.draft.seconds_left) if card.draft else 0
    return tuple(said.text for said in computer_try(quiz, card, seat).said[: max(seconds - 1, 0)])
