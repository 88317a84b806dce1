"""The store's tables."""

import sqlite3
from contextlib import closing
from pathlib import Path

from wordhive.storage.migrations import MIGRATIONS

VERSION = len(MIGRATIONS)
TABLES = ("settings", "personal_words", "games", "moves")


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection, lists: Path | None = None) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        # Read under the lock: a second window may have just done the same.
        for migration in MIGRATIONS[version_of(database) :]:
            migration(database, lists)
        database.execute(f"PRAGMA user_version = {VERSION}")


def insertion(table: str, row: tuple[object, ...]) -> str:
    return f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})"


def is_intact(database: sqlite3.Connection) -> bool:
    """Whether every table has the columns it should."""

    def columns(of: sqlite3.Connection) -> list[object]:
        return [of.execute(f"PRAGMA table_info({table})").fetchall() for table in TABLES]

    with closing(sqlite3.connect(":memory:", isolation_level=None)) as new:
        migrate(new)
        return columns(database) == columns(new)


def copy_readable_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> bool:
    """Saves each table up to its first damaged page. True if that was all of them."""
    is_whole = True
    with target:
        target.execute("BEGIN")
        for table in TABLES:
            try:
                # Without this, SQLite reads nothing of a file that has been cut short.
                source.execute("PRAGMA writable_schema = ON")
                for row in source.execute(f"SELECT * FROM {table} ORDER BY rowid"):
                    target.execute(insertion(table, row), row)
            except (sqlite3.DatabaseError, UnicodeError) as error:
                is_whole = False
                if "locked" in str(error):  # Each further table would wait as long again.
                    break
    return is_whole
