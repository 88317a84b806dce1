import json
import sqlite3
import zipfile
from datetime import date
from pathlib import Path

import pytest

from tests.helpers import matches, saves_of
from wordhive.games.bee.board import Board
from wordhive.games.bee.game import Action
from wordhive.games.rules import Move
from wordhive.storage.backup import back_up
from wordhive.storage.restoring import restore
from wordhive.storage.settings import SOLVER_DICTIONARIES, THEME
from wordhive.storage.user_data import UserData
from wordhive.words.dictionary import Personal
from wordhive.words.errors import WordhiveError

FIRST_RELEASE = Path(__file__).with_name("saved-by-0.1.0.zip")


@pytest.fixture
def backup(data, add_list, tmp_path):
    """Of the list Saved and the dark theme. What is in use then changes to Kept and light."""
    listing = add_list("cat\n", SOLVER_DICTIONARIES, "Saved")
    data.settings.set(THEME, "dark")
    assert back_up(data, tmp_path / "all.zip") == []
    data.remove_list(listing)
    add_list("dog\n", SOLVER_DICTIONARIES, "Kept")
    data.settings.set(THEME, "light")
    return tmp_path / "all.zip"


def state():
    with UserData(pytest.fail) as data:
        words = matches(data.opener.open(data.chosen(SOLVER_DICTIONARIES)), "*")
        return data.settings.get(THEME), [x.title for x in data.added_lists.listings()], words


def refusal(data, source):
    def files():
        return {path: path.read_bytes() for path in data.folder.rglob("*") if path.is_file()}

    before = files()
    with pytest.raises(WordhiveError, match=r"^Nothing was restored\. ") as raised:
        restore(data, source)
    assert files() == before
    return str(raised.value)


def repacked(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            if member := change(name, old.read(name)):
                new.writestr(*member)
    return target


def test_one_file_restores_everything_and_can_be_taken_back(data, backup):
    data.personal.add(Personal.MINE, "zhotz")
    earlier = restore(data, backup)
    assert state() == ("dark", ["Saved"], ["cat"])
    assert sorted(path.name for path in data.folder.glob("lists*")) == ["lists"]
    restore(data, earlier)
    assert state() == ("light", ["Kept"], ["dog", "zhotz"])


def test_one_that_was_zipped_again_in_a_folder(data, backup, tmp_path):
    restore(data, repacked(backup, tmp_path / "again.zip", lambda name, x: (f"all/{name}", x)))
    assert state() == ("dark", ["Saved"], ["cat"])


def test_what_is_no_backup(data, backup, tmp_path):
    (tmp_path / "text.zip").write_text("hello")
    with zipfile.ZipFile(tmp_path / "junk.zip", "w") as archive:
        archive.writestr("wordhive.sqlite3", "junk" * 999)
    for name in ("text.zip", "junk.zip", "missing.zip"):
        assert name in refusal(data, tmp_path / name)


@pytest.mark.parametrize("is_old", [False, True])
def test_no_wrong_byte_in_the_directory_loses_a_list(data, backup, tmp_path, is_old):
    sound = (FIRST_RELEASE if is_old else backup).read_bytes()
    entry = sound.index(b"PK\1\2")
    name = sound.index(b"lists/list-", entry)
    for at in (entry + 32, name, name + 12, len(sound) - 12):
        (tmp_path / "bad.zip").write_bytes(sound[:at] + bytes([sound[at] ^ 0x41]) + sound[at + 1 :])
        assert "damaged" in refusal(data, tmp_path / "bad.zip")


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("lacking", [".json", ".tsv.gz", "lists/"])
def test_one_that_lacks_part_of_a_list(data, backup, tmp_path, is_old, lacking):
    source = FIRST_RELEASE if is_old else backup
    bad = repacked(source, tmp_path / "bad.zip", lambda name, x: lacking not in name and (name, x))
    assert "is damaged" in refusal(data, bad)


def test_one_from_a_newer_wordhive(data, backup, tmp_path):
    def newer(name, content):
        is_versioned = name.endswith(".json")
        return name, json.dumps(json.loads(content) | {"version": 99}) if is_versioned else content

    for source in (backup, FIRST_RELEASE):
        assert "newer Wordhive" in refusal(data, repacked(source, tmp_path / "new.zip", newer))


def test_a_newer_list_outlasts_a_restore(data, backup):
    (path,) = data.added_lists.folder.glob("*.json")
    path.write_text(newer := json.dumps({"version": 99}))
    restore(data, backup)
    assert (path.read_text(), len(list(path.parent.iterdir()))) == (newer, 4)


def test_a_backup_says_which_lists_were_already_damaged(data, backup):
    next(data.added_lists.folder.glob("*.gz")).write_bytes(b"")
    assert back_up(data, backup) == ["Kept"]


def test_a_disk_that_fills_as_the_store_is_written(data, backup, monkeypatch):
    def full(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    monkeypatch.setattr("wordhive.storage.store.copy_pages", full)
    assert "disk is full" in refusal(data, backup)
    assert state() == ("light", ["Kept"], ["dog"])


def test_lists_that_cannot_be_moved_into_place_are_used_where_they_are(data, backup, monkeypatch):
    def in_use(*_):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", in_use)
        earlier = restore(data, backup)
    assert state() == ("dark", ["Saved"], ["cat"])
    restore(data, earlier)
    assert state() == ("light", ["Kept"], ["dog"])


def test_a_move_in_a_second_window_brings_its_game_back(data, backup):
    saves = saves_of(data, "bee")
    game = saves.begin(Board("rtinavm", ["rain", "train"], []), date(2026, 3, 8))
    game = saves.play(game, Move(Action.WORD, "rain"))
    with UserData(pytest.fail) as other:
        restore(other, backup)
    saves.play(game, Move(Action.WORD, "train"))
    with UserData(pytest.fail) as restarted:
        assert saves_of(restarted, "bee").current().played == ("rain", "train")
