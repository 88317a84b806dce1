"""The standard patterns of blocks."""

from functools import cache

from wordhive.words.bundled import data_lines
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.text_grids import read_grid

FILE = "resources/crossword/patterns.txt"
ROW_BREAK = "/"
BLOCK = "*"
"""In the schedule, where a line that starts with # would be a comment."""


def from_line(line: str) -> Crossword:
    return read_grid(line.replace(ROW_BREAK, "\n").replace(BLOCK, "#"))


@cache
def patterns() -> dict[int, list[Crossword]]:
    """By the length of a side."""
    by_side: dict[int, list[Crossword]] = {}
    for line in data_lines(FILE):
        side, _, rows = line.partition("\t")
        by_side.setdefault(int(side), []).append(from_line(rows))
    return by_side
