"""What a search asks of the clue finder, and what it gets."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found
from wordhive.words.job import Job

STILL_LEARNING = "Not every clue is learnt yet: run “wordhive prepare” for better answers."


class Fits(NamedTuple):
    entries: Sequence[int]
    """Best first."""
    likely: int
    """How many of the first are worth a look."""
    reason: Callable[[int], str]
    """An entry's sense or clue that matched, if it has any."""
    advice: str
    """How to get a better ranking, where there is a way."""
    found: Found
    """The same entries as sets."""
    log_odds: Sequence[float]
    """Of each of the entries, up to a constant."""
    is_english: bool = True
    """Whether English definitions applied to the list."""


class Finder(Protocol):
    def rank(
        self, dictionary: Dictionary, clue: str, found: Found, job: Job, most: int | None = None
    ) -> Fits:
        """All of `found`; or with `most`, the best of those that something ties to the clue."""
