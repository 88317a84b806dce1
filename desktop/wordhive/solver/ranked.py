"""Sets of words as results."""

from bisect import bisect_left, bisect_right

from wordhive.solver.results import OfEntries
from wordhive.words.bits import chosen, without
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found, Index


class Ranked(OfEntries):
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
        first = bisect_right(range(size), start, key=self.count_before) - 1 if start else 0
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

    def count_before(self, entry: int) -> int:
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


class _Reranked(OfEntries):
    """The same, with the entries that the user has scored slipped in where they now belong."""

    def __init__(self, dictionary: Dictionary, found: Found, moved: Found) -> None:
        super().__init__(index := dictionary.index)
        scores = dictionary.scores
        self._rest = Ranked(
            index, {n: rest for n in found if (rest := without(found[n], moved[n]))}
        )
        self._moved = sorted(index.entries(moved), key=lambda entry: -scores.own[entry])
        before = {s: self._rest.count_before(scores.place_of(s)) for s in set(scores.own.values())}
        self._rows = [before[scores.own[entry]] + n for n, entry in enumerate(self._moved)]

    def __len__(self) -> int:
        return len(self._rest) + len(self._moved)

    def entries(self, start: int, stop: int) -> list[int]:
        first, last = bisect_left(self._rows, start), bisect_left(self._rows, stop)
        entries = self._rest.entries(start - first, stop - last)
        for row, entry in zip(self._rows[first:last], self._moved[first:last], strict=True):
            entries.insert(row - start, entry)
        return entries


def by_score(dictionary: Dictionary, found: Found) -> OfEntries:
    moved = {n: bits & dictionary.scores.rescored.get(n, 0) for n, bits in found.items()}
    return (
        _Reranked(dictionary, found, moved)
        if any(moved.values())
        else Ranked(dictionary.index, found)
    )
