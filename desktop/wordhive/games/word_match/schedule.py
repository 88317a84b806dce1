"""Makes the daily schedule."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle
from random import Random

from wordhive.games.daily import FIRST_DAY, TEN_YEARS
from wordhive.games.player import Lists
from wordhive.games.word_match.bundled_puzzles import bundled_recipes

HEADER = "level\ttemplate\texcluded"
_LEVEL_BY_WEEKDAY = (1, 2, 2, 3, 4, 5, 3)


def rows(lists: Lists, random: Random) -> Iterator[str]:
    recipes = random.sample(bundled_recipes(), len(bundled_recipes()))
    levels = {n: cycle([row for row in recipes if row.level == n]) for n in _LEVEL_BY_WEEKDAY}
    return ("\t".join(map(str, next(levels[_LEVEL_BY_WEEKDAY[day]]))) for day in _weekdays())


def _weekdays() -> Iterator[int]:
    return ((FIRST_DAY + timedelta(day)).weekday() for day in range(TEN_YEARS))
