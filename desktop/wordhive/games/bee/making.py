"""Makes boards: today's, a random one, or one from the player's letters."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum, auto
from functools import reduce
from operator import and_
from random import Random

from wordhive.games.bee.board import SIZE, Board, read_letters, solve
from wordhive.games.daily import scheduled
from wordhive.words.bundled import key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.letters import upper


class Size(StrEnum):
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()


SIZES = {Size.SHORT: range(20, 31), Size.MEDIUM: range(31, 46), Size.LONG: range(46, 66)}
_ENDINGS_SHARE = 0.2
_MOST_TRIES = 1500


def daily_board(day: date, bee: Dictionary, extended: Dictionary | None) -> Board:
    (letters,) = scheduled("bee", day)
    return solve(letters, bee, extended)._replace(day=day.isoformat())


def own_board(text: str, dictionary: Dictionary, extended: Dictionary) -> Board:
    board = solve(read_letters(text, dictionary.distinct), dictionary, extended)
    if not board.words:
        raise WordhiveError(
            f"{dictionary.title} has no words for these letters with {upper(board.center)} "
            "in the centre."
        )
    return board


def random_board(
    size: Size, dictionary: Dictionary, extended: Dictionary, random: Random, job: Job = UNWATCHED
) -> Board:
    endings_allowed = random.random() < _ENDINGS_SHARE
    for tried, letters in enumerate(_letter_sets(dictionary, random, job)):
        if tried == _MOST_TRIES:
            break
        # A small list may have nothing else to offer.
        if has_common_ending(letters) and not endings_allowed and tried < _MOST_TRIES // 2:
            continue
        for center in random.sample(letters, SIZE):
            job.step("Making a puzzle")
            board = solve(center + letters.replace(center, ""), dictionary, extended)
            if len(board.words) in SIZES[size]:
                return board
    span = SIZES[size]
    raise WordhiveError(
        f"{dictionary.title} is too small for a {size} puzzle, which needs a pangram and "
        f"{span[0]} to {span[-1]} words. Choose a larger dictionary in Settings."
    )


def is_lively(letters: str) -> bool:
    """S, or E with R, would fill a board with endings."""
    return "s" not in letters and not ("e" in letters and "r" in letters)


def has_common_ending(letters: str) -> bool:
    return set("ing") <= set(letters) or set("ed") <= set(letters)


def _letter_sets(dictionary: Dictionary, random: Random, job: Job) -> Iterator[str]:
    """The letters of pangrams, drawn at random and leaning to the commonest."""
    index = dictionary.index
    lengths = [n for n in index.groups if n >= SIZE]
    pool = []
    for length in lengths:
        job.step("Making a puzzle")
        group = index.groups[length]
        # at_least[n] is the words seen to have n different letters.
        at_least = [dictionary.playable[length]] + [0] * (SIZE + 1)
        for position in range(length):
            is_new = reduce(and_, (group.differing(position, at) for at in range(position)), -1)
            for count in range(SIZE + 1, 0, -1):
                at_least[count] |= at_least[count - 1] & is_new
        pool += group.entries(at_least[SIZE] ^ at_least[SIZE + 1])[:20_000]
    pool.sort()
    lean = 2 if dictionary.is_ranked else 1
    for _ in range(min(20 * len(pool), 100_000)):
        key = dictionary.fold(index.spellings.one(pool[int(len(pool) * random.random() ** lean)]))
        if is_lively(key) and (not dictionary.bundled or key in key_set("pangrams")):
            yield "".join(sorted(set(key)))
