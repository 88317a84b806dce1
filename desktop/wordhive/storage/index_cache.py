"""Built indexes, kept on disk. A cache that is stale, damaged or unwritable is simply not used.

A file is a run of records, each with its own checksum, and then a record of where they start. So
one search from the command line reads only the groups and the pages of spellings that it needs.
"""

import marshal
import os
import sys
import weakref
import zlib
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import cache, partial
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, BinaryIO

from wordhive.storage.files import make_folder, replacing, tidy_cache
from wordhive.words.columns import NO_TEXTS, PagedTexts, ScoreRuns, Texts
from wordhive.words.errors import WordhiveError
from wordhive.words.group import Body, Flags, Group
from wordhive.words.index import Index
from wordhive.words.job import Job

# Raise this whenever reading, folding or the index's layout changes.
_FORMAT = 3
_MOST_FILES = 24
_UNREADABLE = (OSError, ValueError, EOFError)

Build = Callable[[], tuple[Index, str]]
Records = Callable[[int], Any]


def cached_index(
    folder: Path, name: str, stamp: list[Any], build: Build, job: Job, on_demand: bool = False
) -> tuple[Index, str]:
    """An index and a note about its reading. `stamp` is whatever it was built from.

    One that is read `on_demand` keeps its file open, and is for one thread.
    """
    path = folder / f"{zlib.crc32(name.encode(errors='replace')):08x}.index"
    header = [_FORMAT, sys.hexversion >> 16, sys.byteorder, name, stamp]

    def build_and_keep() -> tuple[Index, str]:
        built = build()
        with suppress(WordhiveError, OSError):
            tidy_cache(make_folder(folder), "*.index", _MOST_FILES)
            with replacing(path) as output:
                _write(output, chain([header], _pack(*built)), job)
        return built

    with suppress(*_UNREADABLE), ExitStack() as opened:
        file = opened.enter_context(path.open("rb", buffering=0))
        records = _read(file, job)
        if records(0) == header:
            if not on_demand:
                return _unpack(records, whole=True)
            records = _or_else(records, file, cache(lambda: [header, *_pack(*build_and_keep())]))
            weakref.finalize(records, opened.pop_all().close)
            return _unpack(records, whole=False)
    return build_and_keep()


def _write(file: BinaryIO, records: Iterable[Any], job: Job) -> None:
    def append(record: Any) -> int:
        job.step()
        start, data = file.tell(), marshal.dumps(record)
        file.write(len(data).to_bytes(4) + zlib.crc32(data).to_bytes(4))
        file.write(data)
        return start

    file.write(append(list(map(append, records))).to_bytes(8))


def _read(file: BinaryIO, job: Job) -> Records:
    def at(start: int) -> Any:
        job.step()
        file.seek(min(start, end))
        size, checksum = int.from_bytes(file.read(4)), int.from_bytes(file.read(4))
        data = file.read(min(size, end))
        if not data or zlib.crc32(data) != checksum:
            raise ValueError("damaged cache")
        return marshal.loads(data)

    end = file.seek(-8, os.SEEK_END)
    last = int.from_bytes(file.read(8))
    starts = at(last)
    if file.tell() != end:
        raise ValueError("damaged cache")
    return lambda number: at(starts[number])


def _or_else(records: Records, file: BinaryIO, rebuilt: Callable[[], list[Any]]) -> Records:
    """Damage that is met in the middle of a search costs only time."""

    def record(number: int) -> Any:
        try:
            return records(number)
        except _UNREADABLE:
            file.close()  # Windows cannot replace an open file.
            return rebuilt()[number]

    return record


def _pack(index: Index, note: str) -> Iterator[Any]:
    shapes = [(length, group.size, tuple(group.flags)) for length, group in index.groups.items()]
    columns = index.spellings, index.meanings
    yield (
        (note, index.scored, index.distinct, index.alphabet, index.origins, index.languages),
        tuple(column.tobytes() for column in index.scores),
        shapes,
        [(column.size, column.page_count) for column in columns],
    )
    yield from (
        (group.ids.tobytes(), group.planes, group.breaks) for group in index.groups.values()
    )
    for column in columns:
        yield from column.pages()


def _unpack(records: Records, whole: bool) -> tuple[Index, str]:
    facts, (firsts, values), shapes, sizes = records(1)
    note, scored, distinct, alphabet, origins, languages = facts
    codes = {letter: code for code, letter in enumerate(alphabet)}
    later = (partial(records, number) for number in count(2))
    groups = {}
    for (length, size, flags), read in zip(shapes, later, strict=False):
        if whole:
            groups[length] = Group.of(codes, Flags(*flags), _body(read))
        else:
            groups[length] = Group(codes, length, size, Flags(*flags), cache(partial(_body, read)))
    columns = [PagedTexts(size, list(islice(later, pages)), NO_TEXTS) for size, pages in sizes]
    spellings, meanings = (Texts(*column.whole) if whole else column for column in columns)
    scores = ScoreRuns(array("I", firsts), array("d", values))
    return Index(
        spellings, meanings, scores, scored, distinct, alphabet, groups, origins, languages
    ), note


def _body(read: Callable[[], Any]) -> Body:
    ids, planes, breaks = read()
    return Body(array("I", ids), planes, breaks)
