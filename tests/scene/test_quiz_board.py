"""Four Real's board, without Qt."""

import math
from dataclasses import replace

import numpy as np
import pytest

from roundfour_gui.rules.four_real_moves import Bid
from roundfour_gui.scene.clock import SceneClock
from roundfour_gui.scene.frame import CENTRE, HEIGHT
from roundfour_gui.scene.layout import CHIP_RADIUS
from roundfour_gui.scene.quiz_board import layout, models
from roundfour_gui.scene.quiz_board.cards import Region
from roundfour_gui.scene.quiz_board.spread import CardFace, Holding, Spread
from roundfour_gui.scene.quiz_board.timing import Beat, Timing
from roundfour_gui.scene.quiz_board.toy import Framing, OnTable, QuizBoard
from tests.support import BLUE, GREEN, RED, YELLOW


def spread_of(*seats, **more):
    held = sum(seat.chips for seat in seats)
    return Spread(seats, **{"pot": 46 - held, "full_pot": 46, "deck": 500} | more)


@pytest.fixture
def board(clock):
    def board(spread):
        toy = QuizBoard(spread, SceneClock(clock))
        toy.framing = Framing(Region(0, 460, 900, 260), Region(200, 60, 500, 260))
        return toy

    return board


def pieces(toy, model):
    return [each for each in toy.frame().pose.pieces if each.model is model]


@pytest.mark.parametrize("held", [(0, 0), (46, 0), (9, 17, 3), (11, 12, 12, 11)])
def test_all_46_chips_are_in_the_dish_or_on_their_seats_place(board, held):
    seats = [Holding(colour, count) for colour, count in zip((RED, BLUE, YELLOW, GREEN), held, strict=False)]
    x, _, z = board(spread_of(*seats)).frame().pose.chips[:, CENTRE].T
    on_places = [int((np.abs(x - bay.x) < bay.half_width - 0.3).sum()) for bay in layout.bays(len(held))]
    in_dish = int((np.hypot(x, z) < layout.DISH_RADIUS - CHIP_RADIUS).sum())
    assert (on_places, in_dish, len(x)) == (list(held), 46 - sum(held), 46)


def test_a_larger_pot_is_heaped_in_proportion_and_the_last_chip_shows(board):
    def heaped(pot):
        return len(board(spread_of(Holding(RED), Holding(BLUE), pot=pot, full_pot=1000)).frame().pose.chips)

    assert [heaped(pot) for pot in (1000, 500, 1, 0)] == [46, 23, 1, 0]


def test_the_deck_is_as_thick_as_the_cards_left_and_goes_with_the_last(board):
    def thickness(cards):
        return [
            each.size[1]
            for each in pieces(board(spread_of(Holding(RED), Holding(BLUE), deck=cards)), models.cards)
        ]

    assert thickness(1056) > thickness(500) > thickness(12) > thickness(11) > thickness(0) == []


def test_bids_flip_together_the_winners_stands_out_and_a_star_is_spent(board, clock):
    down = spread_of(Holding(RED, has_bid=True), Holding(BLUE, has_bid=True))
    toy = board(down)
    turned = (
        Holding(RED, has_bid=True, bid=Bid.TWO),
        Holding(BLUE, has_star=False, has_bid=True, bid=Bid.STAR),
    )
    timing = Timing({Beat.FLIP: 0, Beat.SPOTLIGHT: 0.8}, length=1.4)
    toy.show(replace(down, seats=turned, bid_player=BLUE, bids_are_held_up=True), timing)
    tilts = []
    for _ in range(9):
        red, blue = pieces(toy, models.bid_chip)
        assert (red.tilt, red.size) == (blue.tilt, blue.size)
        assert [each.of[0] == models.SPENT for each in pieces(toy, models.star)] == [False, False]
        tilts.append(red.tilt)
        clock.now += 0.09
    assert (tilts[0], tilts[-1]) == (math.pi, pytest.approx(toy.camera.facing))
    clock.now += 2
    red, blue = pieces(toy, models.bid_chip)
    assert (blue.size[0] > 1.4 * red.size[0], len(pieces(toy, models.halo))) == (True, 1)
    assert [each.of[0] == models.SPENT for each in pieces(toy, models.star)] == [False, True]


def test_a_card_comes_face_down_from_the_deck_and_ends_facing_the_room(board, clock):
    empty = spread_of(Holding(RED), Holding(BLUE))
    toy = board(empty)
    toy.show(replace(empty, card=CardFace.CATEGORY), Timing({Beat.DEAL: 0}, length=0.8))
    first = toy.frame().pose.category_card
    clock.now += 1
    last = toy.frame().pose.category_card
    assert (first.shift[0], first.tilt, last.tilt) == (-layout.DECK_X, math.pi, toy.camera.facing)
    assert toy.camera.project(np.array(last.shift)) == pytest.approx((450, 190))


def test_at_the_end_the_stacks_are_counted_off_together_and_the_tallest_is_crowned(board, clock):
    playing = spread_of(Holding(RED, 9), Holding(BLUE, 4))
    toy, seats = board(playing), (Holding(RED, 9, is_crowned=True), Holding(BLUE, 4))
    toy.show(
        replace(playing, seats=seats, is_counted_off=True), Timing({Beat.COUNT: 0, Beat.WIN: 2}, length=5)
    )
    counts = []
    for _ in range(39):
        counts.append(tuple(toy.frame().pose.held.values()))
        assert not pieces(toy, models.crown)
        clock.now += 0.05
    assert list(dict.fromkeys(counts)) == [(count, min(count, 4)) for count in range(10)]
    clock.now += 5
    (crown,), red = pieces(toy, models.crown), toy.frame().pose.chips[:9]
    assert (np.ptp(red[:, 0]), red[0, 0]) == (0, crown.shift[0])
    assert crown.shift[1] > red[:, HEIGHT].max()


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("for_words", [False, True])
def test_each_place_and_the_deck_are_picked_where_they_are_seen(board, seats, for_words):
    colours = (RED, BLUE, YELLOW, GREEN)[:seats]
    toy = board(spread_of(*map(Holding, colours)))
    toy.make_room(for_words=for_words)
    toy.skip()
    for colour, bay in zip(colours, layout.bays(seats), strict=True):
        assert {toy.pick(toy.camera.project(each)) for each in (bay.bid, bay.plate, bay.score)} == {colour}
    deck, heap = np.array([-layout.DECK_X, 1, layout.DECK_Z]), np.array([0, 1, 0])
    assert [toy.pick(toy.camera.project(each)) for each in (deck, heap)] == [OnTable.DECK, None]
    assert toy.pick((450, 5)) is None


def test_a_change_of_speed_ends_whatever_is_playing(board, clock):
    toy = board(spread := spread_of(Holding(RED), Holding(BLUE)))
    for speed in (0.6, 0, 2):
        toy.show(spread, Timing(length=9))
        toy.clock.set_motion(speed)
        assert not toy.animating
    toy.show(spread, Timing(length=9))
    clock.now += 4
    assert toy.timeline.clip_seconds == pytest.approx(8)
