"""Results as lazy sequences of spellings."""

from abc import abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

from wordhive.words.bits import chosen
from wordhive.words.index import Found, Index
from wordhive.words.job import CHUNK


class Results(Sequence[str]):
    """Nothing is made for a row until it is asked for."""

    def __init__(self, index: Index) -> None:
        self._index = index

    @abstractmethod
    def entries(self, start: int, stop: int) -> Sequence[int]:
        """The entries of these rows. The range may run past the end."""

    def spellings(self, start: int, stop: int) -> list[str]:
        return self._index.spellings.of(self.entries(start, stop))

    def rows(self, start: int, stop: int) -> list[tuple[int, str]]:
        entries = self.entries(start, stop)
        return list(zip(entries, self._index.spellings.of(entries), strict=True))

    @overload
    def __getitem__(self, rows: int) -> str: ...
    @overload
    def __getitem__(self, rows: slice) -> list[str]: ...
    def __getitem__(self, rows: int | slice) -> str | list[str]:
        if not isinstance(rows, slice):
            row = rows if rows >= 0 else rows + len(self)
            if row < 0 or not (found := self.spellings(row, row + 1)):
                raise IndexError("there are not that many matches")
            return found[0]
        start = rows.start or 0
        if rows.step is None and rows.stop is not None and 0 <= start <= rows.stop:
            return self.spellings(start, rows.stop)  # Needs no count, which a stream lacks.
        wanted = range(len(self))[rows]
        return self.spellings(min(wanted), max(wanted) + 1)[:: wanted.step] if wanted else []

    def __iter__(self) -> Iterator[str]:
        start = 0
        while page := self.spellings(start, start + CHUNK):
            yield from page
            start += CHUNK

    def __reversed__(self) -> Iterator[str]:
        return iter(self[::-1])

    def __repr__(self) -> str:
        first = self[:11]
        return f"<matches: {', '.join(first[:10])}{', …' * (len(first) > 10)}>"


class Ranked(Results):
    """Sets of words in rank order. Any page is found without listing the pages before it."""

    def __init__(self, index: Index, found: Found) -> None:
        super().__init__(index)
        self._sets = [(index.groups[length].ids, bits) for length, bits in found.items()]
        self._counts = list(map(int.bit_count, found.values()))
        self._count = sum(self._counts)

    def __len__(self) -> int:
        return self._count

    def entries(self, start: int, stop: int) -> list[int]:
        wanted, size = min(stop, self._count) - start, self._index.size
        if wanted <= 0:
            return []
        if self._count <= 2 * wanted:
            return self._between(0, size)[start:stop]
        first = bisect_right(range(size), start, key=self._count_before) - 1 if start else 0
        found: list[int] = []
        low, high = (
            first,
            first + 1 + wanted * size // self._count if start else self._likely_end(wanted),
        )
        while len(found) < wanted:
            found += self._between(low, high)
            estimate = (wanted - len(found) + 12) * (high - first) // (len(found) + 1)
            low, high = high, high + 1 + min(estimate, 8 * (high - first))
        return found[:wanted]

    def _likely_end(self, wanted: int) -> int:
        """An entry that has about this many matches before it, judging by the fullest group."""
        most = max(self._counts)
        ids, bits = self._sets[self._counts.index(most)]
        its_share = min(most - 1, wanted * most // self._count)

        def matches_before(position: int) -> int:
            return (bits & (1 << position) - 1).bit_count()

        # Near enough will do, and it is seldom beyond twice what an even spread would give.
        stop = min(len(ids), 2 * len(ids) * (its_share + 1) // most)
        places = range(0, stop, 1 + stop // 32)
        return ids[
            places[min(len(places) - 1, bisect_right(places, its_share, key=matches_before))]
        ]

    def _count_before(self, entry: int) -> int:
        return sum(
            (bits & (1 << bisect_left(ids, entry)) - 1).bit_count() for ids, bits in self._sets
        )

    def _between(self, low: int, high: int) -> list[int]:
        found = []
        for ids, bits in self._sets:
            if ids[0] < high and ids[-1] >= low:
                if ids[-1] >= high:
                    bits &= (1 << bisect_left(ids, high)) - 1
                if low and bits:
                    skipped = bisect_left(ids, low)
                    bits = bits >> skipped << skipped
                if bits:
                    found += chosen(ids, bits)
        found.sort()
        return found


class Listed(Results):
    """Entries in an order of their own."""

    def __init__(self, index: Index, entries: Sequence[int]) -> None:
        super().__init__(index)
        self._entries = entries

    def __len__(self) -> int:
        return len(self._entries)

    def entries(self, start: int, stop: int) -> Sequence[int]:
        return self._entries[start:stop]


class Phrases(Results):
    """Rows of several words, taken from a stream as they are needed."""

    def __init__(self, index: Index, stream: Iterator[tuple[int, ...]]) -> None:
        super().__init__(index)
        self._stream = stream
        self.found: list[tuple[int, ...]] = []
        """The rows so far."""

    def __len__(self) -> int:
        self.found += self._stream
        return len(self.found)

    def __iter__(self) -> Iterator[str]:
        row = 0
        while page := self.spellings(row, row + 1):
            yield page[0]
            row += 1

    def entries(self, start: int, stop: int) -> list[int]:
        """Each row's rarest word."""
        return [max(row) for row in self._fetch(start, stop)]

    def spellings(self, start: int, stop: int) -> list[str]:
        return [" ".join(self._index.spellings.of(row)) for row in self._fetch(start, stop)]

    def rows(self, start: int, stop: int) -> list[tuple[int, str]]:
        return list(zip(self.entries(start, stop), self.spellings(start, stop), strict=True))

    def _fetch(self, start: int, stop: int) -> list[tuple[int, ...]]:
        self.found += islice(self._stream, max(0, stop - len(self.found)))
        return self.found[start:stop]
