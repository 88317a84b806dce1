"""Makes the daily schedule."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from wordhive.games.crossword.making import MINI, attempt, stock_for
from wordhive.games.crossword.patterns import BLOCK, ROW_BREAK, patterns
from wordhive.games.daily import TEN_YEARS
from wordhive.games.player import Lists
from wordhive.words.crosswords.text_grids import grid_lines
from wordhive.words.job import UNWATCHED
from wordhive.words.letters import fold

HEADER = "grid"
_DAYS_APART = 45
"""At least, for any answer; across the wrap too."""
_CHOICES = 3
_MOST_ATTEMPTS_AT_A_PATTERN = 12


def rows(_: Lists, random: Random) -> Iterator[str]:
    """Of a few grids for each day, the one whose answers have been seen least."""
    days: list[frozenset[str]] = []
    uses = Counter[str]()
    for day in range(TEN_YEARS):
        near = days[-_DAYS_APART:] + days[: max(0, day + _DAYS_APART + 1 - TEN_YEARS)]
        stock = stock_for(MINI, frozenset().union(*near))
        grids: dict[frozenset[str], str] = {}
        while not grids:
            pattern = random.choice(patterns()[MINI])
            for _attempt in range(_MOST_ATTEMPTS_AT_A_PATTERN):
                if len(grids) < _CHOICES and (draft := attempt(pattern, stock, random, UNWATCHED)):
                    answers = frozenset(fold(draft.word(slot)) for slot in draft.layout.slots)
                    if all(len(answers & earlier) <= len(answers) // 2 for earlier in days):
                        grids[answers] = ROW_BREAK.join(grid_lines(draft)).replace("#", BLOCK)
        days.append(min(grids, key=lambda answers: sum(uses[key] for key in answers)))
        uses.update(days[-1])
        yield grids[days[-1]]
