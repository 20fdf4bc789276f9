"""Checks all that the coach would say along a seeded game against tests/exhaustive.py.

Each check yields the kind of claim, and whether it is true.
"""

import random
from itertools import pairwise

from roundfour_gui.ai import threats
from roundfour_gui.ai.budget import UNLIMITED
from roundfour_gui.ai.choosing import choose
from roundfour_gui.ai.coach import advising, reviewing
from roundfour_gui.ai.coach.findings import STEEP, Effect, Purpose, Slip, turning_point
from roundfour_gui.ai.levels import Level
from roundfour_gui.rules.board import Hole
from roundfour_gui.rules.board_moves import Drop, Turn
from roundfour_gui.rules.game import Colour, starting_from
from roundfour_gui.rules.stack import Stack
from tests.exhaustive import exhaustive, union
from tests.support import match_after, stack_match

SEATS = tuple(Colour)
TABLES = {
    "two": lambda: match_after(),
    "two, staggered, both ways": lambda: match_after(pockets="staggered", turning="both"),
    "three, closest": lambda: match_after(players=SEATS[:3], tiebreak="closest"),
    "four, closest": lambda: match_after(players=SEATS, tiebreak="closest"),
    "partners, closest": lambda: match_after(players=SEATS, partners=True, tiebreak="closest"),
    "stack, two": lambda: stack_match(),
    "stack, three": lambda: stack_match(players=SEATS[:3]),
}


def seeded_game(table, seed):
    """Medium's moves, with some of Easy's and some at random, so that there are slips of every kind."""
    match, dice = TABLES[table](), random.Random(seed)
    carelessness = dice.choice([0, 0.1, 0.3])
    while not match.state.outcome:
        level = Level.EASY if dice.random() < carelessness else Level.MEDIUM
        move = choose(match.state, level, dice.getrandbits(32), UNLIMITED)
        match = match.played(
            dice.choice(match.state.legal_moves()) if dice.random() < carelessness / 2 else move
        )
    return match


class Truth:
    """What exhaustive search says of one position."""

    def __init__(self, game, state):
        self.game, self.state, self.here = game, state, game.position(state)
        self.seat, self.legal = self.here[0], game.legal(self.here)
        self.ours = state.side_of(state.mover)
        self.rivals = [seat for seat in starting_from(state.players, state.mover) if seat not in self.ours]
        self.is_duel = len(state.sides) == 2
        self.depth = 1 if not self.is_duel else 12 if isinstance(state, Stack) else 3

    def wins_of(self, seat, move=None):
        """The seat's winning moves, now or after a move."""
        position, winners = self.game.play(self.here, move) if move else (self.here, None)
        return [] if winners is not None else self.game.winning_moves(self.game.as_seat(position, seat))

    def winners(self, move):
        winners = self.game.play(self.here, move)[1]
        return winners and [self.state.players[seat] for seat in winners]

    def gives_away(self, move):
        return bool(winners := self.winners(move)) and self.state.mover not in winners

    def holds_off(self, move, seat):
        """That seat, and every rival before it."""
        sooner = self.rivals[: self.rivals.index(seat) + 1]
        return not self.gives_away(move) and not any(self.wins_of(each, move) for each in sooner)

    def loses(self, move):
        return self.game.loses(self.here, move, self.depth)

    def outlasts_round(self, move, position=None):
        """Whether, if everyone helps, play can come round again or end in a draw."""
        after, winners = self.game.play(position or self.here, move)
        if winners is not None:
            return not winners
        if self.game.winning_moves(after):
            return False
        is_last = (after[0] + 1) % len(self.state.players) == self.seat
        return is_last or any(self.outlasts_round(reply, after) for reply in self.game.legal(after))

    def needs(self, position, moves):
        """To force a win: so many, and no fewer."""
        return self.game.wins(position, moves) and (moves == 1 or not self.game.wins(position, moves - 1))


