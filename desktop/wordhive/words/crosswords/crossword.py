"""A grid with its clues, its answers and what has been written in it.

These tuples are stored as arrays, so a new field goes last and has a default.
"""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from wordhive.words.crosswords.layout import LARGEST_SIDE, Direction, Layout, Slot, layout_of
from wordhive.words.letters import fold


class Mark(IntEnum):
    BLOCK = 1
    VOID = 2
    """A block that is no part of the grid, and is not drawn."""
    CIRCLED = 4
    SHADED = 8
    GIVEN = 16
    PENCILLED = 32
    WRONG = 64
    REVEALED = 128


_OF_PLAY = Mark.PENCILLED | Mark.WRONG | Mark.REVEALED


class Square(NamedTuple):
    letters: str = ""
    """What is written there, in capitals."""
    answer: str = ""
    marks: int = 0
    across: str = ""
    down: str = ""
    """The clues of the slots that start here."""
    label: str = ""
    """Only in a grid that is not numbered in the usual way."""

    @property
    def is_block(self) -> bool:
        return bool(self.marks & Mark.BLOCK)

    @property
    def is_right(self) -> bool:
        """As in the newspapers' apps, a rebus's first letter will do, and accents are optional."""
        if self.letters == self.answer or not self.letters:
            return self.letters == self.answer
        return (fold(self.letters) or self.letters) in (fold(self.answer), fold(self.answer[:1]))

    def marked(self, mark: int, is_on: bool = True) -> "Square":
        return self._replace(marks=self.marks | mark if is_on else self.marks & ~mark)

    def written(self, letters: str, mark: int = 0) -> "Square":
        return self._replace(letters=letters, marks=self.marks & ~_OF_PLAY | mark)


BLOCK = Square(marks=int(Mark.BLOCK))


class Crossword(NamedTuple):
    width: int
    squares: tuple[Square, ...]
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    seconds: int = 0
    is_locked: bool = False
    """Its file had a solution, but scrambled."""

    @staticmethod
    def blank(width: int, height: int) -> "Crossword":
        return Crossword(width, (Square(),) * (width * height))

    @property
    def height(self) -> int:
        return len(self.squares) // self.width

    @property
    def is_sound(self) -> bool:
        return (
            0 < self.width <= LARGEST_SIDE
            and 0 < self.height <= LARGEST_SIDE
            and len(self.squares) == self.width * self.height
        )

    @property
    def layout(self) -> Layout:
        labels = tuple([square.label for square in self.squares])
        blocks = tuple([square.is_block for square in self.squares])
        return layout_of(self.width, blocks, labels if any(labels) else None)

    @property
    def lights(self) -> list[int]:
        """The squares that are not blocks."""
        return [at for at, square in enumerate(self.squares) if not square.is_block]

    @property
    def has_solution(self) -> bool:
        return all(square.answer or square.is_block for square in self.squares)

    def clue(self, slot: Slot) -> str:
        start = self.squares[slot.squares[0]]
        return start.across if slot.direction is Direction.ACROSS else start.down

    def answer(self, slot: Slot) -> str:
        """Empty unless all of it is known."""
        parts = [self.squares[at].answer for at in slot.squares]
        return "".join(parts) if all(parts) else ""

    def word(self, slot: Slot) -> str:
        """Empty unless all of it is written."""
        parts = [self.squares[at].letters for at in slot.squares]
        return "".join(parts) if all(parts) else ""

    def changed(self, changes: Mapping[int, Square]) -> "Crossword":
        squares = list(self.squares)
        for at, square in changes.items():
            squares[at] = square
        return self._replace(squares=tuple(squares))

    def clued(self, clues: Mapping[Slot, str]) -> "Crossword":
        squares = list(self.squares)
        for slot, clue in clues.items():
            start = squares[at := slot.squares[0]]
            is_across = slot.direction is Direction.ACROSS
            squares[at] = start._replace(across=clue) if is_across else start._replace(down=clue)
        return self._replace(squares=tuple(squares))

    def with_letters(self, letters: Mapping[int, str]) -> "Crossword":
        return self.changed({at: self.squares[at].written(text) for at, text in letters.items()})

    def unplayed(self) -> "Crossword":
        squares = (s if s.marks & Mark.GIVEN else s.written("") for s in self.squares)
        return self._replace(squares=tuple(squares), seconds=0)

    def as_draft(self) -> "Crossword":
        """As its setter sees it: the answers, if it has any, are what is written."""
        has_answers = any(square.answer for square in self.squares)
        squares = (
            s.written(s.answer if has_answers else s.letters)._replace(answer="", label="")
            for s in self.squares
        )
        return self._replace(squares=tuple(squares), seconds=0, is_locked=False)

    def as_published(self) -> "Crossword":
        """What is written becomes the answers."""
        squares = tuple(square._replace(answer=square.letters) for square in self.squares)
        return self._replace(squares=squares).unplayed()
