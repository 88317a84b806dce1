"""Runs a query."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from wordhive.solver.conditions import Conditions, read_query
from wordhive.solver.narrowing import eligible, narrow
from wordhive.solver.query import Query
from wordhive.solver.results import Listed, Phrases, Ranked, Results
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found, Index
from wordhive.words.job import CHUNK, UNWATCHED, Job, sorted_in_steps
from wordhive.words.letters import alphabetical


class Search(NamedTuple):
    conditions: Conditions
    results: Results
    found: Found
    """The same words as sets. Empty for anagrams of several words."""


def search(dictionary: Dictionary, query: Query, job: Job = UNWATCHED) -> Search:
    conditions = read_query(query, dictionary.distinct)
    among = eligible(dictionary, query)
    if query.words > 1:
        return Search(conditions, _phrases(dictionary, among, conditions, job), {})
    index = dictionary.index
    found = narrow(dictionary, among, conditions, job)
    results: Results
    if query.meaning.strip():
        from wordhive.solver.meaning import best_fitting  # Slow to import, and rarely needed.

        entries, found = best_fitting(dictionary, query.meaning, found, job)
        results = Listed(index, entries)
    else:
        results = Ranked(index, found)
    if query.sort == "length":
        results = Listed(index, _by_length(index, found, job))
    elif query.sort == "alpha":
        results = Listed(index, _by_spelling(index, results, job))
    return Search(conditions, results, found)


def match_playable(dictionary: Dictionary, template: str, excluded: str = "") -> Found:
    """What a game's template matches."""
    conditions = read_query(Query(template, excluded), dictionary.distinct)
    return narrow(dictionary, dictionary.playable, conditions, UNWATCHED)


def _by_length(index: Index, found: Found, job: Job) -> Sequence[int]:
    entries = array("I")
    for length, bits in found.items():
        job.step()
        entries.extend(index.groups[length].entries(bits))
    return entries


def _by_spelling(index: Index, results: Results, job: Job) -> Sequence[int]:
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


def _phrases(dictionary: Dictionary, among: Found, conditions: Conditions, job: Job) -> Phrases:
    from wordhive.solver.anagrams import Row, anagram_rows

    query, index = conditions.query, dictionary.index
    assert conditions.anagram
    rows = anagram_rows(dictionary, among, conditions, conditions.anagram, job)
    if query.meaning.strip():
        from wordhive.solver.meaning import best_fitting

        fitting = set(best_fitting(dictionary, query.meaning, among, job)[0])
        rows = (row for row in rows if not fitting.isdisjoint(row))
    if query.sort == "alpha":

        def spelled(row: Row) -> str:
            return alphabetical(" ".join(index.spellings.of(row)))

        rows = iter(sorted_in_steps(list(rows), spelled, job))
    return Phrases(index, rows)
