"""Sorting parallel columns by the first, in steps small enough to stay in the processor's cache.

Each step's rows are sorted and cut at the fences, so no Python code runs for a single row.
Finishing one bucket before the next is twice as fast as sorting positions and looking them up.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any

from wordhive.words.job import CHUNK, Job

Columns = Sequence[Sequence[Any]]
"""Of one length, except that a column which the file lacks is empty."""

_STEP = 2 * CHUNK
_SAMPLE_STEP = 512


def usual_values(chunks: Iterable[Columns]) -> list[Any]:
    """Values of the first column that would cut it into buckets of about `CHUNK` rows."""
    sample = sorted(value for chunk in chunks for value in chunk[0][::_SAMPLE_STEP])
    return sorted(set(sample[:: CHUNK // _SAMPLE_STEP]))


def partitioned(chunks: list[Any], fences: list[Any], job: Job, doing: str) -> list[Columns]:
    """Bucket *i* has the rows from fence *i* - 1 up to fence *i*. Empties `chunks`."""
    buckets: list[Any] = [_empty_like(chunks[0]) for _ in range(len(fences) + 1)]
    for columns in map(sorted_columns, _regrouped(chunks, job, doing)):
        start = 0
        ends = [*(bisect_left(columns[0], fence) for fence in fences), len(columns[0])]
        for bucket, end in zip(buckets, ends, strict=True):
            if end > start:
                for gathered, column in zip(bucket, columns, strict=True):
                    gathered += column[start:end]
                start = end
    return buckets


def sorted_columns(columns: Columns) -> Columns:
    """Stable."""
    return picked(columns, sorted(range(len(columns[0])), key=columns[0].__getitem__))


def picked(columns: Columns, places: Sequence[int]) -> Columns:
    def pick(column: Sequence[Any]) -> Sequence[Any]:
        if len(places) > 1 and column:
            values = itemgetter(*places)(column)
        else:
            values = [column[place] for place in places if column]
        # Numbers stay packed: a float object for each would cost more than the sort.
        return array("d", values) if isinstance(column, array) else values

    return list(map(pick, columns))


def drained(items: list[Any], job: Job, doing: str) -> Iterator[Any]:
    """Lets go of each item in turn: freeing millions of strings at once stalls the window."""
    total = len(items)
    items.reverse()
    while items:
        job.step(doing, 1 - len(items) / total)
        yield items.pop()


def _empty_like(columns: Columns) -> list[Any]:
    return [array("d") if isinstance(column, array) else [] for column in columns]


def _regrouped(chunks: list[Any], job: Job, doing: str) -> Iterator[Columns]:
    gathered = _empty_like(chunks[0])
    for chunk in drained(chunks, job, doing):
        for column, more in zip(gathered, chunk, strict=True):
            column += more
        while len(gathered[0]) >= _STEP:
            yield [column[:_STEP] for column in gathered]
            gathered = [column[_STEP:] for column in gathered]
    yield gathered
