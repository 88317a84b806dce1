"""Hangman advice for the results of a search, and for a phrase that no list has."""

from collections import defaultdict
from collections.abc import Sequence
from math import prod

from wordhive.solver.conditions import Conditions
from wordhive.solver.hangman import Guess, best_guesses, shares_of_letters
from wordhive.solver.likelihood import tiers_of
from wordhive.solver.query import Mode, Query
from wordhive.solver.search import Search, search
from wordhive.words.job import UNWATCHED, Job

MISSES_ALLOWED = 6


def advice(search: Search, job: Job = UNWATCHED, by_commonness: bool = False) -> list[Guess]:
    """The excluded letters are taken as the misses so far."""
    dictionary, conditions = search.dictionary, search.conditions
    misses = _misses(conditions)
    guessed, left = conditions.template.spelled + misses, MISSES_ALLOWED - len(misses)
    tiers = tiers_of(dictionary) if by_commonness else ()
    guesses = best_guesses(dictionary.index, search.found, guessed, left, job, tiers)
    return [guess for guess in guesses if guess.letter in dictionary.letters]


def word_by_word(phrase: Search, job: Job = UNWATCHED) -> list[Search]:
    """A search for each word of a phrase. A letter shown in one is in no blank of another."""
    query, template = phrase.conditions.query, phrase.conditions.template
    is_only = phrase.conditions.only
    alone = Query(
        excluded=query.excluded if is_only else query.excluded + template.spelled,
        crossword=query.crossword,
        hangman=True,
        min_score=query.min_score,
        names=query.names,
        mode=Mode.HANGMAN,
    )
    words = template.words if len(template.words) > 1 else []
    return [search(phrase.dictionary, alone._replace(template="".join(w)), job) for w in words]


def advice_for_all(phrase: Search, words: Sequence[Search], job: Job = UNWATCHED) -> list[Guess]:
    """By the chance that some word holds the letter. A word that no entry fits has no say."""
    dictionary, conditions = phrase.dictionary, phrase.conditions
    guessed, tiers = conditions.template.spelled + _misses(conditions), tiers_of(dictionary)
    shares: defaultdict[str, list[float]] = defaultdict(list)
    for word in words:
        for letter, share in shares_of_letters(dictionary.index, word.found, tiers, job).items():
            if letter not in guessed and letter in dictionary.letters:
                shares[letter].append(share)
    guesses = (Guess(c, 1 - prod(1 - share for share in shares[c])) for c in sorted(shares))
    return sorted(guesses, key=lambda guess: (-guess.share, -sum(shares[guess.letter])))


def _misses(conditions: Conditions) -> str:
    letters = set(conditions.letters) - set(conditions.template.spelled)
    return "" if conditions.only else "".join(letters)
