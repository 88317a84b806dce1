"""The chosen puzzles. The file holds templates only; answers come from matching Small."""

from functools import cache
from typing import NamedTuple

from wordhive.games.word_match.puzzle import Puzzle, crafted_id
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


def level_now(puzzle: Puzzle) -> int:
    """A saved puzzle scores by the level that it was begun at, which may since have changed."""
    return _levels().get(puzzle.id, puzzle.level) if puzzle.crafted else puzzle.level


@cache
def _levels() -> dict[str, int]:
    return {crafted_id(row.template, row.excluded): row.level for row in bundled_recipes()}
