"""Which letter to guess next in hangman.

The letter that most candidates hold is not always best: in *_ight*, each guess but one is a miss.
So when the candidates are few enough, the likeliest letters are tried against all of them.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wordhive.solver.likelihood import Tier
from wordhive.words.group import LARGEST_ALPHABET
from wordhive.words.index import Found, Index
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.letters import fold, fold_all, is_letter

# Look-ahead is bounded by work, not by the clock, so that a position always gets the same advice.
_MOST_LETTERS_READ = 6_000
_MOST_SETS_COMPARED = 45_000
_FIRST_GUESSES_TRIED = 6
_MOST_LATER_GUESSES_TRIED = 4
_BITS_OF_THE_LIKELIEST = 48


class Guess(NamedTuple):
    letter: str
    share: float
    """Of the candidates, those that hold the letter; by weight, if they are weighed."""


def best_guesses(
    index: Index,
    found: Found,
    guessed: str,
    misses_left: int = 6,
    job: Job = UNWATCHED,
    tiers: Sequence[Tier] = (),
) -> list[Guess]:
    """Every letter not yet guessed that some candidate holds, best first.

    The miss that takes `misses_left` to 0 loses. After that, the likeliest letter comes first.
    Without `tiers`, each candidate is as likely as any other.
    """
    shares = shares_of_letters(index, found, tiers, job)
    tried = set(fold(guessed, index.distinct))
    letters = sorted(
        (letter for letter in shares if letter not in tried and is_letter(letter)),
        key=lambda letter: (-shares[letter], letter),
    )
    total = sum(map(int.bit_count, found.values()))
    size = sum(length * bits.bit_count() for length, bits in found.items())
    could_lose = 0 < misses_left < min(total, len(letters)) and shares[letters[0]] < 1
    if could_lose and size <= _MOST_LETTERS_READ:
        entries = index.entries(found)
        game = _Game(_keys(index, entries), _widths(entries, tiers), letters, job)
        letters = game.safest_first(misses_left)
    return [Guess(letter, shares[letter]) for letter in letters]


def shares_of_letters(
    index: Index, found: Found, tiers: Sequence[Tier], job: Job
) -> dict[str, float]:
    """Of each letter that some candidate holds."""
    weights: dict[str, float] = {}
    total = 0.0
    for start, stop, weight in tiers or [Tier(0, index.size, 1)]:
        masks = {n: index.groups[n].before(stop) ^ index.groups[n].before(start) for n in found}
        its = {length: bits & masks[length] for length, bits in found.items()}
        total += weight * sum(map(int.bit_count, its.values()))
        for letter, count in (+_holders(index, its, job)).items():
            weights[letter] = weights.get(letter, 0) + weight * count
    return {letter: weight / total for letter, weight in weights.items()}


def _widths(entries: Sequence[int], tiers: Sequence[Tier]) -> list[int]:
    if not tiers:
        return [1] * len(entries)
    starts = [tier.start for tier in tiers]
    weights = [tiers[bisect_right(starts, entry) - 1].weight for entry in entries]
    unit = max(min(weights), max(weights) / _BITS_OF_THE_LIKELIEST)
    return [max(1, round(weight / unit)) for weight in weights]


def _holders(index: Index, found: Found, job: Job) -> Counter[str]:
    counts: Counter[str] = Counter()
    for length, bits in found.items():
        job.step()
        if not bits:
            continue
        group = index.groups[length]
        if len(index.alphabet) <= LARGEST_ALPHABET and bits.bit_count() > 16:
            for letter in index.alphabet:
                counts[letter] += (bits & group.having[letter]).bit_count()
        else:
            for entries in job.chunks(group.entries(bits)):
                counts.update(letter for key in _keys(index, entries) for letter in set(key))
    return counts


def _keys(index: Index, entries: Sequence[int]) -> list[str]:
    return fold_all(index.spellings.of(entries), index.distinct)


class _OutOfWork(Exception):
    pass


class _Letter(NamedTuple):
    holders: int
    reveals: list[int]
    """The holders, split by where the letter stands in them."""


class _Game:
    """The rest of a game. A set of candidates is an integer in which each has as many bits as
    it weighs, so that counting bits weighs the set."""

    def __init__(self, keys: list[str], widths: list[int], letters: list[str], job: Job) -> None:
        reveals: dict[str, dict[int, int]] = {letter: {} for letter in letters}
        self._everything = self._one_each = 0
        for key, width in zip(keys, widths, strict=True):
            lowest = self._everything + 1
            bits = (lowest << width) - lowest
            self._everything, self._one_each = self._everything | bits, self._one_each | lowest
            places: dict[str, int] = {}
            for position, letter in enumerate(key):
                places[letter] = places.get(letter, 0) | 1 << position
            for letter, where in places.items():
                if (split := reveals.get(letter)) is not None:
                    split[where] = split.get(where, 0) | bits
        self._names = letters
        self._letters = [_Letter(sum(s.values()), list(s.values())) for s in reveals.values()]
        self._job = job
        self._work_left = _MOST_SETS_COMPARED
        self._breadth = 1
        self._known: dict[tuple[int, int], int] = {}

    def safest_first(self, misses_left: int) -> list[str]:
        """Plays on with one guess at each later turn, then the best of two, while work lasts."""
        order = list(range(len(self._letters)))
        with suppress(_OutOfWork):
            for self._breadth in range(1, _MOST_LATER_GUESSES_TRIED + 1):
                self._known.clear()
                fewest = self._everything.bit_count() + 1
                for choice in order[:_FIRST_GUESSES_TRIED]:
                    self._job.step()
                    guess = self._letters[choice]
                    lost = self._lost_after(
                        guess, self._everything, misses_left, self._letters, fewest
                    )
                    if lost < fewest:
                        fewest = lost
                        order.remove(choice)
                        order.insert(0, choice)
                    if not fewest:
                        break
                if not fewest:
                    break
        return [self._names[choice] for choice in order]

    def _lost_after(
        self, guess: _Letter, words: int, misses_left: int, letters: list[_Letter], limit: int
    ) -> int:
        """What weight of the words is lost after a guess. Counting stops at `limit`."""
        others = [letter for letter in letters if letter is not guess]
        hit = words & guess.holders
        lost = self._lost(words ^ hit, misses_left - 1, others)
        self._work_left -= len(guess.reveals)
        for reveal in guess.reveals:
            if lost >= limit:
                break
            # Each miss rules a word out, so no more words than misses left are always won.
            if ((part := hit & reveal) & self._one_each).bit_count() > misses_left:
                lost += self._lost(part, misses_left, others)
        return lost

    def _lost(self, words: int, misses_left: int, letters: list[_Letter]) -> int:
        count = words.bit_count()
        if not misses_left:
            return count
        if (words & self._one_each).bit_count() <= misses_left:
            return 0
        if (known := self._known.get((words, misses_left))) is not None:
            return known
        self._work_left -= len(letters) + 10
        if self._work_left < 0:
            raise _OutOfWork
        letters = [letter for letter in letters if letter.holders & words]
        letters.sort(key=lambda letter: (letter.holders & words).bit_count(), reverse=True)
        # With no more letters than misses left, guessing them all is safe: one of them hits.
        fewest = count if len(letters) > misses_left else 0
        for guess in letters[: self._breadth]:
            if not fewest:
                break
            fewest = min(fewest, self._lost_after(guess, words, misses_left, letters, fewest))
            if guess.holders & words == words:  # It cannot miss, so nothing is better.
                break
        self._known[words, misses_left] = fewest
        return fewest
