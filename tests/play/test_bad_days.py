"""Files that are refused, withheld, newer or set aside."""

import errno
import json
import os
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QByteArray
from roundfour_gui.play.storage import kept_file
from roundfour_gui.play.storage.library import Library
from roundfour_gui.play.storage.saves import Autosave

from roundfour_gui.files import LARGEST_FILE, FileProblem, sweep_drafts
from roundfour_gui.household.decks import new_deck
from roundfour_gui.play.match.format import TOWER
from roundfour_gui.rules.problems import Problem
from roundfour_gui.trivia.dealing import Selection
from roundfour_gui.ui.kit.settings import Flag, Settings, Speed
from tests.formats import encode, save_as
from tests.household import NEARLY_WON, WON, Household, art_quiz
from tests.killer import contents
from tests.support import DATA, match_after, question

SAMPLES, DECK = DATA / "format-1", "decks/0123456789abcdef.json"
KEPT = {
    "tower.roundfour": lambda home: home.resumed["tower"],
    "records.json": lambda home: home.counts(),
    "trophies.json": lambda home: home.trophies.shelf.results,
    "progress.json": lambda home: home.library.progress.played,
    DECK: lambda home: home.library.own_decks,
    "settings.ini": lambda home: Settings(home.folder).speed is Speed.FAST,
}


def put(home, name, as_stem=None):
    path = home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(SAMPLES / name, path.with_stem((as_stem or "{}").format(path.stem)))


def change_everything(folder):
    home = Household(folder)
    home.tower.open(NEARLY_WON)
    home.tower.redo()
    home.library.deal(Selection())
    home.challenge.start("Us", date(2026, 1, 1), daily=True)
    home.challenge.give_up()
    Settings(folder).switch(Flag.MUTED, True)
    return home


def test_a_brief_refusal_to_replace_is_waited_out(home, monkeypatch):
    real, refusals = os.replace, [PermissionError(errno.EACCES, "in use")] * 2

    def scanned(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, "replace", scanned)
    Autosave(home, TOWER).store(WON)
    assert Autosave(home, TOWER).resume() == (WON, [])


@pytest.mark.parametrize("name", KEPT)
def test_a_file_that_is_withheld_once_is_untouched_and_read_next_time(home, monkeypatch, name):
    path, real = put(home, name), Path.read_bytes

    def withheld(each):
        if each == path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(each)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", withheld)
        assert not KEPT[name](Household(home))
        change_everything(home)
    assert path.read_bytes() == (SAMPLES / name).read_bytes()
    assert KEPT[name](Household(home))


def test_a_withheld_game_is_not_written_over_even_once_it_can_be_read(home, monkeypatch):
    path = put(home, "tower.roundfour")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", lambda _path: os.read(-1, 0))
        household = Household(home)
    household.tower.open(WON)
    assert "must not be written over" in str(household.savers["tower"].problem)
    path.rename(home / "moved away.roundfour")
    household.savers["tower"].retry()
    assert Household(home).resumed["tower"] == WON


@pytest.mark.parametrize(
    "name", [*list(KEPT)[:-1], "tower-backup.roundfour", "tower-replaced.roundfour", "records-backup.json"]
)
def test_a_newer_file_stays_where_it_is(home, name):
    shutil.copytree(SAMPLES, home)
    (home / name).write_text('{"format": 2}')
    assert change_everything(home).library.decks
    assert (home / name).read_text() == '{"format": 2}'


def test_a_newer_deck_cannot_be_changed_or_removed_through_its_backup(home):
    put(home, DECK, "{}-backup")
    (home / DECK).write_text('{"format": 2}')
    before, library = contents(home), Library(home)
    for change in (library.store, library.remove):
        with pytest.raises(Problem, match="newer"):
            change(library.own_decks[0])
    assert contents(home) == before


@pytest.mark.parametrize("stem", ["{}-unreadable-1", "{}-backup-unreadable-2"])
@pytest.mark.parametrize("name", KEPT)
def test_what_the_last_release_set_aside_comes_back_whole(home, tmp_path, name, stem):
    put(tmp_path, name)
    put(home, name, stem)
    for _launch in range(2):
        assert KEPT[name](Household(home)) == KEPT[name](Household(tmp_path))


