"""Ranks the words for a slot by its clue, and by what they leave for the clues that cross it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordhive.solver.clues.arrays import Array
from wordhive.solver.clues.fits import Finder
from wordhive.solver.filling.survey import reopened
from wordhive.words.crosswords.crossword import Crossword, Mark
from wordhive.words.crosswords.layout import Slot
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job

REACH = 2
"""How many crossings away a clue is still heard."""
# The chance that a crossing's answer is unlisted, or that its clue misleads.
_DOUBT = 0.3
_MOST_CLUES_KEPT = 400
_FLATNESS = 200


class Suggestions(NamedTuple):
    entries: Sequence[int]
    """The best first."""
    uncrossed: dict[int, str]
    """For the entries that come last, a slot in which they leave no listed word."""
    reason: Callable[[int], str]
    advice: str


class _Belief(NamedTuple):
    chances: Array
    """Of each word of a group, given a clue alone."""
    reason: Callable[[int], str] = lambda _: ""
    advice: str = ""


class _Words(NamedTuple):
    entries: Array
    codes: Array
    """codes[position][word]"""
    listed: Array


class Suggester:
    """Each clue is ranked once, so that a new letter costs only arithmetic."""

    def __init__(self, dictionary: Dictionary, finder: Finder) -> None:
        self.dictionary = dictionary
        self._finder = finder
        self._codes = {letter: code for code, letter in enumerate(dictionary.index.alphabet)}
        self._beliefs: dict[tuple[str, int], _Belief] = {}
        self._words: dict[int, _Words] = {}
        sample = dictionary.index.spellings.of(range(0, dictionary.index.size, 50))
        counts = np.ones(len(self._codes))
        np.add.at(counts, [self._codes[c] for word in sample for c in dictionary.fold(word)], 1)
        self.shares: Array = counts / counts.sum()
        """Of each letter, among all the list's."""

    def suggest(
        self, crossword: Crossword, slot: Slot, job: Job, reach: int = REACH
    ) -> Suggestions:
        """Pencilled letters, and those known to be wrong, rule nothing out."""
        doubtful = Mark.PENCILLED | Mark.WRONG
        erased = {at: "" for at, square in enumerate(crossword.squares) if square.marks & doubtful}
        grid = _Grid(self, reopened(crossword.with_letters(erased), slot), job)
        words, fitting, positions = grid.fitting(slot)
        if not len(fitting):
            return Suggestions([], {}, str, "")
        entries, blocked = words.entries[fitting], np.full(len(fitting), "", object)
        for square, position in positions.items():
            if crossing := crossword.layout.crossing(slot, square):
                its_words, its_fitting, its_positions = grid.fitting(crossing)
                if len(its_fitting):  # Otherwise it would count against every word alike.
                    possible = np.unique(its_words.codes[its_positions[square]][its_fitting])
                    blocked[~np.isin(words.codes[position][fitting], possible)] = crossing.name
        order = np.lexsort((-grid.chances(slot, None, reach), blocked != ""))
        _, reason, advice = self.belief(crossword.clue(slot), len(words.codes), job)
        uncrossed = zip(entries[blocked != ""].tolist(), blocked[blocked != ""], strict=True)
        return Suggestions(entries[order].tolist(), dict(uncrossed), reason, advice)

    def unread(self, crossword: Crossword) -> list[tuple[str, int]]:
        """The clues of unfinished slots that have yet to be ranked, with their lengths."""
        slots = (slot for slot in crossword.layout.slots if not crossword.word(slot))
        clues = ((crossword.clue(slot), len(slot.squares)) for slot in slots)
        lengths = self.dictionary.index.groups
        return [key for key in clues if key[0] and key[1] in lengths and key not in self._beliefs]

    def belief(self, clue: str, length: int, job: Job) -> _Belief:
        if (belief := self._beliefs.get((clue, length))) is None:
            if len(self._beliefs) > _MOST_CLUES_KEPT:
                self._beliefs = {}
            belief = self._beliefs[clue, length] = self._rank(clue, length, job)
        return belief

    def words(self, length: int) -> _Words:
        if length not in self._words:
            group = self.dictionary.index.groups[length]
            size = len(group.ids)
            codes = np.zeros((length, size), np.uint16)
            for position, column in enumerate(group.planes):
                for digit, plane in enumerate(column):
                    codes[position] |= _unpacked(plane, size).astype(np.uint16) << digit
            listed = _unpacked(self.dictionary.listed[length], size)
            self._words[length] = _Words(np.array(group.ids), codes, listed)
        return self._words[length]

    def code(self, letter: str) -> int:
        return self._codes.get(letter, -1)

    def _rank(self, clue: str, length: int, job: Job) -> _Belief:
        words = self.words(length)
        by_rank = 1 / (np.arange(len(words.entries)) + _FLATNESS)
        belief = _Belief(by_rank / by_rank.sum())
        if not (clue and words.listed.any()):
            return belief
        found = {length: self.dictionary.listed[length]}
        fits = self._finder.rank(self.dictionary, clue, found, job)
        odds, chances = np.asarray(fits.log_odds, np.float64), np.zeros(len(by_rank))
        chances[words.entries.searchsorted(fits.entries)] = np.exp(odds - odds.max())
        chances = chances / chances.sum() + belief.chances * 1e-3
        return _Belief(chances.astype(np.float32), fits.reason, fits.advice)


