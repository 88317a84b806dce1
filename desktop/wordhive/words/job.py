"""Long work that reports progress, can be cancelled and lets other threads run."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

# One C call over this many items holds the interpreter for a few milliseconds at most.
CHUNK = 8192


class Cancelled(Exception):
    """Raised inside work that nobody is waiting for any more."""


class Job:
    """Passed down through long work, which calls `step` every few milliseconds."""

    def __init__(self, report: Callable[[str, float | None], None] | None = None) -> None:
        self.cancelled = False
        self._report = report

    def step(self, doing: str = "", fraction: float | None = None) -> None:
        if self.cancelled:
            raise Cancelled
        if doing and self._report:
            self._report(doing, fraction)

    def watch(self, items: Iterable[T], doing: str = "") -> Iterator[T]:
        for item in items:
            self.step(doing)
            yield item

    def chunks(self, items: Sequence[T], doing: str = "") -> Iterator[Sequence[T]]:
        for start in range(0, len(items), CHUNK):
            self.step(doing, start / len(items))
            yield items[start : start + CHUNK]


UNWATCHED = Job()


def sorted_in_steps(items: Sequence[T], key: Callable[[T], Any], job: Job) -> list[T]:
    """Stable `sorted`, without the one long C call that would freeze the window."""
    if len(items) <= 2 * CHUNK:
        return sorted(items, key=key)
    fences = sorted(set(map(key, items[:: CHUNK // 16])))[::8]
    buckets: list[list[T]] = [[] for _ in range(len(fences) + 1)]
    for chunk in job.chunks(items, "Sorting"):
        for item in chunk:
            buckets[bisect(fences, key(item))].append(item)
    ordered: list[T] = []
    for bucket in buckets:
        job.step("Sorting", len(ordered) / len(items))
        bucket.sort(key=key)
        ordered += bucket
    return ordered
