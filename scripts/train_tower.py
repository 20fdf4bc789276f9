"""Learns what each pattern of a line is worth, from games that the computer plays against itself.

Writes assets/ai/tower-*.npz. Each position is taught the result that followed it, blended with the
estimates along the way (temporal differences). Takes about ten minutes.
"""

import argparse
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from roundfour_gui.ai.bitboards.boards import ILLEGAL, Flags, Indices, Positions, Shares
from roundfour_gui.ai.bitboards.tower_boards import PATTERNS, WEIGHT_UNIT, TowerBoards, Weights, weights_file
from roundfour_gui.rules.board import Pockets
from roundfour_gui.rules.game import Colour
from roundfour_gui.rules.tower import CHIPS_PER_TRAY, Tower, TowerOptions

ASSETS = Path(__file__).resolve().parents[1] / "assets"
GAMES_A_ROUND = 400
HINDSIGHT = 0.7
"""How much of a lesson comes from what really followed, and not from the next estimate."""
CURIOSITY = 0.02
"""The noise on each move's share when one is picked."""
LEARNING_RATE = 0.04
TABLES = (3, 2, PATTERNS)


def kinships() -> list[Indices]:
    """Ways to group patterns that should be worth much the same, so that rare ones learn from common ones."""
    patterns = np.arange(PATTERNS)
    holes = np.array(
        [sum((patterns >> 4 * fact + ring & 1) << fact for fact in range(4)) for ring in range(4)]
    )
    outer_rings_alike = np.vstack([holes[:1], np.sort(holes[1:], axis=0)])
    all_rings_alike = np.sort(holes, axis=0)
    ignoring_turns = np.sort(holes & 0b0111, axis=0)
    groups = [16 ** np.arange(4) @ each for each in (outer_rings_alike, all_rings_alike, ignoring_turns)]
    return [(np.arange(6)[:, None] * PATTERNS + group).ravel() for group in groups]


@dataclass
class Parameters:
    """Learnt by Adagrad, which takes large steps where it has seen little."""

    values: NDArray[np.float64]
    seen: NDArray[np.float64]

    @classmethod
    def zeros(cls, count: int) -> "Parameters":
        return cls(np.zeros(count), np.ones(count))

    def learn(self, indices: Indices, errors: NDArray[np.floating]) -> None:
        gradient = np.bincount(indices, errors, len(self.values))
        self.seen += gradient**2
        self.values += LEARNING_RATE * gradient / np.sqrt(self.seen)


def self_play(boards: TowerBoards, start: Positions, random: np.random.Generator) -> tuple[Positions, Shares]:
    """Positions, and the shares that they should have been given."""
    positions = np.repeat(start, GAMES_A_ROUND, axis=1)
    plies: list[tuple[Positions, Shares, Shares, Flags]] = []
    while games := positions.shape[1]:
        shares, goes_on = boards.glance(positions)
        noise = random.gumbel(size=goes_on.shape) * CURIOSITY * (4 if len(plies) < 6 else 1)
        moves, rows = (
            np.where(shares[0] == ILLEGAL, -np.inf, shares[0] + noise).argmax(axis=1),
            np.arange(games),
        )
        best = shares[:, rows, shares[0].argmax(axis=1)]
        plies.append((positions, best, shares[:, rows, moves], goes_on[rows, moves]))
        positions = boards.play(positions, moves).positions[:, goes_on[rows, moves]]

    lessons: list[Shares] = []
    later = np.zeros((boards.seats, 0), np.float32)
    for _, best, played, going in reversed(plies):
        best[:, going] += HINDSIGHT * (np.roll(later, 1, axis=0) - played[:, going])
        lessons.append(later := best)
    return np.hstack([ply[0] for ply in reversed(plies)]), np.hstack(lessons)


def train(pockets: Pockets, seats: int, rounds: int) -> Weights:
    random, options = np.random.default_rng(1), TowerOptions(pockets)
    groups = kinships()
    lines = [Parameters.zeros(len(group)) for group in groups]
    trays = Parameters.zeros(3 * (CHIPS_PER_TRAY + 1))
    weights = Weights(np.zeros(TABLES, np.float32), np.zeros((3, CHIPS_PER_TRAY + 1), np.float32))
    boards = TowerBoards(seats, options, weights)
    for _ in range(rounds):
        positions, lessons = self_play(boards, boards.pack(Tower.new(tuple(Colour)[:seats], options)), random)
        undecided = random.permutation(np.flatnonzero(~boards.can_win(positions)))
        for batch in np.array_split(undecided, 4):
            sample = positions[:, batch]
            errors = (lessons[:, batch] - boards.estimate(sample)).ravel()
            when = np.repeat(np.arange(seats), len(batch))
            tray = np.hstack([boards.tray(sample, seat) for seat in range(seats)])
            patterns = np.vstack([boards.patterns(sample, seat) for seat in range(seats)])
            entries = (((2 * when + (tray == 0)) * PATTERNS)[:, None] + patterns).ravel()
            for group, parameters in zip(groups, lines, strict=True):
                parameters.learn(group[entries], np.repeat(errors, 8))
            trays.learn(when * (CHIPS_PER_TRAY + 1) + tray, errors)
            weights.lines.flat[:] = sum(each.values[group] for group, each in zip(groups, lines, strict=True))
            weights.trays.flat[:] = trays.values
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=250, help=f"of {GAMES_A_ROUND} games each")
    rounds = parser.parse_args().rounds
    for seats, pockets in product((2, 3), Pockets):
        lines, trays = (
            np.clip(np.round(each / WEIGHT_UNIT), -127, 127).astype(np.int8)
            for each in train(pockets, seats, rounds)
        )
        path = ASSETS / weights_file(pockets, seats)
        np.savez_compressed(path, lines=lines, trays=trays)
        print(path.name, flush=True)


if __name__ == "__main__":
    main()