class _Grid:
    """Passes each slot's chances of each letter on to the slot that crosses it."""

    def __init__(self, suggester: Suggester, crossword: Crossword, job: Job) -> None:
        self._suggester, self._crossword, self._job = suggester, crossword, job
        self._layout = crossword.layout
        fold = suggester.dictionary.fold
        self._keys = [s.letters and (fold(s.letters) or s.letters) for s in crossword.squares]
        self._fitting: dict[Slot, tuple[_Words, Array, dict[int, int]]] = {}

    def fitting(self, slot: Slot) -> tuple[_Words, Array, dict[int, int]]:
        """Its group, the words of it that fit, and where each empty square falls in them."""
        if slot not in self._fitting:
            pattern: list[str] = []
            positions = {}
            for square in slot.squares:
                if not self._keys[square]:
                    positions[square] = len(pattern)
                pattern += list(self._keys[square]) or [""]
            words, fitting = _NO_WORDS, _NO_WORDS.entries
            if len(pattern) in self._suggester.dictionary.index.groups:
                words = self._suggester.words(len(pattern))
                fitting = np.flatnonzero(words.listed)
                for codes, letter in zip(words.codes, pattern, strict=True):
                    if letter:
                        fitting = fitting[codes[fitting] == self._suggester.code(letter)]
            self._fitting[slot] = words, fitting, positions
        return self._fitting[slot]

    def chances(self, slot: Slot, asking: int | None, reach: int) -> Array:
        """Of the words that fit, in proportion to an unlisted word's, which is `_DOUBT`."""
        self._job.step()
        suggester, (words, fitting, positions) = self._suggester, self.fitting(slot)
        belief = suggester.belief(self._crossword.clue(slot), len(words.codes), self._job)
        chances: Array = belief.chances[fitting].astype(np.float64)
        for position, codes in enumerate(words.codes):
            if position not in positions.values():
                chances /= suggester.shares[codes[fitting[0]]]
        for square, position in positions.items() if reach else ():
            if square != asking and (crossing := self._layout.crossing(slot, square)):
                chances *= self._leaning(crossing, square, reach - 1)[
                    words.codes[position][fitting]
                ]
        return chances

    def _leaning(self, slot: Slot, square: int, reach: int) -> Array:
        """How much likelier than usual a slot makes each letter at one of its squares."""
        shares, (words, fitting, positions) = self._suggester.shares, self.fitting(slot)
        letters = _DOUBT * shares
        if len(fitting):
            codes = words.codes[positions[square]][fitting]
            letters = letters + np.bincount(codes, self.chances(slot, square, reach), len(shares))
        leaning: Array = letters / letters.sum() / shares
        return leaning


def _unpacked(bits: int, size: int) -> Array:
    packed = np.frombuffer(bits.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(bool)


_NO_WORDS = _Words(np.zeros(0, int), np.zeros((0, 0), int), np.zeros(0, bool))
