"""Compact columns of an index, looked up by entry."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice
from operator import neg
from typing import NamedTuple

from wordhive.words.job import UNWATCHED, Job

_PAGE = 1024
_MOST_READ_BY_PAGE = 300

Page = tuple[str, bytes]
"""Some of a column's text, and the starts of its entries and of the one after."""


class Texts:
    """Many strings in one, so that a string is made only for a row that someone looks at."""

    def __init__(self, text: str, starts: "array[int]") -> None:
        self.whole = text, starts
        self.size = len(starts) - 1

    def extended(self, texts: Sequence[str], job: Job) -> "Texts":
        parts, starts = [self.whole[0]], self.whole[1][:]
        for chunk in job.chunks(texts):
            parts.append("".join(chunk))
            starts.extend(islice(accumulate(map(len, chunk), initial=starts[-1]), 1, None))
        return Texts("".join(parts), starts)

    def of(self, entries: Iterable[int]) -> list[str]:
        text, starts = self.whole
        return [text[starts[entry] : starts[entry + 1]] for entry in entries]

    def one(self, entry: int) -> str:
        """Empty beyond the last text, so that a column nobody filled takes no room."""
        return self.of([entry])[0] if entry < self.size else ""

    @property
    def page_count(self) -> int:
        return -(-self.size // _PAGE)

    def pages(self) -> Iterator[Page]:
        text, starts = self.whole
        for first in range(0, self.size, _PAGE):
            some = starts[first : first + _PAGE + 1]
            yield text[some[0] : some[-1]], some.tobytes()


class PagedTexts(Texts):
    """Reads only the pages that are asked for, until it is quicker to read them all."""

    def __init__(self, size: int, pages: Sequence[Callable[[], Page]], more: Texts) -> None:
        self.size = size + more.size
        self._paged, self._pages, self._more = size, pages, more
        self._asked = 0

    @cached_property
    def whole(self) -> tuple[str, "array[int]"]:  # type: ignore[override]
        parts, starts = [], array("I", [0])
        for read in self._pages:
            text, its_starts = read()
            parts.append(text)
            starts.frombytes(its_starts[starts.itemsize :])
        paged, more = Texts("".join(parts), starts), self._more.of(range(self._more.size))
        return (paged.extended(more, UNWATCHED) if more else paged).whole

    def extended(self, texts: Sequence[str], job: Job) -> Texts:
        return PagedTexts(self._paged, self._pages, self._more.extended(texts, job))

    def of(self, entries: Iterable[int]) -> list[str]:
        entries = list(entries)
        self._asked += len(entries)
        if self._asked > _MOST_READ_BY_PAGE:
            return super().of(entries)
        return [
            self._from_page(entry) if entry < self._paged else self._more.one(entry - self._paged)
            for entry in entries
        ]

    def _from_page(self, entry: int) -> str:
        page, place = divmod(entry, _PAGE)
        text, its_starts = self._pages[page]()
        starts = memoryview(its_starts).cast("I")
        return text[starts[place] - starts[0] : starts[place + 1] - starts[0]]


class ScoreRuns(NamedTuple):
    """Runs of entries with one score. Scores never rise, so a floor is one cut."""

    firsts: "array[int]"
    values: "array[float]"

    @staticmethod
    def of(scores: Sequence[float], job: Job) -> "ScoreRuns":
        runs = ScoreRuns(array("I"), array("d"))
        entry = 0
        while entry < len(scores):
            job.step()
            runs.firsts.append(entry)
            runs.values.append(scores[entry])
            entry += 1
            if entry < len(scores) and scores[entry] == runs.values[-1]:
                entry = bisect_right(scores, -runs.values[-1], entry, key=neg)
        return runs

    def one(self, entry: int) -> float:
        return self.values[bisect_right(self.firsts, entry) - 1] if self.values else 0

    def first_below(self, floor: float, otherwise: int) -> int:
        run = bisect_right(self.values, -floor, key=neg)
        return self.firsts[run] if run < len(self.firsts) else otherwise


NO_TEXTS = Texts("", array("I", [0]))
