"""A board, its answers and what they are worth."""

import re
from typing import NamedTuple

from wordhive.games.daily import is_day
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.letters import alphabetical, fold, is_letter, upper, written
from wordhive.words.prose import counted, listed

SIZE = 7
SHORTEST = 4
PANGRAM_BONUS = 7
RANKS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
    "Queen Bee": 100,
}


class Board(NamedTuple):
    letters: str
    """The centre first."""
    words: list[str]
    bonus: list[str]
    dictionary: str = ""
    """The list's title when the board was made."""
    distinct: str = ""
    day: str = ""
    list_id: str = ""

    @property
    def id(self) -> str:
        return self.day or f"{self.code} {self.list_id or self.dictionary}"

    @property
    def is_sound(self) -> bool:
        seven = len(self.letters) == len(set(self.letters)) == SIZE
        return seven and bool(self.words) and (not self.day or is_day(self.day))

    @property
    def center(self) -> str:
        return self.letters[0]

    @property
    def code(self) -> str:
        """For sharing. The outer letters are sorted, so that they do not spell the pangram."""
        return f"BEE-{upper(self.center + ''.join(sorted(self.letters[1:])))}"

    @property
    def pangrams(self) -> list[str]:
        return list(filter(self.is_pangram, self.words))

    @property
    def total(self) -> int:
        return sum(map(self.points, self.words))

    @property
    def ranks(self) -> dict[str, int]:
        return thresholds(self.total)

    def key(self, word: str) -> str:
        return fold(word, self.distinct)

    def is_pangram(self, word: str) -> bool:
        return len(set(self.key(word))) == SIZE

    def points(self, word: str) -> int:
        length = len(self.key(word))
        return 1 if length == SHORTEST else length + PANGRAM_BONUS * self.is_pangram(word)


def thresholds(total: int) -> dict[str, int]:
    """Halves round up. `round` would send them to the even neighbour."""
    return {rank: (total * percent + 50) // 100 for rank, percent in RANKS.items()}


def read_letters(text: str, distinct: str = "") -> str:
    """Seven letters, typed or from a share code anywhere in a pasted message."""
    if code := re.search(r"\bBEE-(\S+)", text, re.IGNORECASE):
        text = code[1].rstrip('.,!?)”"')
    letters = fold(text, distinct)
    if odd := next((symbol for symbol in letters if not is_letter(symbol)), None):
        raise WordhiveError(f"“{odd}” is not a letter. Give seven letters, the centre first.")
    advice = (
        ""
        if text.isascii() or distinct
        else " A list’s language decides which accented letters are its own."
    )
    if len(letters) != SIZE:
        count = counted(len(letters), "letter")
        raise WordhiveError(f"That is {count}. Give seven, the centre first.{advice}")
    if twice := [upper(c) for c in dict.fromkeys(letters) if letters.count(c) > 1]:
        raise WordhiveError(f"The seven must differ; {listed(twice)} came more than once.{advice}")
    return letters


def solve(letters: str, dictionary: Dictionary, extended: Dictionary | None = None) -> Board:
    """`extended` supplies bonus words. In a user's own list every word counts instead."""
    words = _spellable(letters, dictionary)
    bonus = {}
    if dictionary.bundled and extended:
        known = dictionary.base
        mine = {k: words.pop(k) for k in dictionary.my_keys & words.keys() if not known.with_key(k)}
        real = _spellable(letters, extended) | mine
        bonus = {
            k: w for k, w in real.items() if k not in words and k not in dictionary.hidden_keys
        }
    return Board(
        letters,
        _in_order(words, dictionary.distinct),
        _in_order(bonus, dictionary.distinct),
        dictionary.title,
        dictionary.distinct,
        list_id=dictionary.id,
    )


def _spellable(letters: str, dictionary: Dictionary) -> dict[str, str]:
    found = {}
    foreign = "".join(letter for letter in dictionary.index.alphabet if letter not in letters)
    for length, group in dictionary.index.groups.items():
        if length >= SHORTEST and (bits := dictionary.playable[length] & group.having[letters[0]]):
            # Few long words get past the commonest foreign letters, so those are tried alone first.
            found[length] = (bits := group.lacking(bits, foreign[:4])) and group.lacking(
                bits, foreign[4:]
            )
    return dictionary.words(found)


def _in_order(words: dict[str, str], distinct: str) -> list[str]:
    return [
        words[key]
        for key in sorted(words, key=(lambda key: alphabetical(written(key))) if distinct else None)
    ]
