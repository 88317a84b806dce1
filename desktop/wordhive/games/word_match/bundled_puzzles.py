"""The chosen puzzles. The file holds templates only; answers come from matching Small."""

from functools import cache
from typing import NamedTuple

from wordhive.words.bundled import data_rows

MOST_USES = 5
"""No word is an answer in more puzzles than this."""


class Recipe(NamedTuple):
    level: int
    template: str
    excluded: str


@cache
def bundled_recipes() -> list[Recipe]:
    rows = data_rows("resources/word_match/puzzles.tsv")
    return [Recipe(int(level), template, excluded) for level, template, excluded, *_ in rows]