def table_talk(truth):
    state, found = truth.state, threats.threats(truth.state)
    standing = {seat: set(moves) for seat in truth.rivals if (moves := truth.wins_of(seat))}
    yield (
        "talk: who can win, and how",
        {each.seat: set(each.moves) for each in found} == standing
        and set(threats.winning_moves(state, state.mover)) == set(truth.wins_of(state.mover)),
    )
    if found:
        stops = threats.defence(state, found)
        if stops.stopped:
            every = {move for move in truth.legal if truth.holds_off(move, stops.stopped[-1])}
            fallback = {
                move for move in every if any(not truth.holds_off(move, each) for each in truth.rivals)
            }
            yield "talk: the moves that stop it", every - fallback <= set(stops.moves) <= every
        for seat in stops.unstopped:
            yield "talk: no safe way to stop it", not any(truth.holds_off(move, seat) for move in truth.legal)


def question(truth, move):
    losing = [each for each in truth.legal if not truth.holds_off(each, truth.rivals[0])]
    loss = threats.needless_loss(truth.state, move)
    if move not in losing or losing == truth.legal:
        yield "question: not asked", loss is None
    elif truth.gives_away(move):
        yield "question: asked", bool(loss) and loss.seat in truth.winners(move)
    else:
        wins = set(truth.wins_of(truth.rivals[0], move))
        yield "question: asked", bool(loss) and (loss.seat, set(loss.moves)) == (truth.rivals[0], wins)


def explanation(truth, why):
    yield f"hint: {why.reason.purpose.name}", bool(_reason(truth, why.move, why.reason))
    deed = _deed_on_stand if isinstance(truth.state, Stack) else _deed_on_tower
    yield "hint: what the move does", bool(deed(truth, why.move, why.deed))


def hint(truth, why):
    yield from explanation(truth, why)
    game, here = truth.game, truth.here
    if game.wins(here, truth.depth):
        yield "hint: takes any forced win", game.forces(here, why.move, truth.depth)
    else:
        yield "hint: avoids any forced loss", not truth.loses(why.move) or all(map(truth.loses, truth.legal))


