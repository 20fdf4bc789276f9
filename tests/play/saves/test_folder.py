"""Each claim opens the lock afresh, so a second one here stands for a second program."""

import errno
import os

import pytest

from roundfour_gui.play.saves import folder
from roundfour_gui.play.saves.folder import claim


@pytest.fixture(autouse=True)
def stand_ins(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr("platformdirs.user_runtime_path", lambda *_, **__: tmp_path / "runtime")


@pytest.mark.parametrize("on_the_network", [(), ("ours", "theirs"), ("ours", "theirs", "cache")], ids=str)
def test_a_folder_has_one_writer_even_if_it_cannot_be_locked(tmp_path, monkeypatch, on_the_network):
    real = folder._lock

    def lock(descriptor):
        unlockable = (path for name in on_the_network for path in tmp_path.glob(f"{name}/lock*"))
        if any(os.path.samestat(os.fstat(descriptor), path.stat()) for path in unlockable):
            raise OSError(errno.ENOLCK, "No locks available")
        real(descriptor)

    monkeypatch.setattr(folder, "_lock", lock)
    assert [claim(tmp_path / name) for name in ("ours", "ours", "theirs")] == [True, False, True]


def test_a_folder_that_cannot_even_be_made_keeps_nobody_from_playing(tmp_path):
    (tmp_path / "file").touch()
    assert [claim(tmp_path / "file" / "home") for _ in range(2)] == [True, False]
