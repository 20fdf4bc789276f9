"""Plays Four Real between each level and the one below, with the first Reader alternating."""

import itertools

from roundfour_gui.ai.levels import Level
from roundfour_gui.play.four_real.actions import StartQuiz
from roundfour_gui.play.four_real.quiz import Setup
from roundfour_gui.play.seats import Seat
from tests.cards import do, let_computers_play, session_of
from tests.support import BLUE, RED, FakeClock

GAMES = 100


def main():
    session = session_of(clock=(clock := FakeClock()))
    for pair in itertools.pairwise(Level):
        score = 0
        for game in range(GAMES):
            levels = {RED: pair[game % 2], BLUE: pair[1 - game % 2]}
            do(session, StartQuiz(Setup(tuple(Seat(seat, level=level) for seat, level in levels.items()))))
            let_computers_play(session, clock)
            winners = [levels[seat] for seat in session.game.state.winners]
            score += (pair[1] in winners) / len(winners)
        print(f"{pair[1]} against {pair[0]}: {score / GAMES:.0%}", flush=True)


if __name__ == "__main__":
    main()
