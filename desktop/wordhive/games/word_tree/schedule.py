"""Makes the daily schedule."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from wordhive.games.daily import TEN_YEARS
from wordhive.games.player import Lists
from wordhive.games.word_tree.making import starts
from wordhive.words.bundled import Bundled
from wordhive.words.letters import fold

HEADER = "word"
_LENGTHS = (6, 7, 8)


def rows(lists: Lists, random: Random) -> Iterator[str]:
    large = lists.as_shipped(Bundled.LARGE)
    words = [fold(word) for length in _LENGTHS for word, _ in starts(length, large, random)]
    return islice(cycle(random.sample(words, len(words))), TEN_YEARS)