def test_a_file_set_aside_takes_over_from_the_backup_that_stood_in_for_it(home):
    os.utime(put(home, "tower.roundfour", "{}-backup"), (0, 0))
    (home / "tower-unreadable-1.roundfour").write_bytes(encode(WON))
    assert Household(home).resumed["tower"] == WON


def test_what_comes_back_joins_what_has_been_kept_since_and_only_once(home):
    since = change_everything(home)
    since.library.store(replace(new_deck("Since", (question(7),)), id=Path(DECK).stem))
    for name in KEPT:
        put(home, name, "{}-unreadable-1")
        put(home, name, "{}-backup-unreadable-1")
    for _launch in range(2):
        now, settings = Household(home), Settings(home)
        assert now.counts() == {"zoë": (5, 3, 12, 9), "Ann": (1, 1, 0, 0), "Bo": (2, 0, 0, 0)}
        assert now.trophies.shelf.finishes == {"wood"}
        assert now.trophies.shelf.results[-1] == since.trophies.shelf.results[-1]
        earlier = json.loads((SAMPLES / "progress.json").read_bytes())["played"]
        assert now.library.progress.played == (*earlier, *since.library.progress.played)
        assert len(now.library.own_decks) == 2
        assert (settings.speed, settings.is_on(Flag.MUTED), now.resumed["tower"]) == (Speed.FAST, True, WON)
    assert (home / "tower-recovered-1.roundfour").read_bytes() == (SAMPLES / "tower.roundfour").read_bytes()


def test_records_that_went_on_from_their_backup_are_not_doubled(home):
    put(home, "records.json")
    put(home, "records.json", "{}-unreadable-1")
    assert Household(home).counts()["zoë"] == (5, 3, 12, 9)
    assert not list(home.glob("*unreadable*"))


def test_a_game_too_large_to_pass_round_still_resumes(home, tmp_path):
    quiz = art_quiz()
    wordy = replace(quiz.card.deal.question, text="Why?" * (LARGEST_FILE // 4))
    quiz = replace(quiz, card=replace(quiz.card, deal=replace(quiz.card.deal, question=wordy)))
    Household(home).savers["four-real"].save(quiz)
    assert Household(home).resumed["four-real"] == quiz
    with pytest.raises(FileProblem, match="5 MB"):
        save_as(tmp_path / "game.roundfour", quiz)


def test_nothing_is_written_that_could_not_be_read_again(home, monkeypatch):
    autosave = Autosave(home, TOWER)
    autosave.store(match_after())
    monkeypatch.setattr(kept_file, "LARGEST_KEPT_FILE", autosave.path.stat().st_size)
    with pytest.raises(FileProblem, match="larger"):
        autosave.store(WON)
    assert autosave.resume() == (match_after(), [])


def test_the_last_releases_drafts_are_swept_from_every_folder(home):
    for folder in (home / ".saving-a", home / "decks" / ".saving-b"):
        folder.mkdir(parents=True)
        (folder / "draft").touch()
    sweep_drafts(home)
    assert list(home.rglob("*")) == [home / "decks"]


def test_saving_makes_no_use_of_tempfile(home, monkeypatch):
    monkeypatch.delattr("tempfile._get_candidate_names")
    change_everything(home)
    assert Household(home).resumed["tower"] == WON


def test_settings_need_no_room_in_the_temporary_folder(home, monkeypatch):
    put(home, "settings.ini")
    real = Path.write_bytes
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", lambda path, data: real(path, data) if home in path.parents else 0)
        settings = Settings(home)
    settings.switch(Flag.MUTED, True)
    settings.switch(Flag.FLAT_BOARD, True)
    assert (Settings(home).speed, Settings(home).is_on(Flag.MUTED)) == (Speed.FAST, True)


def test_settings_of_every_kind_come_back(home):
    settings, values = Settings(home), {"a/text": '@é, "x"\n', "a/bytes": QByteArray(bytes(range(256)))}
    for key, value in values.items():
        settings.write(key, value)
    assert {key: Settings(home).stored(key) for key in values} == values
