"""Conditions on how often a word holds each letter, wherever they stand."""

from collections.abc import Iterator

from wordhive.solver.conditions import Tiles
from wordhive.words.bits import without
from wordhive.words.dictionary import Dictionary
from wordhive.words.group import LARGEST_ALPHABET, Group
from wordhive.words.index import Found


def holding(group: Group, bits: int, letters: str) -> int:
    """Words with at least these letters, repeats counted."""
    if len(letters) > group.length:
        return 0
    for letter in letters:
        bits &= group.more_than[letter][letters.count(letter) - 1]
    return bits


def laid_from(group: Group, bits: int, tiles: Tiles, alphabet: str) -> int:
    """Words that these tiles are enough for."""
    if group.length > tiles.size:
        return 0
    if group.length <= tiles.blanks:
        return bits
    # needing[n] is the words known so far to need more than n blanks.
    needing = [0] * (tiles.blanks + 1)
    for lacking in filter(None, _shortfalls(group, tiles, alphabet)):
        for blanks in range(tiles.blanks, 0, -1):
            needing[blanks] |= needing[blanks - 1] & lacking
        needing[0] |= lacking
    return without(bits, needing[-1])


def _shortfalls(group: Group, tiles: Tiles, alphabet: str) -> Iterator[int]:
    """A word is in one of these sets for each blank that it needs."""
    if len(alphabet) > LARGEST_ALPHABET:  # Fewer positions than letters to go through.
        alphabet = "".join(set(tiles.letters))
        yield from (group.everything ^ bits for bits in group.among(alphabet, range(group.length)))
    for letter in alphabet:
        have = tiles.letters.count(letter)
        yield from group.more_than[letter][have : have + tiles.blanks + 1]


def all_laid_from(dictionary: Dictionary, found: Found, tiles: Tiles) -> Found:
    index = dictionary.index
    return {
        length: laid
        for length, bits in found.items()
        if bits and (laid := laid_from(index.groups[length], bits, tiles, index.alphabet))
    }
