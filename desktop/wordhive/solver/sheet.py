"""A game of hangman as someone writes it down."""

import re
from typing import NamedTuple

from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.template import parse_template
from wordhive.words.letters import MAX_LETTERS, fold, is_letter, written

BLANK = "_"


class Sheet(NamedTuple):
    lengths: tuple[int, ...] = ()
    tiles: str = ""
    """Of all the words, one after another."""
    guessed: str = ""

    @staticmethod
    def of_lengths(text: str) -> "Sheet":
        if odd := re.search(r"[^0-9\s,./()–-]", text):
            raise QueryError("Give each word’s length, as 7 or 3 3 5.", "lengths", odd.start())
        lengths = tuple(int(digits) for digits in re.findall("[0-9]{1,4}", text))
        if 0 in lengths or sum(lengths) > MAX_LETTERS:
            raise QueryError(f"There can be 1 to {MAX_LETTERS} letters in all.", "lengths")
        return Sheet(lengths, BLANK * sum(lengths))

    @staticmethod
    def of_query(query: Query, distinct: str) -> "Sheet":
        template = parse_template(query.template, distinct)
        tiles = "".join(sign if is_letter(sign[0]) else BLANK for sign in template.symbols)
        lengths = tuple(map(len, template.words)) if tiles else ()
        guessed = dict.fromkeys(filter(is_letter, tiles + fold(query.excluded, distinct)))
        return Sheet(lengths, tiles, "".join(guessed))

    @property
    def misses(self) -> str:
        return "".join(letter for letter in self.guessed if letter not in self.tiles)

    @property
    def words(self) -> list[str]:
        starts = (sum(self.lengths[:before]) for before in range(len(self.lengths)))
        return [self.tiles[a : a + n] for a, n in zip(starts, self.lengths, strict=True)]

    def query(self) -> Query:
        return Query(
            written("/".join(self.words)), written(self.misses), hangman=True, mode=Mode.HANGMAN
        )

    def guessing(self, letter: str) -> "Sheet":
        return self._replace(guessed=self.guessed + letter * (letter not in self.guessed))

    def toggling(self, tile: int, letter: str) -> "Sheet":
        """Writes the letter on a tile, or takes it off again."""
        sign = BLANK if self.tiles[tile] == letter else letter
        tiles = self.tiles[:tile] + sign + self.tiles[tile + 1 :]
        return self.guessing(letter)._replace(tiles=tiles)