def _reason(truth, move, reason):
    game, here, seat, mover = truth.game, truth.here, truth.seat, truth.state.mover
    (after, winners), against, count, spoke = (
        game.play(here, move),
        reason.against,
        reason.count,
        reason.spoke,
    )
    next_of_ours = truth.ours[truth.ours.index(mover) - 1]

    def distance(position, side):
        return next((moves for moves in range(4) if game.finishes(position, side, spoke, moves)), 4)

    def ends(*, lined_up):
        has_line = isinstance(truth.state, Stack) or any(
            game.on_line(after, seat, each) == 4 for each in range(1, 16, 2)
        )
        return seat in (winners or ()) and has_line == lined_up

    def backs_up():
        hole = Hole(move.hole.ring, spoke)
        covered = game.moved(after, Drop(hole))
        turns = [game.moved(covered, turn) for turn in game.turns if turn.ring is hole.ring]
        is_exposed = game.bit(hole) & game.shown(after, seat) & ~union(after[1])
        return is_exposed and any(game.bit(hole) & each[1][seat] for each in turns)

    def turned():
        ring = move.ring if isinstance(move, Turn) else move.hole.ring
        return [game.moved(after, turn) for turn in game.turns if turn.ring is ring]

    return {
        Purpose.WINS: lambda: ends(lined_up=True),
        Purpose.WINS_AS_CLOSEST: lambda: ends(lined_up=False),
        Purpose.DRAWS: lambda: winners == (),
        Purpose.FORCES_WIN: lambda: game.forces(here, move, count) and truth.needs(here, count),
        Purpose.BLOCKS: lambda: truth.wins_of(against) and truth.holds_off(move, against),
        Purpose.DELAYS: lambda: all(map(truth.loses, truth.legal)),
        Purpose.FORESTALLS: lambda: truth.needs(game.as_seat(here, against), count) and not truth.loses(move),
        Purpose.AVOIDS_LOSS: lambda: (
            move not in reason.traps and list(reason.traps) == list(filter(truth.loses, truth.legal))
        ),
        Purpose.AVOIDS_GIFT: lambda: (
            move not in reason.traps
            and list(reason.traps) == [each for each in truth.legal if truth.wins_of(against, each)]
        ),
        Purpose.KEEPS_ROUND_SAFE: lambda: (
            truth.outlasts_round(move) and 2 * sum(map(truth.outlasts_round, truth.legal)) <= len(truth.legal)
        ),
        Purpose.THREATENS: lambda: truth.wins_of(next_of_ours, move),
        Purpose.PREPARES: lambda: truth.needs(game.as_seat(after, next_of_ours), count),
        Purpose.TEMPTS: lambda: (
            not truth.loses(move) and count == sum(game.loses(after, each, 12) for each in game.legal(after))
        ),
        Purpose.HOLDS_DRAW: lambda: not truth.loses(move) and not game.wins(here, 12),
        Purpose.LEADS: lambda: game.closest and game.closest_seats(after) == game.sides[seat],
        Purpose.NEARS: lambda: count == distance(after, seat) < distance(here, seat),
        Purpose.HINDERS: lambda: (
            against in truth.rivals
            and count
            == distance(here, game.players.index(against))
            < distance(after, game.players.index(against))
        ),
        Purpose.READIES: lambda: (
            count
            == max(game.on_line(each, seat, spoke) for each in turned())
            > game.on_line(after, seat, spoke)
        ),
        Purpose.SHIELDS: lambda: (
            game.bit(move.hole) & after[1][seat] and game.bit(move.hole) & game.shown(here, seat)
        ),
        Purpose.BACKS_UP: backs_up,
        Purpose.BUILDS: lambda: any(chips for chips, _ in _rows(truth, move, seat)),
        Purpose.SPOILS: lambda: (
            count == max(chips for chips, _ in _rows(truth, move, game.players.index(against)))
        ),
        Purpose.SAFE: lambda: truth.holds_off(move, truth.rivals[-1]),
        Purpose.BUYS_TIME: lambda: (
            truth.holds_off(move, truth.rivals[0])
            and not any(truth.holds_off(each, against) and not truth.loses(each) for each in truth.legal)
        ),
    }[reason.purpose]()


