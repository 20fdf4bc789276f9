"""Reduced motion, and the sounds."""

from roundfour_gui.play.games import Game
from roundfour_gui.scene.cues import Sound
from roundfour_gui.ui.self_test.robot import wait_until
from tests.cards import bid, start_clock
from tests.support import RED_WINS, match_after, quiz_of
from tests.ui.playing import set_out


def test_reduced_motion_has_no_confetti_no_dump_and_no_camera_moves(window, robot, clock):
    window.preferences.reduced_motion.trigger()
    robot.play(RED_WINS)
    stage = window.pane.stage
    assert stage.animating
    clock.now += 1
    assert not stage.animating
    robot.slide_lever()
    window.pane.commands.top_view.trigger()
    assert not stage.animating


def test_a_desktop_that_reduces_motion_is_followed_until_the_player_chooses(launch, monkeypatch):
    monkeypatch.setattr("roundfour_gui.ui.shell.preferences.desktop_reduces_motion", lambda: True)
    window = launch()
    assert window.pane.stage.clock.reduced
    window.preferences.reduced_motion.trigger()
    assert not launch().pane.stage.clock.reduced


def test_what_is_heard(window, robot, clock, monkeypatch):
    sounds = []
    monkeypatch.setattr(
        window.speaker, "play", lambda _channel, cues: sounds.extend(cue.sound for cue in cues)
    )

    def heard_since():
        found, sounds[:] = set(sounds), []
        return found

    robot.play("D8 D+")
    assert heard_since() == {Sound.DROP, Sound.RATCHET, Sound.SINK}
    set_out(window.tower.session, match_after(RED_WINS).rewound(6))
    robot.play("D9")
    assert Sound.WIN in heard_since()
    clock.now += 10
    wait_until(lambda: window.pane.dumps.is_ready, "the simulation")
    robot.slide_lever()
    assert Sound.THUD in heard_since()
    robot.click_on(window.tabs[Game.FOUR_REAL])
    session = window.four_real.session
    session.begin(quiz_of())
    bid(window.four_real.session, 1, 2)
    assert Sound.FLIP in heard_since()
    start_clock(session)
    for _ in range(60):
        clock.now += 0.5
        session.advance(clock.now)
    assert sounds.count(Sound.TICK) == 5
    window.preferences.muted.trigger()
    assert window.speaker.volume == 0
