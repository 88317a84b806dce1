"""Lazy sequences of rows, either counted or streamed. Read as a sequence, they are text."""

import time
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from threading import Lock
from typing import NamedTuple, TypeVar, overload

from wordhive.words.index import Index
from wordhive.words.job import CHUNK

T = TypeVar("T")
Entries = tuple[int, ...]
Burst = Sequence[Entries]
"""Rows that a stream finds at one go."""

_SECONDS_BETWEEN_STAGES = 0.15


class Row(NamedTuple):
    entries: Entries
    """One, or several that answer together."""
    text: str


class Results(Sequence[str]):
    """Nothing is made for a row until it is asked for."""

    noun = "word"
    """What a row is."""
    rows_a_page = CHUNK

    def __init__(self, index: Index) -> None:
        self._index = index

    @abstractmethod
    def rows(self, start: int, stop: int) -> list[Row]:
        """The range may run past the end."""

    def texts(self, start: int, stop: int) -> list[str]:
        return [row.text for row in self.rows(start, stop)]

    def pages(self) -> Iterator[list[Row]]:
        """Every row, each as soon as it is known."""
        return self._paged(self.rows)

    def stages(self, most: int) -> Iterator["Stage"]:
        """Counted results that grow until they are whole. A stream ends after `most` rows."""
        yield Stage(self)

    def _paged(self, read: Callable[[int, int], list[T]]) -> Iterator[list[T]]:
        start = 0
        while page := read(start, start + self.rows_a_page):
            yield page
            start += len(page)

    @overload
    def __getitem__(self, rows: int) -> str: ...
    @overload
    def __getitem__(self, rows: slice) -> list[str]: ...
    def __getitem__(self, rows: int | slice) -> str | list[str]:
        if not isinstance(rows, slice):
            row = rows if rows >= 0 else rows + len(self)
            if row < 0 or not (found := self.texts(row, row + 1)):
                raise IndexError("there are not that many matches")
            return found[0]
        start = rows.start or 0
        if rows.step is None and rows.stop is not None and 0 <= start <= rows.stop:
            return self.texts(start, rows.stop)  # Needs no count, which a stream lacks.
        wanted = range(len(self))[rows]
        return self.texts(min(wanted), max(wanted) + 1)[:: wanted.step] if wanted else []

    def __iter__(self) -> Iterator[str]:
        for page in self._paged(self.texts):
            yield from page

    def __reversed__(self) -> Iterator[str]:
        return iter(self[::-1])

    def __repr__(self) -> str:
        first = self[:11]
        return f"<matches: {', '.join(first[:10])}{', …' * (len(first) > 10)}>"


class Stage(NamedTuple):
    results: Results
    is_growing: bool = False
    is_cut_short: bool = False


class OfEntries(Results):
    """Counted, with one entry in each row."""

    @abstractmethod
    def entries(self, start: int, stop: int) -> Sequence[int]: ...

    def texts(self, start: int, stop: int) -> list[str]:
        return self._index.spellings.of(self.entries(start, stop))

    def rows(self, start: int, stop: int) -> list[Row]:
        entries = self.entries(start, stop)
        return list(map(Row, zip(entries), self._index.spellings.of(entries)))


class Listed(OfEntries):
    """Entries in an order of their own."""

    def __init__(self, index: Index, entries: Sequence[int]) -> None:
        super().__init__(index)
        self._entries = entries

    def __len__(self) -> int:
        return len(self._entries)

    def entries(self, start: int, stop: int) -> Sequence[int]:
        return self._entries[start:stop]


class Chained(OfEntries):
    """Some results, and then others."""

    def __init__(self, index: Index, parts: Sequence[OfEntries]) -> None:
        super().__init__(index)
        self._parts = parts

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def entries(self, start: int, stop: int) -> Sequence[int]:
        entries: list[int] = []
        for part in self._parts:
            if start < len(part) and stop > 0:
                entries += part.entries(max(0, start), stop)
            start, stop = start - len(part), stop - len(part)
        return entries


class Kind(NamedTuple):
    """Of rows that have several entries."""

    noun: str
    parting: str


ANAGRAMS, WORDPLAY = Kind("anagram", " "), Kind("row", "\t")


class Gathered(Results):
    """Counted, with any number of entries in each row."""

    def __init__(self, index: Index, rows: Sequence[Entries], kind: Kind, count: int) -> None:
        """The first few of rows that may still be growing."""
        super().__init__(index)
        self._rows, self._count = rows, count
        self.noun, self._parting = kind

    def __len__(self) -> int:
        return self._count

    def rows(self, start: int, stop: int) -> list[Row]:
        spelled, stop = self._index.spellings.of, min(stop, self._count)
        return [Row(row, self._parting.join(spelled(row))) for row in self._rows[start:stop]]


class Streamed(Results):
    """Rows that are found as they are needed. Threads may share them, and may be interrupted."""

    rows_a_page = 1

    def __init__(self, index: Index, start: Callable[[], Iterator[Burst]], kind: Kind) -> None:
        """`start` must give the same bursts each time."""
        super().__init__(index)
        self.noun, self._kind = kind.noun, kind
        self._start = start
        self._stream: Iterator[Burst] | None = None
        self._bursts = 0
        self._found: list[Entries] = []
        self._lock = Lock()

    def __len__(self) -> int:
        return self._find(None)

    def rows(self, start: int, stop: int) -> list[Row]:
        return Gathered(self._index, self._found, self._kind, self._find(stop)).rows(start, stop)

    def stages(self, most: int) -> Iterator[Stage]:
        count, due = 0, 0.0
        while count < most and (known := self._find(count + 1)) > count:
            # The wait after a burst of many may be long, so it is shown at once.
            is_due, count = known > count + 1 or time.monotonic() > due, min(known, most)
            if is_due:
                yield Stage(Gathered(self._index, self._found, self._kind, count), is_growing=True)
                due = time.monotonic() + _SECONDS_BETWEEN_STAGES
        whole = Gathered(self._index, self._found, self._kind, count)
        yield Stage(whole, is_cut_short=self._find(most + 1) > most)

    def _find(self, wanted: int | None) -> int:
        """How many rows are known, once there are as many as are wanted or no more."""
        with self._lock:
            while wanted is None or wanted > len(self._found):
                # An error ends a generator, so it is put back only after a whole step.
                stream, self._stream = self._stream, None
                stream = stream or islice(self._start(), self._bursts, None)
                burst, self._stream = next(stream, None), stream
                if burst is None:
                    break
                self._found += burst
                self._bursts += 1
            return len(self._found)
