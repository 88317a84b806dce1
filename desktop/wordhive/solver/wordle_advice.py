"""The Wordle guesses that would leave the fewest words."""

from collections import Counter, defaultdict
from typing import NamedTuple

from wordhive.solver.search import Search
from wordhive.words.bundled import key_set
from wordhive.words.job import UNWATCHED, Job

_MOST_ANSWERS_READ = 4000
_MOST_GUESSES_READ = 20_000
# Bounded by work, not by the clock, so that a position always gets the same advice.
_MOST_WORK = 1_500_000
_FEWEST_GUESSES_TRIED = 300


class Try(NamedTuple):
    word: str
    left: float
    """How many words it leaves on average, if each is as likely to be the answer."""
    could_win: bool


def best_tries(search: Search, most: int = 8, job: Job = UNWATCHED) -> list[Try]:
    """Any word of the list may be guessed, even one that cannot be the answer."""
    dictionary = search.dictionary
    if not search.found:
        return []
    (length,) = search.found
    possible = dictionary.words(search.found)
    answers = list(possible)[:: 1 + len(possible) // _MOST_ANSWERS_READ]
    group = dictionary.index.groups[length]
    common = dictionary.playable[length] & (1 << min(len(group.ids), _MOST_GUESSES_READ)) - 1
    words = dictionary.words({length: common}) | dict(list(possible.items())[:_MOST_GUESSES_READ])
    unfit = key_set("curation/sensitive") if dictionary.bundled else frozenset()
    guesses = [key for key in words if key not in unfit or len(possible) == 1]
    sets = _Sets(answers, job)
    affordable = max(_FEWEST_GUESSES_TRIED, _MOST_WORK // (length * min(len(answers), 150)))
    promise = {key: sets.promise(key) for key in job.watch(guesses)}
    tried = set(sorted(guesses, key=promise.__getitem__, reverse=True)[:affordable])
    tried.update(answers[:_FEWEST_GUESSES_TRIED])
    scale = len(possible) / len(answers) ** 2
    tries = [
        Try(words[key], scale * (sets.sum_of_squares(key) - (key in possible)), key in possible)
        for key in job.watch(guesses)
        if key in tried
    ]
    helpful = [each for each in tries if each.left < len(possible) - 1e-9]
    return sorted(helpful, key=lambda each: (each.left, not each.could_win))[:most]


class _Sets:
    """The answers as bits. A guess's colours tell just this of each of its letters: at which of
    its places the answer has it, and how often it has it, up to the guess's own count."""

    def __init__(self, answers: list[str], job: Job) -> None:
        self._count = len(answers)
        self._at: defaultdict[tuple[int, str], int] = defaultdict(int)
        self._times: defaultdict[tuple[int, str], int] = defaultdict(int)
        for number, key in enumerate(job.watch(answers)):
            for place, time in zip(enumerate(key), _numbered(key), strict=True):
                self._at[place] |= 1 << number
                self._times[time] |= 1 << number
        self._evenness_at, self._evenness_times = map(self._evenness, (self._at, self._times))

    def promise(self, key: str) -> int:
        """A quick guess at how evenly it would split them."""
        at, times = self._evenness_at, self._evenness_times
        return sum(at[place] for place in enumerate(key)) + sum(times[t] for t in _numbered(key))

    def sum_of_squares(self, key: str) -> int:
        parts = [(1 << self._count) - 1]
        splits = [*map(self._times.get, _numbered(key)), *map(self._at.get, enumerate(key))]
        for split in filter(None, splits):
            parts = [side for part in parts for side in (part & split, part & ~split) if side]
        return sum(part.bit_count() ** 2 for part in parts)

    def _evenness(self, sets: dict[tuple[int, str], int]) -> Counter[tuple[int, str]]:
        counts = {name: bits.bit_count() for name, bits in sets.items()}
        return Counter({name: count * (self._count - count) for name, count in counts.items()})


def _numbered(key: str) -> list[tuple[int, str]]:
    """Each letter, with how often it has come before."""
    return [(key.count(letter, 0, position), letter) for position, letter in enumerate(key)]
