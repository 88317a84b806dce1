"""The one SQLite file, and what happens when it cannot be used."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock, RLock
from typing import Any, TypeVar

from wordhive.storage.database import schema
from wordhive.storage.database.connection import (
    FAILURES,
    Damaged,
    Newer,
    Statement,
    commit,
    copy_pages,
    write_whole,
)
from wordhive.storage.database.store_file import StoreFile
from wordhive.words.errors import WordhiveError, cause_of

FILE_NAME = "wordhive.sqlite3"
_SECONDS_BETWEEN_TRIES = 5

T = TypeVar("T")


class Store:
    """Reads and writes never fail. When the disk does, a copy in memory stands in for it, the
    user is told, and later use tries to bring the file up to date."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.path = folder / FILE_NAME
        self.notify = notify
        self._file = StoreFile(self.path, notify)
        self._lock = RLock()
        self._copying = Lock()
        self._stand_in: sqlite3.Connection | None = None
        self._unsaved: list[Statement] = []
        self._off_limits = self._stand_in_is_whole = False
        self._next_try = 0.0

    def read(self, sql: str, *values: object, numbers: int = 0) -> list[Any]:
        """The first few columns may be `numbers`. The rest are text."""

        def fetch(database: sqlite3.Connection) -> list[Any]:
            rows = database.execute(sql, values).fetchall()
            if not all(isinstance(value, str) for row in rows for value in row[numbers:]):
                raise Damaged
            return rows

        with self._lock:
            if not (self._stand_in or self._file.was_ever_made()):
                return []
            if time.monotonic() > self._next_try:
                self._catch_up()
            return self._run(fetch)

    def write(self, *statements: Statement) -> None:
        """Committed, all or none, by the time it returns."""
        with self._lock:
            was_saving = self.is_saving
            self._run(lambda database: commit(database, statements))
            if self._stand_in:
                self._unsaved += statements
            if not was_saving:
                self._catch_up()

    def verify(self) -> None:
        """Finds and mends any damage, and keeps an automatic copy. For workers.

        It is the copy that is read through, so that no move has to wait.
        """
        self.read("SELECT name FROM settings LIMIT 1")
        if not (self.is_saving and self._file.was_ever_made()):
            return
        with self._copying:
            with suppress(*FAILURES):
                if self._file.copies.add_if_sound():
                    return
            self._mend()

    @property
    def needs_copy(self) -> bool:
        return self.is_saving and self._file.copies.is_behind()

    def keep_copy(self) -> None:
        """Quicker than `verify`, since the copy is read through only if it is ever needed."""
        with self._copying, suppress(*FAILURES):
            if self.needs_copy:
                self._file.copies.add()

    def copy_to(self, path: Path) -> None:
        """A copy that is known to be sound."""
        with self._lock:
            self._catch_up()
        try:
            for _ in range(2):
                with self._lock:
                    self._run(lambda database: database.execute("SELECT 1 FROM games").fetchone())
                    if self._stand_in and not self._stand_in_is_whole:
                        break
                    write_whole(self._stand_in or self._run(lambda database: database), path)
                if schema.is_sound(path):
                    return
                self._mend()
        except FAILURES as error:
            raise WordhiveError(f"Your games cannot be copied: {_cause(error)}.") from error
        raise WordhiveError(f"{self.path} cannot be read, so a backup would lack your games.")

    def replace_with(self, source: sqlite3.Connection) -> None:
        """On disk, all or none. Nothing stands in for it: a failure is raised."""
        with self._lock:
            self._catch_up()
            if not self.is_saving:
                raise WordhiveError(f"{self.path} cannot be written.")
            try:
                self._file.run(lambda database: copy_pages(source, database))
            except FAILURES as error:
                raise WordhiveError(f"{self.path} cannot be written: {_cause(error)}.") from error

    @property
    def is_saving(self) -> bool:
        return self._stand_in is None

    def close(self) -> None:
        with self._lock:
            self._catch_up()
            self._file.close()
            if self._stand_in:
                self._stand_in.close()
                self._stand_in = None

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if not self._stand_in:
            try:
                return self._file.run(work)
            except FAILURES as error:
                self._stand_in = self._make_stand_in(error)
        return work(self._stand_in)

    def _mend(self) -> None:
        with self._lock:
            try:
                self._file.mend()
            except FAILURES as error:
                self._stand_in = self._stand_in or self._make_stand_in(error)

    def _make_stand_in(self, error: BaseException) -> sqlite3.Connection:
        self._off_limits = isinstance(error, Newer)
        self._stand_in_is_whole = not self._file.was_ever_made()
        self.notify(
            f"Progress is not being saved to {self.path}: {_cause(error)}. You can play on."
        )
        if not self._stand_in_is_whole:
            with suppress(*FAILURES):
                stand_in = self._file.in_memory()
                self._stand_in_is_whole = True
                return stand_in
        return schema.new_database()

    def _catch_up(self) -> None:
        if self._stand_in and not self._off_limits:
            self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
            with suppress(*FAILURES):
                self._file.close()  # Opened read-only, perhaps.
                self._file.run(lambda database: commit(database, self._unsaved))
                self._stand_in.close()
                self._stand_in, self._unsaved = None, []
                self.notify("Progress is being saved again, and nothing was lost.")


def _cause(error: BaseException) -> str:
    return cause_of(error) if isinstance(error, OSError) else str(error)
