"""Reads records straight from a damaged SQLite file, a page at a time.

SQLite stops at the first bad page, and reads nothing if the schema is bad. Its own recovery code
is not in Python. The layout is at https://sqlite.org/fileformat2.html.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from struct import error as StructError
from struct import unpack_from
from typing import NamedTuple

PAGE = 4096
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}


class Record(NamedTuple):
    rowid: int
    values: tuple[str | int, ...]
    is_of_index: bool


def readable_bytes(path: Path) -> bytes:
    """With zeros for each page that the disk cannot give."""
    pages = []
    with suppress(FileNotFoundError), path.open("rb", buffering=0) as file:
        for start in range(0, path.stat().st_size, PAGE):
            try:
                file.seek(start)
                pages.append(file.read(PAGE))
            except OSError:
                pages.append(bytes(PAGE))
    return b"".join(pages)


class Pages:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._count = -(-len(data) // PAGE)
        free = self._free()
        # The first holds the header and the schema, and no rows.
        self._used = [number for number in range(2, self._count + 1) if number not in free]

    def records(self) -> Iterator[Record]:
        """Those of tables and of indexes, in no order. One that makes no sense is left out."""
        for page in map(self._page, self._used):
            if len(page) > 12 and page[0] in (_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
                first = 12 if page[0] == _INDEX_BRANCH else 8
                for pointer in range(first, first + 2 * _number(page, 3, 2), 2)[: PAGE // 4]:
                    with suppress(ValueError, IndexError):
                        yield self._record(page, _number(page, pointer, 2))

    def count_bad(self) -> int:
        """Pages that are missing, blank or of no known kind."""
        kinds = (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF)

        def is_good(page: bytes) -> bool:
            may_overflow = _number(page, 0) <= self._count and any(page)
            return len(page) == PAGE and (page[0] in kinds or may_overflow)

        missing = max(0, _number(self._data, 28) - self._count) if self._count > 1 else 2
        return missing + sum(not is_good(self._page(number)) for number in self._used)

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * PAGE : number * PAGE] if number else b""

    def _free(self) -> set[int]:
        """Pages whose rows were deleted, unless it is the list of them that is damaged."""
        free: set[int] = set()
        trunk = _number(self._data, 32)
        with suppress(StructError):
            while trunk and trunk not in free:
                page = self._page(trunk)
                free.update((trunk, *unpack_from(f">{_number(page, 4)}I", page, 8)))
                trunk = _number(page, 0)
        return free if len(free) == _number(self._data, 36) else set()

    def _record(self, page: bytes, at: int) -> Record:
        size, at = _varint(page, at + 4 * (page[0] == _INDEX_BRANCH))
        if page[0] == _TABLE_LEAF:
            rowid, at = _varint(page, at)
            return Record(rowid, _values(self._payload(page, at, size, PAGE - 35)), False)
        *values, last = _values(self._payload(page, at, size, (PAGE - 12) * 64 // 255 - 23))
        if not isinstance(last, int):
            raise ValueError("an index entry ends with its rowid")
        return Record(last, tuple(values), True)

    def _payload(self, page: bytes, at: int, size: int, most_here: int) -> bytes:
        if size <= most_here:
            return page[at : at + size]
        least = (PAGE - 12) * 32 // 255 - 23
        here = least + (size - least) % (PAGE - 4)
        here = here if here <= most_here else least
        parts, following = [page[at : at + here]], _number(page, at + here)
        for _ in range(here, min(size, len(self._data)), PAGE - 4):
            page = self._page(following)
            if not any(page):
                raise ValueError("the rest of it is gone")
            parts.append(page[4:])
            following = _number(page, 0)
        return b"".join(parts)[:size]


def _values(payload: bytes) -> tuple[str | int, ...]:
    """Text and whole numbers, which are all that the store holds."""
    header_end, at = _varint(payload, 0)
    values: list[str | int] = []
    end = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind > 12 and kind % 2:
            start, end = end, end + (kind - 13) // 2
            values.append(payload[start:end].decode())
        elif kind in _INTEGER_SIZES:
            start, end = end, end + _INTEGER_SIZES[kind]
            values.append(int.from_bytes(payload[start:end]))
        elif kind in (8, 9):
            values.append(kind - 8)
        else:
            raise ValueError("neither text nor a whole number")
    if end != len(payload):
        raise ValueError("its parts do not add up")
    return tuple(values)


def _number(data: bytes, at: int, size: int = 4) -> int:
    return int.from_bytes(data[at : at + size])


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Its value, and where it ends."""
    value = 0
    for end in range(at, at + 6):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError("larger than any size or rowid")
