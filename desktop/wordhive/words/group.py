"""The entries of one length, as sets that can be combined with `&` and `|`."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, reduce
from itertools import zip_longest
from operator import and_
from typing import NamedTuple, TypeVar
from weakref import proxy

from wordhive.words.bits import chosen, union, without

T = TypeVar("T")

# Beyond this many letters (Chinese, say), sets for all of them would outweigh the list.
LARGEST_ALPHABET = 128


class Flags(NamedTuple):
    names: int
    phrases: int
    offensive: int
    symbols: int
    """Entries with a digit or a sign in their key."""


class Body(NamedTuple):
    ids: "array[int]"
    planes: list[list[int]]
    breaks: list[int]


class _ByLetter(dict[str, T]):
    """Works out a letter's value when it is first asked for. Only so many are kept."""

    def __init__(self, make: Callable[[str], T]) -> None:
        self._make = make

    def __missing__(self, letter: str) -> T:
        if len(self) > 2 * LARGEST_ALPHABET:
            self.clear()
        self[letter] = value = self._make(letter)
        return value


class Group:
    """Word *i* of a group is entry `ids[i]`; ids rise, so low bits are the best ranked.

    What is stored is one *plane* for each binary digit of a letter's code, at each position:
    six sets where a set for each letter would take forty, and no more than sixteen for any script.

    at[letter][position]       words with that letter there
    having[letter]             words that hold the letter
    more_than[letter][count]   words that hold the letter more often than that
    breaks[position]           phrases in which a new word starts there
    """

    def __init__(
        self,
        codes: Mapping[str, int],
        length: int,
        size: int,
        flags: Flags,
        read: Callable[[], Body],
    ) -> None:
        """The body is read when it is first needed: most searches need few groups."""
        self.length, self.size, self.flags = length, size, flags
        self.everything = (1 << size) - 1
        self._read = read
        # In a cycle, a dropped list's megabytes would wait for a full collection, which is rare.
        me: Group = proxy(self)
        self.at = _ByLetter(lambda letter: [me._decode(column, letter) for column in me.planes])
        self.having = _ByLetter(lambda letter: me.more_than[letter][0])
        self.more_than = _ByLetter(lambda letter: me._count(letter))
        self._not_having = _ByLetter(lambda letter: me.everything ^ me.having[letter])
        self._codes = codes

    @staticmethod
    def of(codes: Mapping[str, int], flags: Flags, body: Body) -> "Group":
        return Group(codes, len(body.planes), len(body.ids), flags, lambda: body)

    @cached_property
    def ids(self) -> "array[int]":
        return self._read().ids

    @cached_property
    def planes(self) -> list[list[int]]:
        return self._read().planes

    @cached_property
    def breaks(self) -> list[int]:
        return self._read().breaks

    def spelling_out(self, key: str) -> int:
        bits = self.everything
        for position, letter in enumerate(key):
            bits &= self.at[letter][position]
        return bits

    def spelling_any(self, keys: Iterable[str]) -> int:
        """Keys of other lengths are passed over."""
        return union(self.spelling_out(key) for key in keys if len(key) == self.length)

    def lacking(self, bits: int, letters: str) -> int:
        """Those of the words that hold none of the letters."""
        if len(letters) > LARGEST_ALPHABET:
            return without(bits, union(self.among(letters, range(self.length))))
        return reduce(and_, map(self._not_having.__getitem__, letters), bits)

    def among(self, letters: str, positions: range) -> list[int]:
        """For each position, the words that have one of the letters there."""
        if len(letters) <= LARGEST_ALPHABET:
            each = [self.at[letter] for letter in letters if letter in self._codes]
            return [union([sets[position] for sets in each]) for position in positions]
        codes = sorted(self._codes[letter] for letter in self._codes.keys() & set(letters))
        return [self._coded(self.everything, self.planes[at], codes) for at in positions]

    def differing(self, first: int, second: int) -> int:
        """Words that have different letters at two positions."""
        bits = 0
        for one, other in zip(self.planes[first], self.planes[second], strict=True):
            bits |= one ^ other
        return bits

    def before(self, entry: int) -> int:
        """Words ranked ahead of an entry."""
        return (1 << bisect_left(self.ids, entry)) - 1

    def entries(self, bits: int) -> list[int]:
        return chosen(self.ids, bits)

    def followed_by(self, later: "Group") -> "Group":
        def joined(mine: list[int], theirs: list[int]) -> list[int]:
            return [a | b << len(self.ids) for a, b in zip_longest(mine, theirs, fillvalue=0)]

        planes = list(map(joined, self.planes, later.planes))
        body = Body(self.ids + later.ids, planes, joined(self.breaks, later.breaks))
        return Group.of(later._codes, Flags(*joined(list(self.flags), list(later.flags))), body)

    def _decode(self, column: list[int], letter: str) -> int:
        if (code := self._codes.get(letter)) is None:
            return 0
        bits = self.everything
        for digit, plane in enumerate(column):
            bits = bits & plane if code >> digit & 1 else bits ^ (bits & plane)
        return bits

    def _coded(self, bits: int, column: list[int], codes: list[int], first: int = 0) -> int:
        """Halves the codes from `first` on by their top digit, until all or none are wanted."""
        span = range(first, min(first + (1 << len(column)), len(self._codes)))
        if not (bits and codes) or len(codes) >= len(span):
            return bits if codes else 0
        *lower, top = column
        middle = first + (1 << len(lower))
        cut, high = bisect_left(codes, middle), bits & top
        return self._coded(bits ^ high, lower, codes[:cut], first) | self._coded(
            high, lower, codes[cut:], middle
        )

    def _count(self, letter: str) -> list[int]:
        sets = [0] * (self.length + 1)
        for carry in self.at[letter]:
            count = 0
            while carry:
                sets[count], carry = sets[count] | carry, sets[count] & carry
                count += 1
        return sets
