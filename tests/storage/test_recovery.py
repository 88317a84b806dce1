import os
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import saves_of
from wordhive.storage.database import schema
from wordhive.storage.database.pages import PAGE
from wordhive.storage.settings import TAB, THEME
from wordhive.storage.store import FILE_NAME
from wordhive.storage.user_data import UserData
from wordhive.words.dictionary import Personal

MOVES = [("bee", f"game {n // 50}", "word", f"word-{n}") for n in range(5000)]


def save(data, moves):
    data.store.write(*(("INSERT INTO moves VALUES (?, ?, ?, ?)", move) for move in moves))


@pytest.fixture
def path(home):
    with UserData(pytest.fail) as data:
        data.settings.set(THEME, "dark")
        save(data, MOVES)
    return home / FILE_NAME


def restart():
    """The moves, and what the user is told."""
    notices = []
    with UserData(notices.append) as data:
        data.store.verify()
        return data.store.read("SELECT * FROM moves ORDER BY rowid"), " ".join(notices)


def overwrite(path, at, new):
    data = path.read_bytes()
    path.write_bytes(data[:at] + new + data[at + len(new) :])


def zero_pages_with(path, text, most=99):
    pages = list(range(0, path.stat().st_size, PAGE))
    data = path.read_bytes()
    for at in [at for at in pages if text in data[at : at + PAGE]][:most]:
        overwrite(path, at, bytes(PAGE))


def test_every_byte_of_the_header_and_some_of_the_schema(path):
    with UserData(pytest.fail) as data:
        data.store.write(("DELETE FROM moves WHERE rowid > 9", ()))
        data.store.read("VACUUM")
    sound = path.read_bytes()
    table = sound.index(b"CREATE TABLE moves")
    for at in {*range(108), *range(table - 30, table + 40, 3)} - {*range(61, 64)}:
        path.write_bytes(sound)
        overwrite(path, at, bytes([sound[at] ^ 0x80]))
        moves, told = restart()
        assert moves == MOVES[:9], at
        assert "not being saved" not in told, at


@pytest.mark.parametrize("version", [0, 1, 2])
def test_a_version_that_has_fallen(path, version):
    overwrite(path, 63, bytes([version]))
    moves, told = restart()
    assert (moves, told.endswith("Nothing was lost.")) == (MOVES, True)


@pytest.mark.parametrize("text", [b"SQLite format", b"wordword-2500"])
def test_one_lost_page_costs_nothing(path, text):
    zero_pages_with(path, text, most=1)
    moves, told = restart()
    assert moves == MOVES
    assert told.endswith("Recovered: 0 games and 5,000 moves. Nothing was lost.")
    assert restart() == (MOVES, "")


def test_when_both_twins_are_lost_the_rest_is_read_and_the_loss_counted(path):
    zero_pages_with(path, b"wordword-2500")
    moves, told = restart()
    assert 4900 < len(moves) < 5000
    assert moves == [move for move in MOVES if move in set(moves)]
    assert f"Lost: {5000 - len(moves)} moves." in told


def test_a_changed_letter_is_noticed_and_a_copy_settles_it(path, tmp_path):
    shutil.copy(path, tmp_path / "sound")
    overwrite(path, at := path.read_bytes().index(b"wordword-2500") + 4, b"c")
    assert "1 saved item may have been changed" in restart()[1]
    shutil.copy(tmp_path / "sound", path)
    restart()
    overwrite(path, at, b"c")
    moves, told = restart()
    assert (moves, told.endswith("Nothing was lost.")) == (MOVES, True)


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_an_empty_store_comes_back_from_the_newest_sound_copy(path, harm):
    restart()
    with UserData(pytest.fail) as data:
        save(data, MOVES[:1])
        data.store.keep_copy()
    zero_pages_with(max(path.parent.glob("copies/*")), b"wordword-2500")
    harm(path)
    moves, told = restart()
    assert moves == MOVES
    assert "empty or missing" in told
    assert "What was saved after" in told


def test_an_empty_store_with_no_copy_is_told_of(path):
    path.write_bytes(b"")
    assert "empty or missing. Recovered: 0 games and 0 moves." in restart()[1]


def test_the_copy_and_the_damaged_file_add_up(path):
    restart()
    with UserData(pytest.fail) as data:
        save(data, later := [("bee", "later", "word", "rain")])
    zero_pages_with(path, b"wordword-2500")
    assert restart()[0] == MOVES + later


def test_a_word_removed_since_the_copy_stays_removed(path, data):
    data.personal.add(Personal.HIDDEN, "train")
    data.store.verify()
    data.personal.remove("train")
    data.store.close()
    zero_pages_with(path, b"wordword-2500", most=1)
    data.store.verify()
    assert data.personal.words(Personal.HIDDEN) == []


def test_three_copies_are_kept_and_an_idle_start_pushes_none_out(path, data):
    for number in range(5):
        save(data, MOVES[:1])
        data.store.verify()
        data.store.verify()
        assert len(list(path.parent.glob("copies/*"))) == min(3, number + 1)


def test_a_window_that_was_open_through_a_recovery_saves_on(path, data, notices):
    assert data.settings.get(THEME) == "dark"
    zero_pages_with(path, b"wordword-2500", most=1)
    restart()
    save(data, MOVES[:1])
    moves, told = restart()
    assert (moves, notices) == (MOVES + MOVES[:1], [])
    assert bool(told) == (os.name == "nt")  # Where an open file is mended only once it is closed.


def test_a_damaged_store_of_the_first_release_is_migrated(home, data, notices):
    with zipfile.ZipFile(Path(__file__).with_name("saved-by-0.1.0.zip")) as archive:
        archive.extractall(home)
    with closing(sqlite3.connect(home / FILE_NAME)) as database, database:
        database.execute("INSERT OR REPLACE INTO settings VALUES ('tab', '2')")
    overwrite(home / FILE_NAME, (home / FILE_NAME).read_bytes().index(b"TABLE moves"), b"\xd4")
    assert saves_of(data, "bee").current().played == ("train", "airn")
    assert (data.settings.get(TAB), len(notices)) == ("bee", 1)
    assert schema.is_sound(home / FILE_NAME)


def test_damage_on_a_full_disk_is_left_in_place_and_mended_later(path, data, notices, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    zero_pages_with(path, b"SQLite format")
    damaged = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert data.settings.get(THEME) == "dark"
        save(data, MOVES[:1])
    assert "no space left" in notices[0]
    assert [file.read_bytes() for file in path.parent.iterdir()] == [damaged]
    data.store.close()
    assert restart() == (MOVES + MOVES[:1], "")


def test_a_rowid_that_has_become_zero_adds_no_move(path):
    twin_end = b"wordword-20"
    overwrite(path, path.read_bytes().index(twin_end + bytes([21])) + len(twin_end), b"\0")
    moves, told = restart()
    assert (moves, told.endswith("Nothing was lost.")) == (MOVES, True)
