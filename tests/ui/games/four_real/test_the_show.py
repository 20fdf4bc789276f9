"""The order of the reveal, its moments and sounds, and that everything fits."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLineEdit

from roundfour_gui.play.actions import PlayMove
from roundfour_gui.play.four_real.actions import Do, Submit
from roundfour_gui.play.four_real.quiz import Mode
from roundfour_gui.play.four_real.view import Step
from roundfour_gui.play.games import Game
from roundfour_gui.play.showdown.game import ShowdownGame
from roundfour_gui.rules.board_moves import parse_move
from roundfour_gui.rules.game import Colour
from roundfour_gui.scene.cues import Sound
from roundfour_gui.scene.quiz_board.timing import Beat
from roundfour_gui.ui.games.four_real.show.reveal import AnswerTile, VerdictBanner
from roundfour_gui.ui.kit import theme
from roundfour_gui.ui.kit.fitted import FittedLabel
from roundfour_gui.ui.kit.settings import TextSize
from tests.cards import answer, bid, do, start_clock, write
from tests.support import question, quiz_of, seat_of
from tests.ui.games.four_real.waiting import lay_out
from tests.ui.looking import all_text

PLANETS = ("Jupiter", "Saturn", "Uranus", "Neptune")


def play_to_the_reveal(robot, *tries):
    """Red bids 2 and answers first."""
    bid(robot.room.session, 2, 1)
    for typed in tries:
        answer(robot.room.session, *typed)
    lay_out()


def turned(robot):
    return [tile.turned for tile in robot.panel.findChildren(AnswerTile)]


def test_tiles_turn_one_by_one_under_the_question_then_the_verdict_and_then_the_chips(sit_down, clock):
    robot = sit_down(quiz_of())
    play_to_the_reveal(robot, PLANETS[:2], PLANETS[3:])
    playhead, seen = robot.panel.playhead, []
    while playhead.playing:
        seen.append(
            (
                sum(each == 1 for each in turned(robot)),
                playhead.share(Beat.VERDICT, 0.1) > 0,
                playhead.share(Beat.CHIPS, 0.1) > 0,
            )
        )
        clock.now += 0.1
    assert list(dict.fromkeys(seen)) == [
        *((count, False, False) for count in range(5)),
        (4, True, False),
        (4, True, True),
    ]
    assert [tile.text() for tile in robot.panel.findChildren(AnswerTile)] == [
        "Jupiter: Red",
        "Saturn: Red",
        "Uranus: Nobody",
        "Neptune: Blue",
    ]
    assert "Secret question" in all_text(robot.panel)


def test_one_key_skips_the_reveal_and_does_not_also_deal_the_next_card(sit_down):
    robot = sit_down(quiz_of())
    play_to_the_reveal(robot, PLANETS)
    robot.wait()
    robot.key(Qt.Key.Key_Return)
    robot.key(Qt.Key.Key_Return)
    assert (turned(robot), robot.panel.view.step, robot.panel.main.text()) == (
        [1] * 4,
        Step.REVEAL,
        "Next card",
    )


@pytest.mark.parametrize(
    ("motion", "tiles"), [({"speed": 0}, [1, 1, 1, 1]), ({"speed": 1, "reduced": True}, [1, 1, 0, 0])]
)
def test_without_motion_nothing_is_ever_half_turned(sit_down, clock, motion, tiles):
    robot = sit_down(quiz_of())
    robot.window.looks.set_motion(**motion)
    play_to_the_reveal(robot, PLANETS)
    clock.now += 1.8
    assert turned(robot) == tiles


@pytest.mark.parametrize(
    ("pot", "tries", "words", "sounds"),
    [
        (46, [PLANETS], "All four! Everyone is blocked!", {Sound.BID_MADE, Sound.NEW_LEADER}),
        (
            6,
            [PLANETS[:2], ()],
            "Bid made! Red bid 2, got 2 right and took 2 chips. Red took the lead! Only 4 chips left",
            {Sound.BID_MADE, Sound.NEW_LEADER, Sound.LAST_CHIPS},
        ),
        (46, [PLANETS[:1], ()], "Bid missed!", {Sound.WRONG}),
        (
            2,
            [(), PLANETS],
            "Blue stole 2 chips. Blue took the lead! The pot is empty!",
            {Sound.STEAL, Sound.NEW_LEADER, Sound.LAST_CHIPS},
        ),
    ],
)
def test_each_verdict_and_moment_has_its_words_and_its_sound(sit_down, pot, tries, words, sounds):
    robot = sit_down(quiz_of(pot=pot))
    play_to_the_reveal(robot, *tries)
    heard = {cue.sound for cue in robot.panel.playhead.script.cues}
    assert words in robot.panel.findChild(VerdictBanner).text()
    assert heard - {Sound.FLIP, Sound.FOUND, Sound.NOT_FOUND, Sound.COIN} == sounds


def test_showdowns_bidding_says_who_is_within_reach_of_a_line(sit_down):
    robot = sit_down(ShowdownGame.new(quiz_of()), game=Game.SHOWDOWN)
    play_to_the_reveal(robot, PLANETS)
    do(robot.room.session, PlayMove(parse_move("A1")), PlayMove(parse_move("B1")), Do.MOVE_ON)
    assert robot.panel.news.text() == "Red is 2 moves from a line!"


@pytest.mark.parametrize("size", [(1024, 640), (2560, 1600)])
@pytest.mark.parametrize("mode", [Mode.TYPED, Mode.QUIZMASTER])
def test_the_longest_question_fits_at_every_step_and_large_text_never_shrinks_the_scores(
    sit_down, size, mode
):
    quiz = quiz_of(*(seat_of(colour, team="The Quizzly Bears Return") for colour in Colour), mode=mode)
    long = replace(question(), text=("Name four things that go round and round. " * 12)[:500])
    quiz = replace(quiz, card=replace(quiz.card, deal=replace(quiz.card.deal, question=long)))
    robot, heights = sit_down(game=Game.SHOWDOWN, size=size), []
    robot.window.preferences.flat_board.trigger()
    panel, session = robot.panel, robot.room.session

    def check():
        panel.presenter.skip()
        lay_out()
        for top in (panel, robot.room.reader):
            assert not top.findChildren(QAbstractScrollArea)
            for each in (*top.findChildren(QLineEdit), *top.findChildren(QAbstractButton), panel.scoreboard):
                assert not each.isVisible() or each.visibleRegion().boundingRect() == each.rect(), each
            for each in top.findChildren(FittedLabel):
                assert each.text() != long.text or not each.isVisible() or each.pixel_size >= 12, (
                    panel.view.step
                )

    for text_size in TextSize:
        robot.window.preferences.text_sizes[text_size].trigger()
        session.begin(ShowdownGame.new(quiz))
        bid(session, 2, 1, 1, 1)
        if mode is Mode.QUIZMASTER:
            robot.room.reader.open()
        while panel.view.attempt:
            start_clock(session)
            check()
            if mode is Mode.TYPED:
                write(session, "Mercury", "Venus", "Mars", "Pluto")
            do(session, Submit(panel.view.attempt.seat))
            check()
        heights.append(panel.scoreboard.height())
    theme.set_text_scale(1)
    assert heights == sorted(heights)
