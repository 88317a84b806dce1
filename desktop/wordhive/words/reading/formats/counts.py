"""Words with numbers before or after them, parted only by spaces."""

import re
from itertools import takewhile
from statistics import median_low
from typing import NamedTuple

from wordhive.words.job import Job
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.formats.glossed import divide, find_divider
from wordhive.words.reading.formats.numbers import is_number
from wordhive.words.reading.text import Text

_PUNCTUATED = re.compile(r"(?: ?[:=] ?| - | \()(\d[\d.,]*)\)? *$", re.MULTILINE)
_NUMBERED = re.compile(r"^( *\d+)(?:[.)](?=[^\W\d])|:| -)", re.MULTILINE)


class _Pattern(NamedTuple):
    """How many numbers stand before and after the word."""

    before: int
    after: int

    def cells(self, line: str) -> list[str]:
        """A line that lacks its numbers keeps its word."""
        tokens = line.split()
        start, end = 0, len(tokens)
        while start < min(self.before, end - 1) and is_number(tokens[start]):
            start += 1
        while end > max(len(tokens) - self.after, start + 1) and is_number(tokens[end - 1]):
            end -= 1
        return [
            *tokens[:start],
            *[""] * (self.before - start),
            " ".join(tokens[start:end]),
            *tokens[end:],
            *[""] * (self.after - len(tokens) + end),
        ]


def has_counts(sample: list[str]) -> bool:
    lines = _spaced("\n".join(sample)).split("\n")
    return share(lambda line: any(_pattern_of(line)), lines) > 0.7 or _has_count_inside(lines)


def as_table(text: Text, job: Job) -> Text:
    """The same lines, with tabs between word, numbers and meaning."""
    sample = _spaced("\n".join(text.sample())).split("\n")
    lines = (line for block in text.each_block(job) for line in _spaced(block).split("\n"))
    if _has_count_inside(sample):
        return Text.from_lines(("\t".join(line.split(None, 2)) for line in lines), job)
    pattern = _Pattern(*map(median_low, zip(*map(_pattern_of, sample), strict=True)))
    divider = find_divider([pattern.cells(line)[pattern.before] or "-" for line in sample])

    def row(line: str) -> str:
        cells = pattern.cells(line)
        if divider:
            cells[pattern.before], meaning = divide(cells[pattern.before], divider)
            cells.append(meaning)
        return "\t".join(cells)

    return Text.from_lines(map(row, lines), job)


def _spaced(block: str) -> str:
    """`cat: 50`, `cat (50)` and `1.cat` with a plain space."""
    if any(mark in block for mark in (":", "=", "(", " - ")):
        block = _PUNCTUATED.sub(r" \1", block)
    return _NUMBERED.sub(r"\1 ", block)


def _pattern_of(line: str) -> _Pattern:
    tokens = line.split()
    before = len(list(takewhile(is_number, tokens[:-1])))
    return _Pattern(before, len(list(takewhile(is_number, tokens[:before:-1]))))


def _has_count_inside(lines: list[str]) -> bool:
    """As in `cat 50 noun`."""
    rows = [line.split() for line in lines]
    return (
        share(
            lambda row: (
                len(row) > 2 and is_number(row[1]) and not any(map(is_number, (row[0], row[-1])))
            ),
            rows,
        )
        > 0.7
    )
