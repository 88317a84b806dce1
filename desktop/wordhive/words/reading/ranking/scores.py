"""From a file's numbers to scores, where higher is better."""

from array import array
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from math import inf, isclose, isfinite
from typing import NamedTuple

from wordhive.words.job import CHUNK, Job
from wordhive.words.reading.formats.numbers import counts_up
from wordhive.words.reading.ranking.entries import Chunk

_TOTALS = ("Total", "TOTAL", "Totals", "Grand Total", "Sum")


class _Summary(NamedTuple):
    known: int
    low: float
    high: float
    total: float


def drop_total(chunks: list[Chunk], skipped: Counter[str], job: Job) -> None:
    """A spreadsheet's last row may add up the counts above it."""
    last = chunks[-1]
    if last.numbers and last.spellings[-1].rstrip(":") in _TOTALS:
        summary = _summarise(chunks, job)
        if summary.known > 2 and isclose(summary.total, 2 * last.numbers[-1], rel_tol=1e-3):
            chunks[-1] = Chunk._make(column[:-1] for column in last)
            skipped["totals"] += 1


def settle_scores(chunks: list[Chunk], are_ranks: bool | None, job: Job) -> int:
    """Turns ranks around, and puts entries that lack a number last. Returns how many do."""
    summary = _summarise(chunks, job)
    if not summary.known:
        chunks[:] = [chunk._replace(numbers=()) for chunk in chunks]
        return 0
    if are_ranks is None:
        are_ranks = _look_like_ranks(chunks, summary)
    lacking = sum(len(chunk.keys) for chunk in chunks) - summary.known
    if not (are_ranks or lacking):
        return 0
    top = summary.high + 1
    last = 0 if are_ranks or summary.low > 0 else summary.low - 1
    for place, chunk in enumerate(chunks):
        job.step()
        scores = [top - rank for rank in chunk.numbers] if are_ranks else chunk.numbers
        filled = array("d", [score if isfinite(score) else last for score in scores])
        chunks[place] = chunk._replace(numbers=filled)
    return lacking


def _summarise(chunks: list[Chunk], job: Job) -> _Summary:
    known, low, high, total = 0, inf, -inf, 0.0
    for chunk in chunks:
        job.step()
        if numbers := list(filter(isfinite, chunk.numbers)):
            known, total = known + len(numbers), total + sum(numbers)
            low, high = min(low, min(numbers)), max(high, max(numbers))
    return _Summary(known, low, high, total)


def _look_like_ranks(chunks: list[Chunk], summary: _Summary) -> bool:
    count = summary.known
    if 2 * (summary.high - summary.low) < count - 1:
        return False
    if _start_counting(chunk.numbers for chunk in chunks):
        return True
    # A ranked list that was sorted again, A–Z perhaps, still has each rank once.
    has_each_once = summary == (count, 1, count, count * (count + 1) / 2)
    counts_down = _start_counting(reversed(chunk.numbers) for chunk in reversed(chunks))
    return count >= 10 and has_each_once and not counts_down


def _start_counting(columns: Iterable[Iterable[float]]) -> bool:
    return counts_up(list(islice(filter(isfinite, chain.from_iterable(columns)), CHUNK)))
