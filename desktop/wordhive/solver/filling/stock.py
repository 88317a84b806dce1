"""The words that a fill may use."""

from bisect import bisect_left
from functools import reduce
from operator import and_

from wordhive.words.bits import chosen, union, without
from wordhive.words.bundled import key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.group import LARGEST_ALPHABET, Group
from wordhive.words.index import Found

# Up to this many words a position, it is quicker to read the words than to try each letter.
_FEW_WORDS = 10
_MOST_REMEMBERED = 6000


class Stock:
    """No offensive or hidden words, and none with a digit or a sign. A tactful stock has no
    sensitive ones either."""

    def __init__(
        self,
        dictionary: Dictionary,
        floor: float | None = None,
        among: Found | None = None,
        is_tactful: bool = True,
    ) -> None:
        self.dictionary = dictionary
        self.floor = floor
        self.is_tactful = is_tactful and not dictionary.is_foreign
        self.letters = dictionary.letters[:LARGEST_ALPHABET]
        self.codes = {letter: code for code, letter in enumerate(self.letters)}
        self._among = dictionary.listed if among is None else among
        self._shelves: dict[int, Shelf | None] = {}

    def tactless(self) -> "Stock":
        return Stock(self.dictionary, self.floor, self._among, is_tactful=False)

    def shelf(self, length: int) -> "Shelf | None":
        if length not in self._shelves:
            group = self.dictionary.index.groups.get(length)
            self._shelves[length] = Shelf(self, group, self._usable(group)) if group else None
        return self._shelves[length]

    def _usable(self, group: Group) -> int:
        bits = without(self._among.get(group.length, 0), self.dictionary.offensive[group.length])
        bits = without(bits, group.flags.symbols)
        if self.is_tactful:
            bits = without(bits, group.spelling_any(key_set("curation/sensitive")))
        if self.letters != self.dictionary.letters:
            bits = reduce(and_, group.among(self.letters, range(group.length)), bits)
        return (
            bits
            if self.floor is None
            else bits & self.dictionary.scores.at_least(group, self.floor)
        )


class Shelf:
    def __init__(self, stock: Stock, group: Group, usable: int) -> None:
        self.group = group
        self.usable = usable
        # Not the stock itself, which would make a cycle and keep the dictionary in memory.
        self._dictionary, self._letters, self._codes = stock.dictionary, stock.letters, stock.codes
        scores, rescored = stock.dictionary.scores, stock.dictionary.scores.rescored
        self.ranks = {
            word: bisect_left(group.ids, scores.place_of(self.score(word)))
            for word in chosen(range(len(group.ids)), rescored.get(group.length, 0) & usable)
        }
        """Where each word that the user has scored would stand."""
        self.raised = union(1 << word for word, rank in self.ranks.items() if rank < word)
        self._field = len(stock.letters)
        by_letter = [group.at[letter] for letter in stock.letters]
        self.at = [
            [sets[position] & usable for sets in by_letter] for position in range(group.length)
        ]
        """at[position][code]"""
        self._tests = [
            [(1 << position * self._field + code, bits) for code, bits in enumerate(sets) if bits]
            for position, sets in enumerate(self.at)
        ]
        self._words: dict[int, tuple[int, list[int]]] = {}
        self._spreads: dict[int, int] = {}
        self._allowed: dict[tuple[int, int], int] = {}

    def key(self, word: int) -> str:
        return "".join([self._letters[code] for code in self.codes(word)])

    def codes(self, word: int) -> list[int]:
        return (self._words.get(word) or self._read(word))[1]

    def score(self, word: int) -> float:
        return self._dictionary.scores.of(self.group.ids[word])

    def namesakes(self, word: int) -> int:
        """Every spelling of a word's key."""
        return reduce(and_, map(list.__getitem__, self.at, self.codes(word)))

    def spread(self, options: int, count: int) -> int:
        """The letters that these words have."""
        if count == 1:
            word = options.bit_length() - 1
            return (self._words.get(word) or self._read(word))[0]
        if (spread := self._spreads.get(options)) is None:
            if len(self._spreads) > _MOST_REMEMBERED:
                self._spreads.clear()
            self._spreads[options] = spread = self._find_spread(options, count)
        return spread

    def allowed(self, position: int, letters: int) -> int:
        """The words that have one of a set of letters at a position."""
        if (bits := self._allowed.get((position, letters))) is None:
            if len(self._allowed) > _MOST_REMEMBERED:
                self._allowed.clear()
            sets = enumerate(self.at[position])
            bits = union([bits for code, bits in sets if letters >> code & 1])
            self._allowed[position, letters] = bits
        return bits

    def _find_spread(self, options: int, count: int) -> int:
        spread = 0
        if count <= _FEW_WORDS * len(self.at):
            known = self._words.get
            while options:
                word = options.bit_length() - 1
                options ^= 1 << word
                spread |= (known(word) or self._read(word))[0]
        else:
            for tests in self._tests:
                for letter, bits in tests:
                    if options & bits:
                        spread |= letter
        return spread

    def _read(self, word: int) -> tuple[int, list[int]]:
        dictionary, field = self._dictionary, self._field
        key = dictionary.fold(dictionary.index.spellings.one(self.group.ids[word]))
        codes = list(map(self._codes.__getitem__, key))
        spread = sum([1 << position * field + code for position, code in enumerate(codes)])
        self._words[word] = spread, codes
        return spread, codes
