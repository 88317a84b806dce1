"""The store on disk. Damage is mended as it is met; trouble with the disk is raised."""

import sqlite3
import weakref
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from wordhive.storage.database import schema
from wordhive.storage.database.connection import (
    FAILURES,
    connect,
    copy_pages,
    may_be_damage,
    write_whole,
)
from wordhive.storage.database.copies import Copies
from wordhive.storage.files import LISTS, dated_name, write_synced

if TYPE_CHECKING:
    from wordhive.storage.database.salvage import Salvage

T = TypeVar("T")


class StoreFile:
    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self.path = path
        self.copies = Copies(path)
        self._notify = notify
        self._lists = path.with_name(LISTS)
        self._database: sqlite3.Connection | None = None

    def was_ever_made(self) -> bool:
        try:
            return bool(self._database or self.path.exists() or self.copies.newest_first())
        except OSError:
            return True  # Opening it will name the cause.

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return work(self._open())
        except FAILURES as error:
            if not may_be_damage(error):
                raise
        self.mend()
        return work(self._open())

    def mend(self) -> None:
        """Looks again first, since another window may have just done so."""
        self.close()
        if schema.is_sound(self.path):
            return
        from wordhive.storage.database.pages import readable_bytes

        damaged = readable_bytes(self.path)
        aside = dated_name(self.path.parent, "damaged", f"-{self.path.name}")
        try:
            if damaged:
                write_synced(aside, damaged)
            database, account = self._salvage(damaged)
            with closing(database):
                # It would be played back into the new file.
                Path(f"{self.path}-journal").unlink(missing_ok=True)
                write_whole(database, self.path)
        except BaseException:
            with suppress(OSError):
                aside.unlink()
            raise
        fate = f"damaged, and is set aside as {aside}" if damaged else "empty or missing"
        self._notify(f"The file with your saved games was {fate}. {account}")
        with suppress(*FAILURES):
            self.copies.add()  # The others number their rows differently.

    def in_memory(self) -> sqlite3.Connection:
        """All that can be read of it, without writing anything."""
        self.close()
        if not schema.is_sound(self.path):
            from wordhive.storage.database.pages import readable_bytes

            database, account = self._salvage(readable_bytes(self.path))
            self._notify(f"The file with your saved games is damaged. {account}")
            return database
        with closing(connect(self.path)) as source:
            copy_pages(source, database := connect())
        schema.migrate(database, self._lists)
        return database

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _salvage(self, damaged: bytes) -> "Salvage":
        from wordhive.storage.database.salvage import salvage

        return salvage(damaged, self.copies.newest_sound(), self._lists)

    def _open(self) -> sqlite3.Connection:
        if self._database is None:
            if not self.was_ever_made():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with closing(schema.new_database()) as empty:
                    write_whole(empty, self.path, if_absent=True)
            elif not self.path.exists():
                self.mend()
            database = schema.open_checked(self.path)
            try:
                if (version := schema.version_of(database)) < schema.VERSION:
                    write_whole(database, Path(f"{self.path}.version-{version}"))
                    schema.migrate(database, self._lists)
            except BaseException:
                database.close()
                raise
            self._database = database
            weakref.finalize(self, database.close)  # A late read may open it again after `close`.
        return self._database
