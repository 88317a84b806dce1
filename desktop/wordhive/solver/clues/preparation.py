"""Slow work that is done once, when a clue first needs it."""

from collections.abc import Callable, Generator
from threading import Lock
from typing import Generic, TypeVar

from wordhive.words.job import Job

T = TypeVar("T")
Steps = Generator[float, None, T]
"""Work that yields the fraction done every few milliseconds."""


class Preparation(Generic[T]):
    """Work that is shared by the searches that need it, and outlives their cancellation."""

    def __init__(self, start: Callable[[], Steps[T]]) -> None:
        self._start = start
        self._steps: Steps[T] | None = None
        self._result: T | None = None
        self._fraction = 0.0
        self._lock = Lock()

    def finish(self, job: Job) -> T:
        while self._result is None:
            job.step("Reading the definitions", self._fraction)
            with self._lock:
                if self._result is None:
                    self._advance()
        return self._result

    def _advance(self) -> None:
        # Put back only after a whole step, so that after an error the work starts afresh.
        steps, self._steps = self._steps or self._start(), None
        try:
            self._fraction = next(steps)
            self._steps = steps
        except StopIteration as end:
            self._result = end.value


def stretch(steps: Steps[T], start: float, stop: float) -> Steps[T]:
    """The same work, as the part of a larger one between two fractions."""
    while True:
        try:
            yield start + next(steps) * (stop - start)
        except StopIteration as end:
            result: T = end.value
            return result
