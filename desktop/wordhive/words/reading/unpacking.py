"""The bytes of a word list, out of any .gz or .zip around them."""

import gzip
import os
import re
import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wordhive.words.crosswords.files import PUZZLE_SUFFIXES
from wordhive.words.errors import cause_of
from wordhive.words.job import Job
from wordhive.words.reading.detecting.signatures import refuse_other_kinds
from wordhive.words.reading.limits import Refused, check_size

_GZIP = b"\x1f\x8b"
_ZIP = (b"PK\3\4", b"PK\5\6")
_MAX_NESTING = 4
_MOST_FOLDERS = 20_000
_STRICT = b"http://purl.oclc.org/ooxml/"
_STRICT_NAMES = re.compile(re.escape(_STRICT) + rb"(\w+)/")
_TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|thumbs\.db$|desktop\.ini$)", re.IGNORECASE)
_PAPERWORK = re.compile(
    r"(^|[/_ -])(read_?me|licen[cs]e|copying|copyright|notice|changelog|authors|credits)[^/]*$"
    r"|\.(md|pdf|html?|xml|png|jpe?g|gif|svg|aff)$",
    re.IGNORECASE,
)


class Unpacked(NamedTuple):
    data: bytes
    affixes: bytes | None = None
    """The Hunspell .aff file that came with it."""
    is_spreadsheet: bool = False
    puzzles: Iterable[bytes] | None = None
    """In place of `data`, for a folder or an archive of crosswords."""


def source_files(path: Path) -> list[Path]:
    """The path, and any companion that reading it depends on."""
    stem = Path(path.name.removesuffix(".gz")).stem
    companions = (path.parent / (stem + suffix) for suffix in (".aff", ".AFF", ".aff.gz"))
    return [path, *[other for other in companions if other != path and os.path.isfile(other)][:1]]


def load(path: Path, job: Job) -> Unpacked:
    if os.path.isdir(path):
        return Unpacked(b"", puzzles=_puzzles_under(path, job))
    source = _unpacked(Unpacked(_read_file(path, job)), job)
    if source.puzzles is not None:
        return source
    if source.affixes is None and (companions := source_files(path)[1:]):
        try:
            affixes = _unpacked(Unpacked(_read_file(companions[0], job)), job).data
        except Refused as cause:
            raise Refused(f"{companions[0].name} beside it cannot be used: {cause}") from cause
        source = source._replace(affixes=affixes)
    if not source.data:
        raise Refused("it is empty")
    refuse_other_kinds(source.data)
    return source


def _is_puzzle(name: str) -> bool:
    return name.lower().endswith(PUZZLE_SUFFIXES) and not _CLUTTER.search(name)


def _puzzles_under(folder: Path, job: Job) -> list[bytes]:
    found, size = [], 0
    for seen, (parent, _, names) in enumerate(job.watch(os.walk(folder), "Looking for puzzles")):
        if seen == _MOST_FOLDERS:
            raise Refused(f"it holds more than the limit of {_MOST_FOLDERS:,} folders")
        for path in (Path(parent, name) for name in sorted(filter(_is_puzzle, names))):
            try:
                found.append(_read_file(path, job) if path.is_file() else b"")
            except Refused:
                found.append(b"")  # It is counted as unreadable.
            check_size(size := size + len(found[-1]))
    if not found:
        raise Refused("it is a folder with no .puz or .ipuz puzzle in it")
    return found


def _read_file(path: Path, job: Job) -> bytes:
    try:
        with path.open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            return _read_all(file, job)
    except FileNotFoundError as error:
        raise Refused("there is no such file") from error
    except OSError as error:
        raise Refused(cause_of(error)) from error
    except ValueError as error:
        raise Refused("that is not a possible file name") from error


def _read_all(stream: IO[bytes] | gzip.GzipFile, job: Job) -> bytes:
    gathered = BytesIO()
    while piece := stream.read(2**20):
        job.step("Opening")
        gathered.write(piece)
        check_size(gathered.tell())
    return gathered.getvalue()


def _unpacked(source: Unpacked, job: Job) -> Unpacked:
    for _ in range(_MAX_NESTING):
        try:
            if source.data.startswith(_GZIP):
                with gzip.GzipFile(fileobj=BytesIO(source.data)) as stream:
                    source = source._replace(data=_read_all(stream, job))
            elif source.data.startswith(_ZIP) and not source.is_spreadsheet:
                source = _from_zip(source.data, job)
            else:
                return source
        except _DAMAGE as error:
            raise Refused("the archive is damaged or incomplete") from error
    raise Refused("it is packed in too many archives, one inside another")


def _from_zip(data: bytes, job: Job) -> Unpacked:
    with ZipFile(BytesIO(data)) as archive:
        members = {
            member.filename: member
            for member in archive.infolist()
            if member.file_size and not _CLUTTER.search(member.filename)
        }
        _check_members(archive.infolist())
        if "xl/workbook.xml" in members:
            is_strict = _STRICT in archive.read("xl/workbook.xml")
            return Unpacked(_as_transitional(archive, job) if is_strict else data, None, True)
        if len(puzzles := sorted(filter(_is_puzzle, members))) > 1:
            return Unpacked(b"", puzzles=[archive.read(name) for name in job.watch(puzzles)])
        if "word/document.xml" in members or {"mimetype", "content.xml"} <= members.keys():
            raise Refused("it is an office document; save it as .xlsx, CSV or plain text")
        contents = []
        for member in _list_and_affixes(members):
            with archive.open(member) as stream:
                contents.append(_read_all(stream, job))
        return Unpacked(contents[0], contents[1] if contents[1:] else None)


def _as_transitional(book: ZipFile, job: Job) -> bytes:
    """Strict Open XML differs from the usual kind, as far as words go, only in its namespaces."""
    packed = BytesIO()
    with ZipFile(packed, "w") as copy:
        for name in job.watch(set(book.namelist())):
            copy.writestr(name, _STRICT_NAMES.sub(_TRANSITIONAL, book.read(name)))
    return packed.getvalue()


def _check_members(members: list[ZipInfo]) -> None:
    # zipfile stops at a member's stated size, but only these two methods unpack in bounded steps.
    check_size(sum(member.file_size for member in members))
    if any(member.flag_bits & 1 for member in members):
        raise Refused("the archive is protected by a password; unpack it first")
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise Refused("the archive uses an unusual compression method; unpack it first")


def _list_and_affixes(members: dict[str, ZipInfo]) -> list[ZipInfo]:
    by_lower_name = {name.lower(): member for name, member in members.items()}
    affixes = {
        name: by_lower_name[partner]
        for name in members
        if name.lower().endswith(".dic") and (partner := name.lower()[:-3] + "aff") in by_lower_name
    }
    names = list(affixes) or [name for name in members if not _PAPERWORK.search(name)]
    if not names:
        raise Refused("the archive holds no word list")
    best, *others = sorted(names, key=lambda name: -members[name].file_size)
    if others and members[others[0]].file_size * 10 > members[best].file_size:
        examples = ", ".join(PurePosixPath(name).name for name in [best, *others][:3])
        raise Refused(f"the archive holds several lists ({examples}); unpack it and choose one")
    return [members[best], affixes[best]] if affixes else [members[best]]
