"""The part of a search that runs in a worker."""

from collections.abc import Sequence
from typing import NamedTuple

from wordhive.solver.advice import advice, advice_for_all, word_by_word
from wordhive.solver.clues.fits import Finder
from wordhive.solver.crossing import crossing_letters
from wordhive.solver.hangman import Guess
from wordhive.solver.query import Mode, Query, Sort
from wordhive.solver.search import Search, search
from wordhive.solver.wordle_advice import Try, best_tries
from wordhive.ui.tasks import Task
from wordhive.words.dictionary import Dictionary

MOST_STREAMED = 100_000


class Outcome(NamedTuple):
    search: Search
    words: Sequence[Search] = ()
    """A hangman phrase's, each by itself."""
    is_advised: bool = False
    """The advice is worked out after the words are shown."""
    guesses: Sequence[Guess] = ()
    tries: Sequence[Try] = ()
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
    words = word_by_word(found, task) if query.mode is Mode.HANGMAN else ()
    for results, is_growing, is_cut_short in found.results.stages(MOST_STREAMED):
        so_far = found._replace(results=results)
        outcome = Outcome(so_far, words, is_growing=is_growing, is_cut_short=is_cut_short)
        task.deliver(outcome)
    outcome = outcome._replace(is_advised=True)
    if query.mode is Mode.HANGMAN and words and not found.results:
        return outcome._replace(guesses=advice_for_all(found, words, task))
    if query.mode is Mode.HANGMAN:
        return outcome._replace(guesses=advice(found, task, by_commonness=True))
    if query.mode is Mode.WORDLE:
        return outcome._replace(tries=best_tries(found, job=task))
    return outcome._replace(crossings=crossing_letters(found))
