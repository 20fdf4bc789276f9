"""What the coach finds, as data for the interface to word. Importing this costs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...rules.board_moves import Move
from ...rules.game import Colour, Side

Chances = dict[Side, float]
"""Each side's share of the win."""
STEEP = 0.15
"""A fall in a side's chances that the review must account for."""


class Effect(Enum):
    """What a move does on the board. A partner's chips count as the mover's."""

    ADDS = auto()
    COVERS = auto()
    DOUBLES = auto()
    """The chip covers one of the mover's own."""
    WAITS_BESIDE = auto()
    """The chip lies off the lines."""
    UNCOVERS = auto()
    CARRIES_ON = auto()
    CARRIES_OFF = auto()
    """A rival's chip leaves a line."""
    SLIDES_OVER = auto()
    """A rival's chip on a line is hidden by another."""
    NOTHING = auto()


@dataclass(frozen=True)
class Deed:
    """The part of what a move does that is worth telling."""

    effect: Effect
    spoke: int = 0
    row: int = 0
    """The mover's chips on the line that the move adds to."""
    rival: Colour | None = None
    """Whose chip the effect is on."""
    slope: tuple[int, int] = (0, 0)
    """On the stand: the step across and up along the row that the move adds to."""


class Purpose(Enum):
    """What a move achieves in the game. Each is a fact that can be checked, and none is an estimate."""

    WINS = auto()
    WINS_AS_CLOSEST = auto()
    DRAWS = auto()
    FORCES_WIN = auto()
    """In `count` moves, with this one."""
    BLOCKS = auto()
    DELAYS = auto()
    """The game is lost against best play."""
    FORESTALLS = auto()
    """Left alone, the rival could have forced a win in `count` moves."""
    AVOIDS_LOSS = auto()
    """Each of `traps` would let the rival force a win."""
    AVOIDS_GIFT = auto()
    """Each of `traps` would let the rival win next move."""
    KEEPS_ROUND_SAFE = auto()
    """With three or more sides: after most other moves, a rival would be sure to win this round."""
    THREATENS = auto()
    PREPARES = auto()
    """Left alone, the mover could then force a win in `count` moves."""
    TEMPTS = auto()
    """The game stays drawn, but `count` of the replies lose."""
    HOLDS_DRAW = auto()
    LEADS = auto()
    """The game is running out, and the mover's side is then closest."""
    NEARS = auto()
    """The line is then `count` moves from finished, which is fewer than before."""
    HINDERS = auto()
    """The rival's line was `count` moves from finished, and is then further."""
    READIES = auto()
    """One turn of the ring would then make `count` on the line."""
    SHIELDS = auto()
    """The mover's chip on the line can no longer be covered."""
    BACKS_UP = auto()
    """If the mover's sunk chip on the line were covered, one turn would put this one over it."""
    BUILDS = auto()
    """On the stand: the row that it adds to has no other colour in it."""
    SPOILS = auto()
    """On the stand: it blocks a row in which the rival has `count` chips."""
    SAFE = auto()
    """No rival then has a winning move."""
    BUYS_TIME = auto()
    """A rival still has a winning move, but another seat moves first."""


@dataclass(frozen=True)
class Motive:
    """A purpose, with the facts that go into its sentence."""

    purpose: Purpose
    against: Colour | None = None
    count: int = 0
    spoke: int = 0
    traps: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Explanation:
    """A move, what it does, and why it is good."""

    move: Move
    deed: Deed
    reason: Motive


class Slip(Enum):
    """A mistake that the review points out. All but the last are proved."""

    MISSED_WIN = auto()
    MISSED_BLOCK = auto()
    """A threat stood, could have been stopped, and still stands."""
    GAVE_WIN = auto()
    """The move itself ended the game in a rival's favour."""
    OPENED_WIN = auto()
    """The rival has a winning move that was not there before."""
    ALLOWED_FORCED_WIN = auto()
    LEFT_NO_DEFENCE = auto()
    """With three or more sides: whatever they all did next, somebody could win within the round."""
    LOST_GROUND = auto()


@dataclass(frozen=True)
class Remark:
    """What was wrong with a move, and the hint for the same position."""

    slip: Slip
    better: Explanation
    against: Colour | None = None
    within: int = 0
    """The moves that the win would take."""
    is_grave: bool = True
    """If not, it is told only where the game turned."""


@dataclass(frozen=True)
class Assessment:
    """The review's opinion of one move that was played."""

    before: Chances
    after: Chances
    remark: Remark | None = None

    @property
    def fall(self) -> float:
        """The most that any side lost by it."""
        return max(self.before[side] - self.after[side] for side in self.before)


def turning_point(assessments: Sequence[Assessment], winners: Sequence[Colour]) -> int | None:
    """How many moves came before the one that decided the game.

    It is the winners' greatest gain since they were last behind or set back. In a draw it is the last of the
    steepest falls. None if no slip explains the result.
    """
    remarked = [index for index, each in enumerate(assessments) if each.remark]
    if not winners:
        steep = [index for index in remarked if assessments[index].fall >= STEEP]
        return max(reversed(steep), key=lambda index: round(assessments[index].fall, 1), default=None)

    def theirs(chances: Chances) -> float:
        return sum(chances[side] for side in chances if side[0] in winners)

    def gain(index: int) -> float:
        return theirs(assessments[index].after) - theirs(assessments[index].before)

    since_last_setback: list[int] = []
    for index, each in enumerate(assessments):
        is_behind = theirs(each.after) < max(each.after.values())
        if is_behind or gain(index) <= -STEEP:
            since_last_setback.clear()
        elif each.remark and gain(index) > 0:
            since_last_setback.append(index)
    return max(since_last_setback, key=gain, default=None)
