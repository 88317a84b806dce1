"""Makes the daily schedule."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from wordhive.games.bee.board import solve
from wordhive.games.bee.making import has_common_ending, is_lively
from wordhive.games.daily import TEN_YEARS
from wordhive.games.player import Lists
from wordhive.words.bundled import Bundled, data_lines, key_set
from wordhive.words.letters import fold

HEADER = "letters"
_LETTER_SETS = TEN_YEARS // 3 + 1
"""Each comes round after this many days: over three years, and so across the wrap too."""


def rows(lists: Lists, random: Random) -> Iterator[str]:
    """The commonest pangrams' letters, with a different centre each time they come round."""
    bee = lists.as_shipped(Bundled.BEE)
    boards: dict[str, list[str]] = {}
    with_endings = 0
    for word in data_lines("dictionaries/pangrams.txt"):
        letters = "".join(sorted(set(fold(word))))
        if letters in boards or not is_lively(letters) or len(boards) == _LETTER_SETS:
            continue
        if has_common_ending(letters) and with_endings >= _LETTER_SETS * 0.22:
            continue
        centred = [center + letters.replace(center, "") for center in random.sample(letters, 7)]
        solved = [solve(board, bee) for board in centred]
        fair = key_set("curation/sensitive").isdisjoint(solved[0].pangrams)
        if fair and (sized := [board.letters for board in solved if 20 <= len(board.words) <= 65]):
            boards[letters] = sized
            with_endings += has_common_ending(letters)
    order = [cycle(centres) for centres in random.sample(list(boards.values()), _LETTER_SETS)]
    return (next(order[day % len(order)]) for day in range(TEN_YEARS))
