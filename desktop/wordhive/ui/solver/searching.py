"""The part of a search that runs in a worker."""

import time
from itertools import islice
from typing import NamedTuple

from wordhive.solver.advice import advice
from wordhive.solver.clues.fits import Finder
from wordhive.solver.crossing import crossing_letters
from wordhive.solver.hangman import Guess
from wordhive.solver.query import Query
from wordhive.solver.results import Phrases
from wordhive.solver.search import Search, search
from wordhive.ui.tasks import Task
from wordhive.words.dictionary import Dictionary

MOST_ANAGRAMS = 100_000
_SECONDS_BETWEEN_DELIVERIES = 0.15


class Outcome(NamedTuple):
    dictionary: Dictionary
    search: Search
    guesses: list[Guess] | None = None
    """None until they are worked out, which is after the words are shown."""
    crossings: dict[int, dict[str, int]] = {}  # noqa: RUF012 - never changed
    is_growing: bool = False

    @property
    def likely(self) -> int | None:
        """How many rows are likely answers, where rows are in the order of a clue's fit."""
        fits, is_by_fit = self.search.fits, self.search.conditions.query.sort == "rank"
        return fits.likely if fits and is_by_fit and self.search.found else None


def run_search(dictionary: Dictionary, query: Query, finder: Finder, task: Task) -> Outcome:
    """Delivers the words as soon as there are some, and returns everything."""
    found = search(dictionary, query, task, finder)
    if not isinstance(stream := found.results, Phrases):
        task.deliver(Outcome(dictionary, found))
        guesses = advice(dictionary, found, task)
        return Outcome(dictionary, found, guesses, crossing_letters(dictionary, found))

    def so_far(is_growing: bool) -> Outcome:
        rows = Phrases(dictionary.index, iter(stream.found[:]))
        return Outcome(dictionary, found._replace(results=rows), [], is_growing=is_growing)

    due = 0.0
    for _ in islice(stream, MOST_ANAGRAMS):
        if time.monotonic() > due:
            task.deliver(so_far(is_growing=True))
            due = time.monotonic() + _SECONDS_BETWEEN_DELIVERIES
    return so_far(is_growing=False)
