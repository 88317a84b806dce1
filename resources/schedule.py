"""Fills the daily schedules up to ten years. Rows that are already there are never changed.

Run `uv run python -m resources.schedule`.
"""

from collections.abc import Callable, Iterator
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from wordhive.games.bee.board import solve
from wordhive.games.bee.making import has_common_ending, is_lively
from wordhive.games.daily import FIRST_DAY, TEN_YEARS
from wordhive.games.word_match.bundled_puzzles import bundled_recipes
from wordhive.games.word_tree.making import starts
from wordhive.storage.opener import Opener
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import data_lines, key_set
from wordhive.words.letters import fold

BEE_LETTER_SETS = TEN_YEARS // 3 + 1
"""Each comes round after this many days: over three years, and so across the wrap too."""
MATCH_LEVEL_BY_WEEKDAY = (1, 2, 2, 3, 4, 5, 3)
TREE_LENGTHS = (6, 7, 8)


def weekdays() -> Iterator[int]:
    return ((FIRST_DAY + timedelta(day)).weekday() for day in range(TEN_YEARS))


def bee_rows(opener: Opener, random: Random) -> Iterator[str]:
    """The commonest pangrams' letters, with a different centre each time they come round."""
    bee = opener.as_shipped("bee")
    boards: dict[str, list[str]] = {}
    with_endings = 0
    for word in data_lines("dictionaries/pangrams.txt"):
        letters = "".join(sorted(set(fold(word))))
        if letters in boards or not is_lively(letters) or len(boards) == BEE_LETTER_SETS:
            continue
        if has_common_ending(letters) and with_endings >= BEE_LETTER_SETS * 0.22:
            continue
        centred = [center + letters.replace(center, "") for center in random.sample(letters, 7)]
        solved = [solve(board, bee) for board in centred]
        fair = key_set("curation/sensitive").isdisjoint(solved[0].pangrams)
        if fair and (sized := [board.letters for board in solved if 20 <= len(board.words) <= 65]):
            boards[letters] = sized
            with_endings += has_common_ending(letters)
    order = [cycle(centres) for centres in random.sample(list(boards.values()), BEE_LETTER_SETS)]
    return (next(order[day % len(order)]) for day in range(TEN_YEARS))


def word_match_rows(_: Opener, random: Random) -> Iterator[str]:
    rows = random.sample(bundled_recipes(), len(bundled_recipes()))
    levels = {n: cycle([row for row in rows if row.level == n]) for n in MATCH_LEVEL_BY_WEEKDAY}
    return ("\t".join(map(str, next(levels[MATCH_LEVEL_BY_WEEKDAY[day]]))) for day in weekdays())


def word_tree_rows(opener: Opener, random: Random) -> Iterator[str]:
    large = opener.as_shipped("large")
    words = [fold(word) for length in TREE_LENGTHS for word, _ in starts(length, large, random)]
    return islice(cycle(random.sample(words, len(words))), TEN_YEARS)


def extend(
    game: str, header: str, make: Callable[[Opener, Random], Iterator[str]], opener: Opener
) -> None:
    path = Path(__file__).parent / game / "schedule.tsv"
    kept = path.read_text(encoding="utf-8").splitlines()[1:] if path.exists() else []
    rows = [header, *kept, *list(make(opener, Random(2026)))[len(kept) :]]
    path.write_text("".join(f"{row}\n" for row in rows), encoding="utf-8", newline="\n")


def main() -> None:
    with TemporaryDirectory() as scratch, UserData(print, Path(scratch)) as data:
        extend("bee", "letters", bee_rows, data.opener)
        extend("word_match", "level\ttemplate\texcluded", word_match_rows, data.opener)
        extend("word_tree", "word", word_tree_rows, data.opener)


if __name__ == "__main__":
    main()
