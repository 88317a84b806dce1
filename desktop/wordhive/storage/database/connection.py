"""Opening an SQLite file, and telling a bad file from a bad disk."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from wordhive.storage.files import partial_beside

SECONDS_TO_WAIT = 2
Statement = tuple[str, tuple[object, ...]]

# Garbled text fails as it is decoded, even inside an error's message, and a garbled length as
# memory is asked for.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)
_OF_THE_DISK = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
# The file is fine, but another window has put a new one in its place, or part of it is unreadable.
_OF_THE_FILE = (sqlite3.SQLITE_READONLY_DBMOVED, sqlite3.SQLITE_IOERR_READ)


class Damaged(sqlite3.DatabaseError):
    """What SQLite reads without complaint, and Wordhive never wrote."""


class Newer(sqlite3.DatabaseError):
    def __str__(self) -> str:
        return "it is from a newer Wordhive, so it is left untouched"


def may_be_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0)
    is_of_the_disk = code & 0xFF in _OF_THE_DISK and code not in _OF_THE_FILE
    return not (is_of_the_disk or isinstance(error, OSError | Newer))


def connect(path: Path | str = ":memory:") -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False
    )


def commit(database: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            database.execute(sql, values)


def copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """All or none. The source is free between steps, so a move never waits for the whole copy."""

    def give_up_if_locked(status: int, *_: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # Python would try for ever.
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = status
            raise error

    source.backup(target, pages=256, progress=give_up_if_locked)


def write_whole(source: sqlite3.Connection, path: Path, *, if_absent: bool = False) -> None:
    """The file appears complete or not at all, so an empty one is always damage."""
    with partial_beside(path) as partial:
        with closing(connect(partial)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            copy_pages(source, target)
        if not if_absent:
            partial.replace(path)
            return
        try:
            path.hardlink_to(partial)
        except (OSError, NotImplementedError):  # Another window was first, or there are no links.
            if not path.exists():
                partial.replace(path)
