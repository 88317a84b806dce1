"""The store's tables, and whether a file still has them whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from wordhive.storage.database.connection import (
    FAILURES,
    Damaged,
    Newer,
    connect,
    may_be_damage,
)
from wordhive.storage.database.migrations import MIGRATIONS

VERSION = len(MIGRATIONS)
TABLES = ("settings", "personal_words", "games", "moves")

# By offset: the magic, the journal and payload settings, the schema format, no auto-vacuum, UTF-8.
# SQLite takes a change to most of these for a feature that it lacks, not for damage.
_HEADER: dict[int, bytes | tuple[bytes, ...]] = {
    0: b"SQLite format 3\0",
    18: (b"\1\1\0\x40\x20\x20", b"\2\2\0\x40\x20\x20"),
    44: b"\0\0\0\4",
    52: b"\0\0\0\0\0\0\0\1",
    64: b"\0\0\0\0",
}


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection, lists: Path | None = None, to: int | None = None) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        # Read under the lock: a second window may have just done the same.
        for migration in MIGRATIONS[version_of(database) : to]:
            migration(database, lists)
        database.execute(f"PRAGMA user_version = {to or VERSION}")


def new_database(version: int | None = None) -> sqlite3.Connection:
    """Empty, and in memory."""
    database = connect()
    migrate(database, to=version)
    return database


def open_checked(path: Path) -> sqlite3.Connection:
    """A store of any version up to this one, whose header and tables are that version's."""
    with path.open("rb") as file:
        header = file.read(100)
    database = connect(path)
    try:
        with database:
            database.execute("BEGIN")  # No other window may migrate it between these reads.
            if (version := version_of(database)) > VERSION:
                raise Newer
            is_ours = all(header.startswith(fixed, at) for at, fixed in _HEADER.items())
            if not (version > 0 and is_ours and _has_tables_of(version, database)):
                raise Damaged
    except BaseException:
        database.close()
        raise
    return database


def is_sound(path: Path) -> bool:
    """Reads all of it. Every row must be text, and the same as its twin."""
    try:
        with closing(open_checked(path)) as database:
            return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)] and all(
                isinstance(value, str)
                for table in TABLES
                for row in database.execute(f"SELECT * FROM {table} NOT INDEXED")
                for value in row
            )
    except FileNotFoundError:
        return False
    except FAILURES as error:
        if may_be_damage(error):
            return False
        raise


def _has_tables_of(version: int, database: sqlite3.Connection) -> bool:
    def definitions(of: sqlite3.Connection) -> dict[object, object]:
        rows = of.execute("SELECT name, type, tbl_name, sql FROM sqlite_master")
        return {name: (kind, table, str(sql).split()) for name, kind, table, sql in rows}

    with closing(new_database(version)) as then, closing(new_database()) as now:
        expected, found = definitions(then), definitions(database)
        # What a later version adds must be absent, or it is the version that is wrong.
        return all(found.get(name) == expected.get(name) for name in expected | definitions(now))
