"""An added list's description, `lists/ID.json`."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

from wordhive.storage.typed_json import from_json
from wordhive.words.errors import WordhiveError

VERSION = 1
_OF_FIRST_RELEASE = 9


class Listing(NamedTuple):
    id: str
    title: str
    entries: int
    source: str
    source_stamp: list[int]
    format: str | None = None
    encoding: str | None = None
    word_column: int | None = None
    version: int = VERSION
    checksum: int | None = None
    """As it was read. 0.1.0 wrote none."""
    word_end: str | None = None

    @property
    def is_newer(self) -> bool:
        return self.version > VERSION

    @property
    def trouble(self) -> str:
        if self.is_newer:
            return f"“{self.title}” is from a newer Wordhive, so it is left untouched and unused."
        if self.checksum not in (None, self._true_checksum()):
            return (
                f"The name and source of “{self.title}” were damaged, but not its words. "
                "Renaming it in Settings ends this notice."
            )
        return ""

    def refuse_if_newer(self) -> None:
        if self.is_newer:
            raise WordhiveError(self.trouble)

    def as_saved(self) -> bytes:
        return json.dumps(self._replace(checksum=self._true_checksum())._asdict()).encode()

    def _true_checksum(self) -> int:
        later = (self.word_end,) if self.word_end else ()
        return zlib.crc32(json.dumps(self[:_OF_FIRST_RELEASE] + later).encode())


class _OfAnyVersion(NamedTuple):
    version: int
    title: object = None


def read_listing(path: Path) -> Listing | None:
    """None only if it has gone. Whatever it holds, the words beside it may well be sound."""
    try:
        text = path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError:
        text = b""
    listing = from_json(Listing, text)
    if listing and listing.title.isprintable() and listing.title.strip():
        return listing._replace(id=path.stem)
    version, title = from_json(_OfAnyVersion, text) or (VERSION, None)
    if not (isinstance(title, str) and title.isprintable() and title.strip()):
        title = f"Recovered {path.stem}"
    return Listing(path.stem, title, 0, "", [], version=version, checksum=-1)
