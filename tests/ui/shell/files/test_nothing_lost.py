import os
from pathlib import Path

import pytest

from roundfour_gui.play.games import Game
from roundfour_gui.scene.palette import Finish
from roundfour_gui.ui.kit.settings import Flag, Settings
from roundfour_gui.ui.self_test.robot import wait_until
from tests.monkey import Monkey
from tests.support import DATA, message


def test_a_short_visit_from_the_monkey(launch, clock):
    monkey = Monkey(launch(size=(900, 600)), clock, seed=1)
    monkey.run(600)
    assert set(monkey.steps_taken) == set(Game)


@pytest.mark.parametrize("error", [28, 30], ids=["full disk", "read-only"])
def test_a_disk_that_refuses_is_marked_and_play_goes_on_in_every_game(window, clock, monkeypatch, error):
    def refuse(*_arguments, **_options):
        raise OSError(error, os.strerror(error))

    monkey = Monkey(window, clock, seed=2)
    monkeypatch.setattr(Path, "mkdir", refuse)
    for game in Game:
        monkey.go_on(game)
    window.unsaved.retry()
    assert window.unsaved.isVisible()
    assert os.strerror(error).lower() in window.unsaved.reason.text()


@pytest.mark.parametrize("damage", [b"", b"\0" * 200, b"[view]\nspeed=fa\xff\0\0\nnot a setting"])
def test_damaged_settings_are_set_aside_and_the_backup_is_used(launch, home, damage):
    settings = Settings(home)
    settings.finish = Finish.WOOD
    settings.switch(Flag.TIPS_DISMISSED, True)
    (home / "settings.ini").write_bytes(damage)
    window = launch()
    wait_until(lambda: message(window), "the notice")
    assert message(window).heading.text() == "Your settings could not be read"
    assert (window.pane.board.finish, (home / "settings-unreadable-1.ini").read_bytes()) == (
        Finish.WOOD,
        damage,
    )


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("stack.roundfour", Game.STACK),
        ("showdown.roundfour", Game.SHOWDOWN),
        ("challenge.roundfour", Game.CHALLENGE),
        ("trophies.json", Game.CHALLENGE),
    ],
)
def test_any_damaged_file_is_set_aside_and_its_backup_is_used(launch, home, name, game):
    home.mkdir()
    whole, path = (DATA / "format-1" / name).read_bytes(), home / name
    path.write_bytes(whole[:50])
    path.with_stem(f"{path.stem}-backup").write_bytes(whole)
    window = launch()
    window.split.go_to(game)
    if name == "trophies.json":
        window.common.trophies.trigger()
    wait_until(lambda: message(window), "the notice")
    assert path.with_stem(f"{path.stem}-unreadable-1").read_bytes() == whole[:50]
    assert (
        window.room(game).saved_game.in_progress
        if name != "trophies.json"
        else window.challenge.session.trophies.shelf.trophies
    )
