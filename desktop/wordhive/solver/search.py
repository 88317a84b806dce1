"""Runs a query."""

from array import array
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wordhive.solver.clues.fits import Finder, Fits
from wordhive.solver.conditions import Conditions, Length, read_query
from wordhive.solver.counting import all_laid_from
from wordhive.solver.narrowing import eligible, narrow
from wordhive.solver.query import Mode, Query, Sort
from wordhive.solver.ranked import by_score
from wordhive.solver.results import (
    ANAGRAMS,
    WORDPLAY,
    Chained,
    Entries,
    Gathered,
    Listed,
    OfEntries,
    Results,
    Streamed,
)
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found, Index
from wordhive.words.job import CHUNK, UNWATCHED, Job, sorted_in_steps
from wordhive.words.letters import alphabetical

if TYPE_CHECKING:
    from wordhive.solver.wordplay.solving import Solution

MOST_FOR_A_CLUE_ALONE = 1000


class Search(NamedTuple):
    dictionary: Dictionary
    conditions: Conditions
    results: Results
    found: Found
    """The same words as sets. Empty where rows have several."""
    fits: Fits | None = None
    """What a clue made of them."""
    solution: "Solution | None" = None


def search(
    dictionary: Dictionary, query: Query, job: Job = UNWATCHED, finder: Finder | None = None
) -> Search:
    """A query with a clue needs the finder."""
    conditions = read_query(query, dictionary.distinct)
    among, fits = eligible(dictionary, query), None
    if conditions.equation:
        return _wordplay(dictionary, among, conditions, job)
    if query.words > 1:
        found = _anagram_words(dictionary, among, conditions)
    else:
        found = narrow(dictionary, among, conditions, job)
    if conditions.clue:
        assert finder
        is_alone = query.is_clue_alone and conditions.length == Length()
        most = MOST_FOR_A_CLUE_ALONE if is_alone else None
        fits = finder.rank(dictionary, conditions.clue, found, job, most)
        found = fits.found
    if query.words > 1:
        return Search(
            dictionary, conditions, _phrases(dictionary, found, conditions, fits, job), {}, fits
        )
    results, fits = _in_order(dictionary, conditions, found, fits, job)
    return Search(dictionary, conditions, results, found, fits)


def match_playable(dictionary: Dictionary, template: str, excluded: str = "") -> Found:
    """What a game's template matches."""
    conditions = read_query(Query(template, excluded), dictionary.distinct)
    return narrow(dictionary, dictionary.playable, conditions, UNWATCHED)


def _in_order(
    dictionary: Dictionary, conditions: Conditions, found: Found, fits: Fits | None, job: Job
) -> tuple[Results, Fits | None]:
    index, sort = dictionary.index, conditions.query.sort
    if sort in (Sort.LENGTH, Sort.LONGEST):
        lengths = sorted(found, reverse=sort is Sort.LONGEST)
        return Chained(index, [by_score(dictionary, {n: found[n]}) for n in lengths]), fits
    results = Listed(index, fits.entries) if fits else by_score(dictionary, found)
    if sort is Sort.ALPHABETICAL:
        return Listed(index, _by_spelling(index, results, job)), fits
    if not conditions.preferred:
        return results, fits
    shaped = narrow(dictionary, found, conditions._replace(template=conditions.preferred), job)
    if not fits:
        others = {n: rest for n, bits in found.items() if (rest := bits ^ shaped.get(n, 0))}
        return Chained(index, [by_score(dictionary, shaped), by_score(dictionary, others)]), None
    if firsts := set(index.entries(shaped)):
        likely = len(firsts.intersection(fits.entries[: fits.likely]))
        fits = fits._replace(likely=likely)
        results = Listed(index, sorted_in_steps(fits.entries, lambda e: e not in firsts, job))
    return results, fits


def _wordplay(dictionary: Dictionary, among: Found, conditions: Conditions, job: Job) -> Search:
    """Conditions on letters and length are for the first word."""
    from wordhive.solver.wordplay.solving import Solution

    assert conditions.equation
    is_narrowed = not conditions.query._replace(mode=Mode.PATTERN, min_score=None).is_blank
    firsts = narrow(dictionary, among, conditions, job) if is_narrowed else None
    solution = Solution(conditions.equation, dictionary, among, job, firsts)
    results = Streamed(dictionary.index, solution.bursts, WORDPLAY)
    return Search(dictionary, conditions, results, {}, solution=solution)


def _by_spelling(index: Index, results: OfEntries, job: Job) -> Sequence[int]:
    # Strings that end in their entry sort faster than pairs, and give the collector no work.
    keys: list[str] = []
    for rows in job.chunks(range(len(results)), "Sorting"):
        entries = results.entries(rows[0], rows[0] + CHUNK)
        spelled = zip(index.spellings.of(entries), entries, strict=True)
        keys += [f"{alphabetical(spelling)}\0{entry}" for spelling, entry in spelled]
    keys = sorted_in_steps(keys, str, job)
    ordered = array("I")
    for chunk in job.chunks(keys):
        ordered.extend([int(key.rpartition("\0")[2]) for key in chunk])
    while keys:  # Freeing them all at once would stall the window.
        del keys[-CHUNK:]
    return ordered


def _anagram_words(dictionary: Dictionary, among: Found, conditions: Conditions) -> Found:
    assert conditions.anagram
    return all_laid_from(dictionary, among, conditions.anagram)


def _phrases(
    dictionary: Dictionary, among: Found, conditions: Conditions, fits: Fits | None, job: Job
) -> Results:
    """Streamed, unless their order needs them all."""
    from wordhive.solver.anagrams import anagram_rows

    sort, index = conditions.query.sort, dictionary.index
    assert conditions.anagram
    start = partial(anagram_rows, dictionary, among, conditions, conditions.anagram, job)
    places = {entry: place for place, entry in enumerate(fits.entries)} if fits else {}

    def order(row: Entries) -> str | int:
        if sort is Sort.ALPHABETICAL:
            return alphabetical(" ".join(index.spellings.of(row)))
        return min(places[entry] for entry in row)

    if sort is Sort.ALPHABETICAL or (fits and sort is Sort.RANK):
        rows = sorted_in_steps(list(start()), order, job)
        return Gathered(index, rows, ANAGRAMS, len(rows))
    return Streamed(index, lambda: zip(start()), ANAGRAMS)
