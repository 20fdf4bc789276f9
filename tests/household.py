"""Everything that a launch keeps in a data folder, wired as the window wires it, but with no window."""

from dataclasses import replace

from roundfour_gui.play.storage.library import Library
from roundfour_gui.play.storage.records import Records
from roundfour_gui.play.storage.saver import Saver
from roundfour_gui.play.storage.trophy_file import TrophyFile

from roundfour_gui.files import sweep_drafts
from roundfour_gui.play.challenge.practice import PuzzleSession
from roundfour_gui.play.challenge.session import RunSession
from roundfour_gui.play.four_real.quiz import Card, Phase, Quiz, Setup, Try
from roundfour_gui.play.four_real.session import CardSession
from roundfour_gui.play.match.session import MatchSession
from roundfour_gui.play.seats import Seat
from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.trivia.dealing import Deal
from tests.cards import KINDS
from tests.formats import FORMATS, load
from tests.support import BLUE, RED, RED_WINS, FakeClock, match_after, question, seat_of, stack_match

SEATS = (seat_of(RED, "Ann"), seat_of(BLUE, "Bo"))
WON = replace(match_after(RED_WINS), seats=SEATS)
NEARLY_WON = WON.rewound(6)


def art_quiz(*right, over=False):
    """Ann has played a card on art for each of `right`, with that many right answers."""
    deal = Deal(replace(question(), subject="art"), bottom=False, cards_left=0)
    bids = {RED: Bid.ONE, BLUE: Bid.ONE}
    cards = tuple(
        Card(deal, Phase.REVEAL, bids | {RED: Bid.TWO}, (Try(RED, frozenset(range(each))),)) for each in right
    )
    return Quiz(Setup((seat_of(RED, "Ann"), Seat(BLUE))), cards, None if over else Card(deal))


class Household:
    def __init__(self, folder):
        sweep_drafts(folder)
        self.folder, self.records = folder, Records(folder)
        self.library, self.trophies = Library(folder), TrophyFile(folder)
        self.savers = {game: Saver(each, folder, self.records) for game, each in FORMATS.items()}
        self.resumed = saved = {game: saver.resume()[0] for game, saver in self.savers.items()}
        self.tower = MatchSession(saved["tower"] or match_after(), self.savers["tower"])
        self.stack = MatchSession(saved["stack"] or stack_match(), self.savers["stack"])
        self.quiz, self.showdown = (
            CardSession(flow, saved[game], self.library, self.savers[game], FakeClock())
            for game, (flow, _) in KINDS.items()
        )
        self.challenge = RunSession(
            saved["challenge"], self.trophies, self.savers["challenge"], wordings=self.library.wordings
        )
        self.practice = PuzzleSession(self.trophies)

    def shelved(self, game):
        path = self.savers[game].autosave.shelf
        return load(path) if path.exists() else None

    def counts(self):
        """By name: games played and won, and answers asked for and right."""
        return {
            each.name: tuple(count.total() for count in (each.played, each.won, each.asked, each.right))
            for each in self.records.players
        }
