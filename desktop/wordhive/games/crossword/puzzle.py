"""A crossword as it was first opened, and what for."""

from enum import StrEnum
from hashlib import sha256
from secrets import token_hex
from typing import NamedTuple

from wordhive.games.daily import is_day
from wordhive.words.crosswords.crossword import Crossword


class Purpose(StrEnum):
    SOLVE = "solve"
    SKETCH = "sketch"
    """Part of a printed puzzle, copied out to get help with it."""
    MAKE = "make"


class Puzzle(NamedTuple):
    id: str
    purpose: Purpose
    crossword: Crossword
    day: str = ""

    @staticmethod
    def to_solve(crossword: Crossword) -> "Puzzle":
        """The same puzzle has the same id, whatever its file is called or has saved in it."""
        bare = [(s.is_block, s.answer, s.across, s.down) for s in crossword.squares]
        digest = sha256(repr((crossword.width, bare)).encode())
        return Puzzle(digest.hexdigest()[:16], Purpose.SOLVE, crossword)

    @staticmethod
    def to_edit(crossword: Crossword, purpose: Purpose) -> "Puzzle":
        return Puzzle(token_hex(8), purpose, crossword)

    @staticmethod
    def from_file(crossword: Crossword) -> "Puzzle":
        """One with no clues, or with only some of its answers, is still being made."""
        answers = [crossword.squares[at].answer for at in crossword.lights]
        has_clues = any(map(crossword.clue, crossword.layout.slots))
        if has_clues and (all(answers) or not any(answers)):
            return Puzzle.to_solve(crossword)
        return Puzzle.to_edit(crossword.as_draft(), Purpose.MAKE)

    @property
    def is_sound(self) -> bool:
        return self.crossword.is_sound and (not self.day or is_day(self.day))
