"""Built indexes, kept on disk. A cache that is stale, damaged or unwritable is simply not used."""

import marshal
import sys
import zlib
from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from wordhive.storage.files import make_folder, replacing, tidy_cache
from wordhive.words.columns import ScoreRuns, Texts
from wordhive.words.errors import WordhiveError
from wordhive.words.group import Flags, Group
from wordhive.words.index import Index
from wordhive.words.job import Job

# Raise this whenever reading, folding or the index's layout changes.
_FORMAT = 2
_MOST_FILES = 24


def cached_index(
    folder: Path, name: str, stamp: list[Any], build: Callable[[], tuple[Index, str]], job: Job
) -> tuple[Index, str]:
    """An index and a note about its reading. `stamp` is whatever it was built from."""
    path = folder / f"{zlib.crc32(name.encode(errors='replace')):08x}.index"
    header = [_FORMAT, sys.hexversion >> 16, sys.byteorder, name, stamp]
    with suppress(OSError, ValueError, EOFError), path.open("rb") as file:
        records = _records(file, path.stat().st_size, job)
        if next(records) == header:
            return _unpack(records)
    index, note = build()
    with suppress(WordhiveError, OSError):
        tidy_cache(make_folder(folder), "*.index", _MOST_FILES)
        with replacing(path) as output:
            for record in (header, *_pack(index, note)):
                job.step()
                data = marshal.dumps(record)
                output.write(len(data).to_bytes(4) + zlib.crc32(data).to_bytes(4))
                output.write(data)
    return index, note


def _records(file: BinaryIO, file_size: int, job: Job) -> Iterator[Any]:
    while True:
        job.step()
        size, checksum = int.from_bytes(file.read(4)), int.from_bytes(file.read(4))
        data = file.read(min(size, file_size))
        if not data or zlib.crc32(data) != checksum:
            raise ValueError("damaged cache")
        yield marshal.loads(data)


def _pack(index: Index, note: str) -> Iterator[Any]:
    yield note, index.scored, index.distinct, index.alphabet, list(index.groups), index.origins
    yield index.languages
    yield from (*index.spellings, *index.meanings, *index.scores)
    for group in index.groups.values():
        yield group.ids, group.planes, group.breaks, tuple(group.flags)


def _unpack(records: Iterator[Any]) -> tuple[Index, str]:
    note, scored, distinct, alphabet, lengths, origins = next(records)
    languages = next(records)
    spellings = Texts(next(records), array("I", next(records)))
    meanings = Texts(next(records), array("I", next(records)))
    scores = ScoreRuns(array("I", next(records)), array("d", next(records)))
    codes = {letter: code for code, letter in enumerate(alphabet)}
    groups = {}
    for length in lengths:
        ids, planes, breaks, flags = next(records)
        groups[length] = Group(codes, array("I", ids), planes, breaks, Flags(*flags))
    return Index(
        spellings, meanings, scores, scored, distinct, alphabet, groups, origins, languages
    ), note
