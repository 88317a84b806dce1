"""The chosen puzzles. The file holds templates only; answers come from matching Small."""

from functools import cache
from typing import NamedTuple

from wordhive.words.bundled import data_rows

MOST_USES = 5
"""No word is an answer in more puzzles than this."""


class Row(NamedTuple):
    level: int
    template: str
    excluded: str


@cache
def bundled_rows() -> list[Row]:
    rows = data_rows("resources/word_match/puzzles.tsv")
    return [Row(int(level), template, excluded) for level, template, excluded, *_ in rows]
