"""Compact columns of an index, looked up by entry."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, islice
from operator import neg
from typing import NamedTuple

from wordhive.words.job import Job


class Texts(NamedTuple):
    """Many strings in one, so that a string is made only for a row that someone looks at."""

    text: str
    starts: "array[int]"

    def extended(self, texts: Sequence[str], job: Job) -> "Texts":
        parts, starts = [self.text], self.starts[:]
        for chunk in job.chunks(texts):
            parts.append("".join(chunk))
            starts.extend(islice(accumulate(map(len, chunk), initial=starts[-1]), 1, None))
        return Texts("".join(parts), starts)

    def of(self, entries: Iterable[int]) -> list[str]:
        text, starts = self
        return [text[starts[entry] : starts[entry + 1]] for entry in entries]

    def one(self, entry: int) -> str:
        """Empty beyond the last text, so that a column nobody filled takes no room."""
        return self.of([entry])[0] if entry + 1 < len(self.starts) else ""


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
