"""A Showdown as the fields of a saved game: those of Four Real, and each card's tower moves."""

from dataclasses import replace

from ...rules.board_moves import AgreeDraw, parse_move
from ...rules.fields import Fields, field, list_of
from ...rules.problems import BadRecord
from ...rules.record import play_out, read_moves, read_record
from ...rules.showdown import read_options, start_of
from ..four_real import format as quiz_format
from ..four_real.format import QuizFault
from .game import ShowdownGame


def to_fields(game: ShowdownGame) -> Fields:
    return {
        **quiz_format.to_fields(game.quiz),
        "game": game.game,
        "moves": game.moves,
        "tower_moves": [list(map(str, moves)) for moves in game.tower_moves],
        "sent_to_tower": game.sent_to_tower,
        "dumped": game.dumped,
    }


def from_fields(fields: Fields) -> ShowdownGame:
    record = read_record(fields)
    play_out(start_of(record), record.moves)
    quiz_options, tower_options = read_options(record.options, record.players)
    quiz = quiz_format.read_cards(record, fields, quiz_options)
    quiz = replace(quiz, setup=replace(quiz.setup, more_rules=tower_options.written()))
    with quiz_format.refusing_mismatch():
        moves = tuple(
            tuple(map(parse_move, read_moves(each))) for each in list_of(fields, "tower_moves", list)
        )
        if len(moves) > len(quiz.cards) or any(AgreeDraw() in each for each in moves):
            raise BadRecord(QuizFault.MISMATCH)
        rounds = ShowdownGame(quiz, moves).rounds
        paid = [replace(card, prizes=each.prizes) for card, each in zip(quiz.cards, rounds, strict=True)]
        quiz = replace(quiz, past=tuple(paid[: len(quiz.past)]), card=quiz.card and paid[-1])
        game = ShowdownGame(
            quiz, moves, field(fields, "sent_to_tower", bool, False), field(fields, "dumped", bool, False)
        )
        quiz_format.check(quiz, game.moves, record, quiz_options)
    if any(each.after.tower_mover for each in rounds[:-1]):
        raise BadRecord(QuizFault.MISMATCH)
    return game
