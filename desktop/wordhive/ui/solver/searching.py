"""The part of a search that runs in a worker."""

from typing import NamedTuple

from wordhive.solver.advice import advice
from wordhive.solver.clues.fits import Finder
from wordhive.solver.crossing import crossing_letters
from wordhive.solver.hangman import Guess
from wordhive.solver.query import Query, Sort
from wordhive.solver.search import Search, search
from wordhive.ui.tasks import Task
from wordhive.words.dictionary import Dictionary

MOST_STREAMED = 100_000


class Outcome(NamedTuple):
    search: Search
    guesses: list[Guess] | None = None
    """None until they are worked out, which is after the words are shown."""
    crossings: dict[int, dict[str, int]] = {}  # noqa: RUF012 - never changed
    is_growing: bool = False
    is_cut_short: bool = False

    @property
    def dictionary(self) -> Dictionary:
        return self.search.dictionary

    @property
    def likely(self) -> int | None:
        """How many rows are likely answers, where rows are in the order of a clue's fit."""
        fits, is_by_fit = self.search.fits, self.search.conditions.query.sort is Sort.RANK
        return fits.likely if fits and is_by_fit and self.search.found else None


def run_search(dictionary: Dictionary, query: Query, finder: Finder, task: Task) -> Outcome:
    """Delivers the words as soon as there are some, and returns everything."""
    found = search(dictionary, query, task, finder)
    for results, is_growing, is_cut_short in found.results.stages(MOST_STREAMED):
        so_far = found._replace(results=results)
        outcome = Outcome(so_far, is_growing=is_growing, is_cut_short=is_cut_short)
        task.deliver(outcome)
    return outcome._replace(guesses=advice(found, task), crossings=crossing_letters(found))
