"""How likely a person is to pick each word of a list, as in hangman."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

from wordhive.words.dictionary import Dictionary

# A word's use falls with its rank (Zipf's law), but nobody favours the very commonest.
_PLATEAU = 500
_WIDTH_OF_TIERS = 1.6


class Tier(NamedTuple):
    """A run of entries, each with the same weight."""

    start: int
    stop: int
    weight: float


def tiers_of(dictionary: Dictionary) -> list[Tier]:
    """Words with one score weigh alike. "My words" weigh as the commonest do."""
    size, firsts = dictionary.base.size, dictionary.base.scores.firsts
    fences = [0]
    while fences[-1] < size:
        run = bisect_left(firsts, (fences[-1] + _PLATEAU) * _WIDTH_OF_TIERS - _PLATEAU)
        fences.append(firsts[run] if run < len(firsts) and dictionary.is_ranked else size)
    tiers = [Tier(a, b, 1 / ((a + b) / 2 + _PLATEAU)) for a, b in pairwise(fences)]
    return [*tiers, Tier(size, dictionary.index.size, tiers[0].weight if tiers else 1)]