def _rows(truth, move, seat):
    """Each open row through the landing place, as the seat's chips in it and its step in bits."""
    chips, landing = truth.here[1], truth.game.landing(truth.here, move)
    return [
        ((line & chips[seat]).bit_count(), (line.bit_length() - (line & -line).bit_length()) // 3)
        for line in truth.game.lines
        if line & landing and not line & union(chips) & ~chips[seat]
    ]


def _deed_on_stand(truth, move, deed):
    across, up = deed.slope
    return deed.effect is Effect.NOTHING or (deed.row - 1, 6 * across + up) in _rows(truth, move, truth.seat)


def _deed_on_tower(truth, move, deed):
    game, here, seat = truth.game, truth.here, truth.seat
    after = game.moved(here, move)
    if deed.effect is Effect.NOTHING:
        return isinstance(move, Turn)
    bit = game.bit(Hole(move.ring, deed.spoke) if isinstance(move, Turn) else move.hole)
    was_ours, is_ours = (bit & game.shown(each, seat) for each in (here, after))
    was_on_top, is_on_top = (bit & union(each[1]) for each in (here, after))
    if deed.rival:
        rival = game.players.index(deed.rival)
        is_theirs, was_there = (
            bit & game.shown(after, rival),
            bit & (here[1] if was_on_top else here[2])[rival],
        )
        is_a_turn_of_the_top = isinstance(move, Turn) and bool(was_on_top)
        return (
            deed.rival in truth.rivals
            and was_there
            and not is_theirs
            and (deed.effect is Effect.CARRIES_OFF) == is_a_turn_of_the_top
        )
    return {
        Effect.ADDS: lambda: (
            not was_ours
            and deed.spoke == move.hole.spoke
            and game.on_line(after, seat, deed.spoke) == deed.row
        ),
        Effect.DOUBLES: lambda: was_ours and is_on_top,
        Effect.WAITS_BESIDE: lambda: is_on_top,
        Effect.UNCOVERS: lambda: is_ours and was_on_top and not is_on_top and bit & union(here[2]),
        Effect.CARRIES_ON: lambda: is_ours and not was_ours and (is_on_top or not bit & union(here[2])),
    }[deed.effect]()


def review(truth, move, found, why):
    remark = found.remark
    if truth.wins_of(truth.state.mover) and truth.state.mover not in (truth.winners(move) or ()):
        yield "review: marks every missed win at once", bool(remark and remark.is_grave)
    elif not truth.holds_off(move, truth.rivals[0]) and any(
        truth.holds_off(each, truth.rivals[0]) for each in truth.legal
    ):
        yield "review: marks every needless loss at once", bool(remark and remark.is_grave)
    if found.fall >= STEEP:
        yield "review: marks every steep fall of its graph", bool(remark and remark.is_grave)
    if remark:
        yield "review: its better move is the hint", remark.better == why and why.move != move
        yield f"review: {remark.slip.name}", bool(_slip(truth, move, remark, found))


def _slip(truth, move, remark, found):
    game, here, against, better, within = (
        truth.game,
        truth.here,
        remark.against,
        remark.better.move,
        remark.within,
    )

    def still_wins():
        return set(truth.wins_of(against)) & set(truth.wins_of(against, move))

    return {
        Slip.MISSED_WIN: lambda: truth.needs(here, within) and not game.forces(here, move, within),
        Slip.MISSED_BLOCK: lambda: still_wins() and truth.holds_off(better, against),
        Slip.GAVE_WIN: lambda: (
            truth.gives_away(move)
            and against in truth.winners(move)
            and truth.holds_off(better, truth.rivals[0])
        ),
        Slip.OPENED_WIN: lambda: (
            truth.wins_of(against, move) and not still_wins() and truth.holds_off(better, against)
        ),
        Slip.ALLOWED_FORCED_WIN: lambda: (
            truth.needs(game.play(here, move)[0], within) and not truth.loses(better)
        ),
        Slip.LEFT_NO_DEFENCE: lambda: truth.outlasts_round(better) and not truth.outlasts_round(move),
        Slip.LOST_GROUND: lambda: found.after[truth.ours] < found.before[truth.ours],
    }[remark.slip]()


def check_game(match, last_moves=None):
    """Yields each claim's kind, whether it is true, and how many moves had been played."""
    game, assessments = exhaustive(match.start), []
    for number, played in list(enumerate(match.history))[::-1][:last_moves]:
        truth, later = Truth(game, played.before), assessments[0].before if assessments else None
        assessments.insert(0, reviewing.assess(played.before, played.move, later, UNLIMITED))
        why = advising.hint(played.before, UNLIMITED)
        agrees = set(truth.legal) == set(played.before.legal_moves()) and (
            game.play(truth.here, played.move)[0] == game.position(played.after)
        )
        assert agrees, "the exhaustive search plays by other rules"
        for check in (
            table_talk(truth),
            question(truth, played.move),
            hint(truth, why),
            review(truth, played.move, assessments[0], why),
        ):
            yield from ((kind, is_true, number) for kind, is_true in check)
        if not isinstance(played.before, Stack):
            game.wins.cache_clear()
    assert all(each.after == later.before for each, later in pairwise(assessments))
    winners = match.state.outcome.winners
    if winners and last_moves is None:
        yield *_turning_point(assessments, winners), len(match.history)


def _turning_point(assessments, winners):
    if (index := turning_point(assessments, winners)) is None:
        return "review: finds no turning point in a won game", not any(
            each.fall >= STEEP for each in assessments
        )
    chances = [assessments[index].before, *(each.after for each in assessments[index:])]
    theirs = [sum(each[side] for side in each if side[0] in winners) for each in chances]
    never_behind = all(
        share >= max(each.values()) for share, each in zip(theirs[1:], chances[1:], strict=True)
    )
    return "review: the winners gain at the turning point, and stay ahead", theirs[1] > theirs[
        0
    ] and never_behind
