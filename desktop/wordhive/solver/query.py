"""A search, as a plain value."""

from enum import StrEnum
from typing import NamedTuple

from wordhive.words.errors import WordhiveError
from wordhive.words.prose import listed


class Sort(StrEnum):
    RANK = "rank"
    ALPHABETICAL = "alpha"
    LENGTH = "length"
    LONGEST = "longest"


class Mode(StrEnum):
    """The job that a query is for."""

    PATTERN = "pattern"
    HANGMAN = "hangman"
    ANAGRAM = "anagram"
    WORDLE = "wordle"
    WORDPLAY = "wordplay"


class Query(NamedTuple):
    """Each field is as the user typed it. docs/solver.md says what they mean."""

    template: str = ""
    excluded: str = ""
    crossword: bool = False
    hangman: bool = False
    anagram: str = ""
    rack: str = ""
    containing: str = ""
    words: int = 1
    length: str = ""
    meaning: str = ""
    min_score: float | None = None
    names: bool = True
    phrases: bool = True
    sort: Sort = Sort.RANK
    mode: Mode = Mode.PATTERN
    guesses: str = ""
    equation: str = ""
    form: str = ""
    """The ready-made form that wrote the equation, if one did, and what it was `given`."""
    given: str = ""

    @property
    def is_blank(self) -> bool:
        if self.mode in (Mode.WORDLE, Mode.WORDPLAY):
            return self.mode is Mode.WORDPLAY and not self.equation.strip()
        asked = (self.template, self.anagram, self.rack, self.containing, self.length, self.meaning)
        return not "".join(asked).strip() and self.min_score is None

    @property
    def home(self) -> Mode:
        """The mode to show it in. An anagram that was stored without one belongs with anagrams."""
        is_anagram = self.words > 1 or ((self.anagram or self.rack) and not self.template)
        return Mode.ANAGRAM if self.mode is Mode.PATTERN and is_anagram else self.mode

    @property
    def is_clue_alone(self) -> bool:
        asked = self._replace(meaning="")
        return asked.is_blank and not self.excluded.strip() and self.names and self.phrases


class QueryError(WordhiveError):
    """A query that cannot be read. `place` is where in `field`'s text the trouble starts."""

    def __init__(self, message: str, field: str, place: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.place = place


def read_sort(name: str) -> Sort:
    try:
        return Sort(name)
    except ValueError:
        raise QueryError(f"Sort by {listed(Sort, 'or')}.", "sort") from None
