"""What a move does to the lines of the tower."""

from collections.abc import Iterator
from dataclasses import replace

from ...rules.board import LINES, Hole, Ring
from ...rules.board_moves import Drop, Move, Turn
from ...rules.game import Side
from ...rules.tower import Tower
from ..threats import rivals
from .findings import Deed, Effect, Motive, Purpose

_FAR = 4
"""Moves in a row. A line that needs so many is no nearer than an empty one."""
_RUNNING_OUT = 12
"""Moves to the end, from which being closest is worth a mention."""
_DEFENSIVE = (Purpose.BLOCKS, Purpose.FORESTALLS, Purpose.DELAYS, Purpose.HINDERS)


def deed(tower: Tower, move: Move, reason: Motive) -> Deed:
    """Of all that a turn changes, the part on the reason's line, or else on the line nearest to four."""
    after, ours = tower.play(move).state, tower.side_of(tower.mover)
    if isinstance(move, Drop):
        spoke, under = move.hole.spoke, tower.showing(move.hole)
        if spoke not in LINES:
            return Deed(Effect.WAITS_BESIDE)
        if under in ours:
            return Deed(Effect.DOUBLES, spoke)
        return Deed(Effect.COVERS if under else Effect.ADDS, spoke, _shown(after, spoke, ours), under)
    assert isinstance(move, Turn)
    changes = [(-9.0, Deed(Effect.NOTHING))]
    for spoke in [reason.spoke] if reason.spoke else LINES:
        hole = Hole(move.ring, spoke)
        was, now = tower.showing(hole), after.showing(hole)
        if now in ours and was not in ours:
            effect = Effect.CARRIES_ON if hole.turned(-move.direction) in tower.top else Effect.UNCOVERS
            changes.append((_shown(after, spoke, ours), Deed(effect, spoke)))
        if was and was not in ours and now not in tower.side_of(was):
            urgency = _shown(tower, spoke, tower.side_of(was)) + (
                1.5 if reason.purpose in _DEFENSIVE else -1.5
            )
            effect = Effect.CARRIES_OFF if hole in tower.top else Effect.SLIDES_OVER
            changes.append((urgency, Deed(effect, spoke, rival=was)))
    return max(changes, key=lambda change: change[0])[1]


def gain(tower: Tower, move: Move) -> Motive | None:
    """Of a move that forces nothing: what it does for or against the line that is nearest to four."""
    return max(_gains(tower, move), key=lambda each: each[0], default=(0, None))[1]


def _gains(tower: Tower, move: Move) -> Iterator[tuple[float, Motive]]:
    """Each with its weight."""
    assert isinstance(move, Drop | Turn)
    after, ours = tower.play(move).state, tower.side_of(tower.mover)
    ring = move.hole.ring if isinstance(move, Drop) else move.ring
    running_out = tower.options.closest_wins and after.moves_to_end <= _RUNNING_OUT
    if running_out and (lead := after.lead) and lead.sides == (ours,):
        yield _FAR, Motive(Purpose.LEADS)
    if isinstance(move, Drop) and tower.showing(move.hole) in ours:
        yield _shown(tower, move.hole.spoke, ours) - 0.2, Motive(Purpose.SHIELDS, spoke=move.hole.spoke)
    if isinstance(move, Drop) and move.hole in after.top:
        for ahead in map(move.hole.turned, tower.options.directions):
            if after.showing(ahead) in ours and ahead not in after.top:
                yield _shown(after, ahead.spoke, ours) - 0.3, Motive(Purpose.BACKS_UP, spoke=ahead.spoke)
    now, then = _Reach(tower), _Reach(after)
    for spoke in LINES:
        if (needed := then.distance(spoke, ours)) < now.distance(spoke, ours):
            yield _FAR - needed, Motive(Purpose.NEARS, count=needed, spoke=spoke)
        for rival in rivals(tower):
            theirs = tower.side_of(rival)
            if (needed := now.distance(spoke, theirs)) < then.distance(spoke, theirs):
                yield _FAR - needed - 0.1, Motive(Purpose.HINDERS, rival, needed, spoke)
        hole = Hole(ring, spoke)
        if then.turns_to_show(hole, ours) == 1 < now.turns_to_show(hole, ours):
            row = _shown(after, spoke, ours) + 1
            yield row - 0.5, Motive(Purpose.READIES, count=row, spoke=spoke)


def _shown(tower: Tower, spoke: int, side: Side) -> int:
    return sum(tower.showing(hole) in side for hole in LINES[spoke])


class _Reach:
    """How far each side is from each line. A move changes one ring, so each hole is reached on its own."""

    def __init__(self, tower: Tower) -> None:
        self._tower = tower
        self._turned = {ring: list(self._turns_of(ring)) for ring in Ring}

    def distance(self, spoke: int, side: Side) -> int:
        """The moves in a row that the side needs to finish the line, up to _FAR."""
        turns = {hole: self.turns_to_show(hole, side) for hole in LINES[spoke]}
        saved_by_a_drop = sorted(max(turns[hole] - self._turns_to_open(hole) - 1, 0) for hole in turns)
        chips = sum(map(self._tower.tray, side))
        return min(sum(turns.values()) - sum(saved_by_a_drop[::-1][:chips]), _FAR)

    def turns_to_show(self, hole: Hole, side: Side) -> int:
        return min(
            (turns for turns, each in self._turned[hole.ring] if each.showing(hole) in side), default=_FAR
        )

    def _turns_to_open(self, hole: Hole) -> int:
        return min((turns for turns, each in self._turned[hole.ring] if hole not in each.top), default=_FAR)

    def _turns_of(self, ring: Ring) -> Iterator[tuple[int, Tower]]:
        yield 0, self._tower
        for direction in self._tower.options.directions:
            turned = self._tower
            for turns in range(1, _FAR):
                turned = replace(turned, outcome=None).play(Turn(ring, direction)).state
                yield turns, turned
