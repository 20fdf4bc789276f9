"""Showdown's prompts: Four Real's, with the tower's steps between the cards."""

from collections import Counter
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ....play.board import BoardView
from ....play.four_real.actions import Do
from ....play.four_real.quiz import Scoring
from ....play.four_real.view import CardView, Step
from ....play.showdown.flow import AtTower
from ....rules.showdown import most_moves
from ....wording.language import tr, with_commas
from ...board.wording import BoardNarrator
from ...kit.fitted import FittedLabel
from ...kit.prompt import Prompt, paper
from ...kit.widgets import STRETCH, ChipRow, Choice, ElidedLabel, Item, label, row
from ..four_real.prompts import Controls, MouseBid, card_prompt, welcome
from ..four_real.wording import moments, team_name


def showdown_prompt(view: CardView, controls: Controls, mouse_bid: MouseBid) -> Prompt:
    if not (board := view.board):
        text = tr(
            "Play Four Real’s trivia. Chips that you win also earn you moves on the tower. "
            "A line of four pays four more chips."
        )
        rules = Choice(tr("How to play"), controls.commands.rules.trigger)
        return welcome(tr("Showdown"), tr("Both games at once, for two to four"), text, controls, rules)
    narrator = BoardNarrator({team.colour: team_name(team) for team in view.setup.teams})
    if view.step in (Step.BOARD_MOVES, Step.LEVER, Step.BOARD_DONE):
        return _at_the_tower(view, board, controls, narrator)
    if AtTower.GO not in view.actions or not view.revealed:
        reach = (
            tr("{name} is %n move(s) from a line!", "", moves).format(name=narrator.name(seat))
            for seat, moves in board.within_reach
        )
        return card_prompt(view, controls, mouse_bid, " ".join(reach))
    prompt = card_prompt(view, controls, mouse_bid, _earnings(board, view.revealed[1], narrator))
    return replace(prompt, main=controls.choice(tr("To the tower"), AtTower.GO))


def _at_the_tower(view: CardView, board: BoardView, controls: Controls, narrator: BoardNarrator) -> Prompt:
    card, news = (
        _moves_card(board, narrator, len(view.seats)),
        [*_tower_news(board, narrator), *(text for _, text in moments(view) if board.prizes)],
    )
    if view.step is Step.LEVER:
        return Prompt(
            tr("Time to empty the tower"),
            card,
            controls.choice(tr("Pull the lever"), AtTower.PULL_LEVER),
            news=news,
        )
    back = controls.choice(tr("Undo move"), view.undo) if view.undo else None
    if AtTower.GO_BACK in view.actions:
        back = controls.choice(tr("Back to the answers"), AtTower.GO_BACK)
    if view.step is Step.BOARD_MOVES:
        return Prompt(
            tr("◀  {name}: over to the tower").format(name=narrator.name(view.acting[0])), card, None, back
        )
    last = not view.pot or view.cards_to_come == 0
    onward = controls.choice(tr("See who won") if last else tr("Next card"), Do.MOVE_ON)
    return Prompt(tr("Back to the cards") if view.pot else tr("The pot is empty"), card, onward, back, news)


def _moves_card(board: BoardView, narrator: BoardNarrator, seats: int) -> QWidget:
    lines: list[Item] = []
    for seat, count in Counter(board.earned).items():
        made = (narrator.move(each) for each in board.made if each.before.mover is seat)
        # Side by side, since overlapped symbols read as letters.
        chips = [ChipRow(26) for _ in range(count)]
        for chip in chips:
            chip.set_colours((seat,))
        moves = ElidedLabel("aside", "  •  ".join(made) or tr("%n move(s)", "", count))
        moves.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        lines.append(row(row(*chips, spacing=2), ElidedLabel("answer", narrator.name(seat)), STRETCH, moves))
    text = tr("Each chip won is a move, up to {most}. A line of four pays four more chips.")
    rule = FittedLabel(text.format(most=most_moves(seats)), "aside", 2)
    return paper(label(tr("MOVES ON THE TOWER"), "caption"), STRETCH, *lines, STRETCH, rule)


def _earnings(board: BoardView, scoring: Scoring, narrator: BoardNarrator) -> str:
    before, after = scoring.before.chips, scoring.after.chips
    shares = (
        (
            tr("{name} {count} (the limit)") if after[seat] - before[seat] > count else tr("{name} {count}")
        ).format(name=narrator.name(seat), count=count)
        for seat, count in Counter(board.earned).items()
    )
    return tr("Moves on the tower: {shares}.").format(shares=with_commas(shares))


def _tower_news(board: BoardView, narrator: BoardNarrator) -> list[str]:
    """How a card's moves ended the tower's game, if they did."""
    if not (board.made and board.made[-1].after.outcome):
        return []
    news = [
        tr("{name} made a line and took %n chip(s).", "", count).format(name=narrator.name(seat))
        for seat, count in board.prizes
    ]
    lapsed = len(board.earned) - len(board.made)
    return (news or [tr("The tower ended in a draw, and pays nothing.")]) + [
        tr("The %n move(s) left over are lost.", "", lapsed)
    ] * (lapsed > 0)
