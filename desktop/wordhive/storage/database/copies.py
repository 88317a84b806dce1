"""The store's last few automatic copies, numbered from the oldest."""

import os
from contextlib import closing, suppress
from pathlib import Path

from wordhive.storage.database import schema
from wordhive.storage.database.connection import FAILURES, connect, write_whole
from wordhive.storage.files import sweep_partials

KEPT = 3


class Copies:
    def __init__(self, store: Path) -> None:
        self._store = store
        self._folder = store.with_name("copies")

    def newest_first(self) -> list[Path]:
        with suppress(OSError):
            return sorted(self._folder.glob(f"{'[0-9]' * 8}.sqlite3"), reverse=True)
        return []

    def newest_sound(self) -> Path | None:
        for path in self.newest_first():
            with suppress(*FAILURES):
                if schema.is_sound(path):
                    return path
        return None

    def is_behind(self) -> bool:
        """A copy bears the time of the store's last change, so no clock is trusted."""
        with suppress(OSError):
            changed = self._store.stat().st_mtime_ns
            return not any(path.stat().st_mtime_ns == changed for path in self.newest_first()[:1])
        return False

    def add(self) -> None:
        self._write()
        self._drop_old()

    def add_if_sound(self) -> bool:
        same = [] if self.is_behind() else self.newest_first()[:1]
        is_sound = schema.is_sound(new := self._write())
        for path in same if is_sound else [new]:
            path.unlink(missing_ok=True)
        self._drop_old()
        return is_sound

    def _write(self) -> Path:
        self._folder.mkdir(exist_ok=True)
        number = max((int(path.stem) for path in self.newest_first()), default=0) + 1
        path, changed = self._folder / f"{number:08}.sqlite3", self._store.stat().st_mtime_ns
        with closing(connect(self._store)) as source:
            write_whole(source, path)
        os.utime(path, ns=(changed, changed))
        return path

    def _drop_old(self) -> None:
        for path in self.newest_first()[KEPT:]:
            path.unlink(missing_ok=True)
        sweep_partials(self._folder)
