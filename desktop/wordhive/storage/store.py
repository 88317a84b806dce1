"""The one SQLite file, and what happens when it cannot be used."""

import sqlite3
import time
import weakref
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from wordhive.storage import schema
from wordhive.storage.files import LISTS
from wordhive.words.errors import WordhiveError, cause_of

FILE_NAME = "wordhive.sqlite3"
_SECONDS_TO_WAIT = 2
_SECONDS_BETWEEN_TRIES = 5

T = TypeVar("T")
Statement = tuple[str, tuple[object, ...]]


class _Damaged(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Store:
    """Reads and writes never fail. When the disk does, a copy in memory stands in for it, the
    user is told, and later use tries to bring the file up to date."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.path = folder / FILE_NAME
        self.notify = notify
        self._lock = RLock()
        self._disk: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._unsaved: list[Statement] = []
        self._off_limits = self._stand_in_is_whole = False
        self._next_try = 0.0

    def read(self, sql: str, *values: object) -> list[Any]:
        with self._lock:
            if not (self._stand_in or self._disk or _exists(self.path)):
                return []
            if time.monotonic() > self._next_try:
                self._catch_up()
            return self._run(lambda database: database.execute(sql, values).fetchall())

    def write(self, *statements: Statement) -> None:
        """Committed, all or none, by the time it returns."""
        with self._lock:
            was_saving = self.is_saving
            self._run(lambda database: _commit(database, list(statements)))
            if self._stand_in:
                self._unsaved += statements
            if not was_saving:
                self._catch_up()

    def verify(self) -> None:
        """Looks for damage now, rather than in the middle of a game."""

        def check(database: sqlite3.Connection) -> None:
            if database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise _Damaged

        with self._lock:
            if _exists(self.path):
                self._run(check)

    def copy_to(self, path: Path) -> None:
        with self._lock, closing(sqlite3.connect(path)) as copy:
            self._catch_up()
            self._run(lambda database: database.execute("SELECT 1 FROM settings").fetchall())
            if self._stand_in and not self._stand_in_is_whole:
                raise WordhiveError(
                    f"{self.path} cannot be read, so a backup would lack your games."
                )
            self._run(lambda database: database.backup(copy))

    @property
    def is_saving(self) -> bool:
        return self._stand_in is None

    def close(self) -> None:
        with self._lock:
            self._catch_up()
            for database in filter(None, (self._disk, self._stand_in)):
                database.close()
            self._disk = self._stand_in = None

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if not self._stand_in:
            try:
                try:
                    return work(self._open())
                except sqlite3.DatabaseError as error:
                    if not _is_damage(error):
                        raise
                    self._set_aside()
                    return work(self._open())
            except (sqlite3.DatabaseError, OSError) as error:
                self._stand_in = self._make_stand_in(error)
        return work(self._stand_in)

    def _open(self) -> sqlite3.Connection:
        if self._disk is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            database = _connect(self.path)
            try:
                self._bring_up_to_date(database)
            except BaseException:
                database.close()
                raise
            self._disk = database
            weakref.finalize(self, database.close)  # A late read may open it again after `close`.
        return self._disk

    def _bring_up_to_date(self, database: sqlite3.Connection) -> None:
        version = schema.version_of(database)
        if version > schema.VERSION:
            self._off_limits = True
            raise sqlite3.DatabaseError("it is from a newer Wordhive, so it is left untouched")
        if version < schema.VERSION:
            if version > 0:
                with closing(sqlite3.connect(f"{self.path}.version-{version}")) as copy:
                    database.backup(copy)
            schema.migrate(database, self.path.with_name(LISTS))
        if not schema.is_intact(database):
            raise _Damaged

    def _set_aside(self) -> None:
        if self._disk:
            self._disk.close()
            self._disk = None
        kept = self.path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{FILE_NAME}")
        while kept.exists():
            kept = kept.with_name(f"{kept.stem}-again{kept.suffix}")
        self.path.rename(kept)
        with closing(_connect(kept)) as damaged:
            schema.copy_readable_rows(damaged, self._open())
        self.notify(
            "The file with your saved games was damaged. What could be read has been kept, "
            f"and the file itself is set aside as {kept}."
        )

    def _make_stand_in(self, error: Exception) -> sqlite3.Connection:
        stand_in = _connect(":memory:")
        schema.migrate(stand_in)
        self._stand_in_is_whole = not _exists(self.path)
        if _exists(self.path) and not self._off_limits:
            with suppress(sqlite3.DatabaseError), closing(_connect(self.path)) as disk:
                self._stand_in_is_whole = schema.copy_readable_rows(disk, stand_in)
        cause = cause_of(error) if isinstance(error, OSError) else str(error)
        self.notify(f"Progress is not being saved to {self.path}: {cause}. You can play on.")
        return stand_in

    def _catch_up(self) -> None:
        if self._stand_in and not self._off_limits:
            self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
            with suppress(sqlite3.DatabaseError, OSError):
                if self._disk:  # Opened read-only, perhaps.
                    self._disk.close()
                    self._disk = None
                _commit(self._open(), self._unsaved)
                self._stand_in.close()
                self._stand_in, self._unsaved = None, []
                self.notify("Progress is being saved again, and nothing was lost.")


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=_SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False
    )


def _commit(database: sqlite3.Connection, statements: list[Statement]) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            database.execute(sql, values)


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "UTF-8" in str(error)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return True  # Opening it will name the cause.
