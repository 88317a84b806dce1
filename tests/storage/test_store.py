import sqlite3
from contextlib import closing
from datetime import date

import pytest

from tests.helpers import saves_of
from wordhive.games.bee.board import Board
from wordhive.games.bee.game import Action
from wordhive.games.rules import Move
from wordhive.games.setting import Setting
from wordhive.storage import store
from wordhive.storage.backup import back_up
from wordhive.storage.database import connection, schema
from wordhive.storage.settings import TEXT_PERCENT, THEME
from wordhive.storage.store import FILE_NAME
from wordhive.storage.user_data import UserData
from wordhive.words.errors import WordhiveError

BOARD = Board("rtinavm", ["rain", "train", "varmint"], [])
TODAY = date(2026, 3, 8)


def play(data, *words):
    progress = saves_of(data, "bee")
    game = progress.begin(BOARD, TODAY)
    for word in words:
        game = progress.play(game, Move(Action.WORD, word))
    return game


def on_restart(*words):
    notices = []
    with UserData(notices.append) as data:
        data.store.verify()
        return play(data, *words).played, notices


def run_sql(home, sql):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as database:
        database.execute(sql)


def test_reading_makes_no_files(data, home):
    assert data.settings.get(THEME) == "system"
    assert not home.exists()


def test_two_windows_keep_both_words(data):
    progress = saves_of(data, "bee")
    first = progress.begin(BOARD, TODAY)
    on_restart("train")
    assert progress.play(first, Move(Action.WORD, "rain")).played == ("train", "rain")
    assert on_restart("train") == (("train", "rain"), [])


def test_a_saved_board_keeps_its_own_answers(data):
    play(data, "train")
    game = saves_of(data, "bee").begin(BOARD._replace(words=["rant"]), TODAY)
    assert (game.puzzle, game.score) == (BOARD, 5)


def test_text_stays_text(data):
    hostile = Setting("'; DROP TABLE moves; --", "")
    data.settings.set(hostile, "'); --")
    assert data.settings.get(hostile) == "'); --"
    assert play(data, "rain").score == 1


def test_a_setting_of_the_wrong_type_gives_way_to_the_default(data):
    data.settings.set(TEXT_PERCENT, "huge")
    assert data.settings.get(TEXT_PERCENT) == 100


def test_a_file_that_is_no_database_is_set_aside(home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"not a database" * 99)
    played, (notice,) = on_restart("rain")
    (kept,) = home.glob("damaged-*")
    assert (played, kept.read_bytes()) == (("rain",), b"not a database" * 99)
    assert str(kept) in notice
    assert on_restart() == (("rain",), [])


def test_what_can_be_read_of_a_damaged_store_is_kept(home):
    on_restart("rain", "train")
    damaged = bytearray((home / FILE_NAME).read_bytes())
    damaged[4096:8192] = b"\xff" * 4096  # The settings table.
    (home / FILE_NAME).write_bytes(damaged)
    played, (notice,) = on_restart()
    assert played == ("rain", "train")
    assert "damaged" in notice
    assert next(home.glob("damaged-*")).read_bytes() == damaged


@pytest.mark.parametrize(
    "puzzle", ["{", "[]", '{"letters": 7}', '{"letters":"ab","words":[],"bonus":[]}']
)
def test_an_unreadable_game_is_kept_and_begun_anew(home, data, puzzle):
    on_restart("train")
    run_sql(home, f"UPDATE games SET puzzle = '{puzzle}'")
    assert saves_of(data, "bee").records() == []
    assert play(data).score == 5
    assert data.store.read("SELECT puzzle FROM games WHERE kind = 'damaged bee'") == [(puzzle,)]


def test_a_newer_store_is_left_untouched(home):
    on_restart("rain")
    run_sql(home, "PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    played, (notice,) = on_restart("train")
    assert played == ("train",)
    assert "newer Wordhive" in notice
    assert [path.read_bytes() for path in home.iterdir()] == [before]


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = 1", "readonly"), ("max_page_count = 1", "full")]
)
def test_play_goes_on_when_the_disk_fails_and_is_saved_when_it_mends(
    data, notices, monkeypatch, pragma, cause
):
    play(data, "rain")
    data.store.close()
    connect = sqlite3.connect

    def failing(path, **options):
        database = connect(path, **options)
        if path != ":memory:":
            database.execute(f"PRAGMA {pragma}")
        return database

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", failing)
        data.settings.set(Setting("ballast", ""), "x" * 20_000)
        assert play(data, "train").played == ("rain", "train")
    assert len(notices) == 1
    assert cause in notices[0]
    play(data, "varmint")
    assert "being saved again" in notices[1]
    assert on_restart() == (("rain", "train", "varmint"), [])


def test_a_folder_that_cannot_be_made(home):
    home.write_text("in the way")
    played, (notice,) = on_restart("rain")
    assert played == ("rain",)
    assert "not being saved" in notice


def test_a_migration_runs_once_and_after_a_copy(home, monkeypatch):
    on_restart("rain")
    later = [*schema.MIGRATIONS, lambda database, _: database.execute("CREATE TABLE later (x)")]
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    monkeypatch.setattr(schema, "VERSION", len(later))
    assert on_restart() == on_restart() == (("rain",), [])
    with closing(
        sqlite3.connect(home / f"{FILE_NAME}.version-{len(schema.MIGRATIONS) - 1}")
    ) as copy:
        assert copy.execute("SELECT value FROM moves").fetchall() == [("rain",)]


def test_most_of_a_store_that_was_cut_short_is_kept(home, data):
    play(data, "rain")
    data.settings.set(Setting("ballast", ""), "x" * 20_000)
    data.store.close()
    (home / FILE_NAME).write_bytes((home / FILE_NAME).read_bytes()[:-4096])
    played, (notice,) = on_restart()
    assert (played, "damaged" in notice) == (("rain",), True)


def test_a_garbled_table_is_damage_too(home):
    on_restart("rain")
    run_sql(home, "ALTER TABLE moves RENAME action TO actiom")
    played, (notice,) = on_restart()
    assert (played, "set aside" in notice) == (("rain",), True)


def test_a_lock_hides_games_only_while_it_lasts_and_spoils_no_backup(
    home, data, tmp_path, monkeypatch
):
    on_restart("rain")
    monkeypatch.setattr(store, "_SECONDS_BETWEEN_TRIES", -1)
    monkeypatch.setattr(connection, "SECONDS_TO_WAIT", 0.01)
    progress = saves_of(data, "bee")
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert progress.records() == []
        with pytest.raises(WordhiveError, match="would lack your games"):
            back_up(data, tmp_path / "all.zip")
    assert not (tmp_path / "all.zip").exists()
    assert progress.current().played == ("rain",)
