"""Reads a crossword by its content, and writes one by its extension."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.refusing import Unreadable, unsupported
from wordhive.words.crosswords.text_grids import grid_lines, read_grid
from wordhive.words.errors import WordhiveError, cause_of

PUZZLE_SUFFIXES = (".puz", ".ipuz")
LONGEST_REBUS = 24
LONGEST_TEXT = 1000
_LONGEST_NOTES = 20_000
_LARGEST_FILE = 16 << 20
_MOST_SECONDS = 10**7
_PUZ = re.compile(rb"ACROSS&DOWN\0")
_IPUZ = re.compile(r"""\s*(?:[\w.]+\s*\(\s*)?\{""")
_IPUZ_KIND = re.compile(rb'"(?:kind|version)"\s*:\s*\[?\s*"https?:\\?/\\?/(?:www\.)?ipuz\.org')
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class Opened(NamedTuple):
    crossword: Crossword
    warning: str = ""


def is_puzzle(data: bytes) -> bool:
    """Whether it is a .puz or an .ipuz, sound or not."""
    if len(data) > _LARGEST_FILE:
        return False
    return bool(_PUZ.search(data) or _IPUZ_KIND.search(data.replace(b"\0", b"")))


def read_crossword(path: Path) -> Opened:
    try:
        with path.open("rb") as file:
            may_be_text = path.suffix.lower() not in PUZZLE_SUFFIXES
            crossword, warning = from_bytes(file.read(_LARGEST_FILE + 1), may_be_text)
    except (OSError, ValueError, Unreadable) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        cause = "it is a folder, not a file" if path.is_dir() else cause
        raise WordhiveError(f"Cannot open {path.name or path}: {cause}.") from error
    return Opened(crossword, warning and f"{path.name}: {warning}")


def from_bytes(data: bytes, may_be_text: bool = True) -> Opened:
    """Each format's library is imported only for a file of its own."""
    if len(data) > _LARGEST_FILE:
        raise Unreadable(f"it is over the limit of {_LARGEST_FILE >> 20} MB for a puzzle")
    warning = ""
    if _PUZ.search(data):
        from wordhive.words.crosswords.puz_files import read_puz

        crossword, warning = read_puz(data)
    elif _IPUZ.match(text := _decoded(data)):
        from wordhive.words.crosswords.ipuz_files import read_ipuz

        crossword = read_ipuz(text)
    elif data.startswith(b"PK") or text.lstrip().startswith("<"):
        raise unsupported("an archive, a .jpz or another format")
    elif may_be_text or not text.strip():
        crossword = read_grid(text)
    else:
        raise Unreadable("it is named as a puzzle, but holds only text")
    if not crossword.lights:
        raise Unreadable("its grid is all blocks")
    return Opened(_cleaned(crossword), warning)


def to_bytes(crossword: Crossword, path: Path) -> bytes:
    try:
        match path.suffix.lower():
            case ".puz":
                from wordhive.words.crosswords.puz_files import write_puz

                return write_puz(crossword)
            case ".ipuz":
                from wordhive.words.crosswords.ipuz_files import write_ipuz

                return write_ipuz(crossword)
            case ".txt":
                return "".join(f"{line}\n" for line in grid_lines(crossword.as_draft())).encode()
        raise Unreadable("its name must end in .puz, .ipuz, .pdf or .txt")
    except Unreadable as cause:
        raise WordhiveError(f"Cannot write {path.name or path}: {cause}.") from cause


def one_line(text: str, most: int = LONGEST_TEXT) -> str:
    return " ".join(unicodedata.normalize("NFC", _NOT_TEXT.sub("", text)).split())[:most]


def _decoded(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:
        return data.decode()
    from wordhive.words.job import UNWATCHED
    from wordhive.words.reading.detecting.encoding import detect_encoding
    from wordhive.words.reading.limits import Refused

    try:
        return data.decode(detect_encoding(data, None, UNWATCHED), "replace").lstrip("\ufeff")
    except Refused as cause:
        raise Unreadable("it is not a .puz, an .ipuz or a grid in text") from cause


def _cleaned(crossword: Crossword) -> Crossword:
    squares = tuple(
        square._replace(
            letters=one_line(square.letters, LONGEST_REBUS),
            answer=one_line(square.answer, LONGEST_REBUS),
            across=one_line(square.across),
            down=one_line(square.down),
            label=one_line(square.label, 6),
        )
        for square in crossword.squares
    )
    notes = "\n".join(one_line(line, _LONGEST_NOTES) for line in crossword.notes.splitlines())
    return crossword._replace(
        squares=squares,
        title=one_line(crossword.title),
        author=one_line(crossword.author),
        copyright=one_line(crossword.copyright),
        notes=notes.strip()[:_LONGEST_NOTES],
        seconds=min(max(crossword.seconds, 0), _MOST_SECONDS),
    )
