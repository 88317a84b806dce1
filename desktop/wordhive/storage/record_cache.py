"""The records of saved games, kept by a digest of each game, so that none can go stale."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import Any, Generic

from msgspec import MsgspecError, msgpack

from wordhive import __version__
from wordhive.games.rules import R
from wordhive.storage.files import make_folder, replacing
from wordhive.words.errors import WordhiveError

# Fewer than this are replayed sooner than the file is written.
_WORTH_SAVING = 50


class RecordCache(Generic[R]):
    def __init__(self, path: Path, record_type: type[R]) -> None:
        self._path = path
        self._type: Any = dict[bytes, record_type]  # type: ignore[valid-type]
        # Another version may have other rules.
        self._salt = blake2b(
            f"{__version__} {record_type.__annotations__}".encode(), digest_size=12
        )
        self._known: dict[bytes, R] | None = None
        self._unsaved = 0
        self._lock = Lock()

    @contextmanager
    def renewed(self) -> Iterator[Callable[[str, Callable[[], R | None]], R | None]]:
        """Gives a way to look up a game's record, or make it. Those not asked for are dropped."""

        def record_for(contents: str, make: Callable[[], R | None]) -> R | None:
            digest = self._salt.copy()
            digest.update(contents.encode())
            if (record := known.get(key := digest.digest())) is None:
                if (record := make()) is None:
                    return None
                self._unsaved += 1
            known[key] = used[key] = record
            return record

        with self._lock:
            known = self._known = self._read() if self._known is None else self._known
            used: dict[bytes, R] = {}
            yield record_for
            self._known = used
            if self._unsaved >= _WORTH_SAVING:
                self._write()

    def _read(self) -> dict[bytes, R]:
        with suppress(OSError, MsgspecError):
            data = self._path.read_bytes()
            if zlib.crc32(data[4:]).to_bytes(4) == data[:4]:
                known: dict[bytes, R] = msgpack.decode(data[4:], type=self._type)
                return known
        return {}

    def _write(self) -> None:
        self._unsaved = 0
        with suppress(WordhiveError, UnicodeError):
            data = msgpack.encode(self._known)
            make_folder(self._path.parent)
            with replacing(self._path) as file:
                file.write(zlib.crc32(data).to_bytes(4) + data)
