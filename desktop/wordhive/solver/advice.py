"""Hangman advice for the results of a search."""

from wordhive.solver.hangman import Guess, best_guesses
from wordhive.solver.search import Search
from wordhive.words.job import UNWATCHED, Job

MISSES_ALLOWED = 6


def advice(search: Search, job: Job = UNWATCHED) -> list[Guess]:
    """The excluded letters are taken as the misses so far."""
    dictionary, conditions = search.dictionary, search.conditions
    revealed = conditions.template.spelled
    misses = "" if conditions.only else "".join(set(conditions.letters) - set(revealed))
    left = MISSES_ALLOWED - len(misses)
    guesses = best_guesses(dictionary.index, search.found, revealed + misses, left, job)
    return [guess for guess in guesses if guess.letter in dictionary.letters]
