"""What a wider dictionary would add to a search."""

from typing import NamedTuple

from wordhive.solver.clues.fits import Finder
from wordhive.solver.query import Sort
from wordhive.solver.search import Search, search
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job

FEW = 10


class Gain(NamedTuple):
    more: int
    """Entries that the search did not find. Counted only where it found few."""
    better: str
    """An answer that suits the clue better than any that it found."""


def may_gain(found: Search) -> bool:
    is_for_one_word = found.conditions.query.words == 1 and not found.solution
    if (
        found.dictionary.is_foreign
        or not is_for_one_word
        or (found.fits and not found.fits.is_english)
    ):
        return False
    return bool(found.fits) or len(found.results) < FEW


def gain(found: Search, wider: Dictionary, finder: Finder, job: Job) -> Gain:
    query = found.conditions.query._replace(sort=Sort.RANK)
    there = search(wider, query, job, finder)
    more, better = 0, ""
    if len(found.results) < FEW:
        keys = {wider.fold(word) for word in found.results}
        both = (wider.index.with_key(key) & there.found.get(len(key), 0) for key in keys)
        more = len(there.results) - sum(map(int.bit_count, both))
    if there.fits and there.fits.likely:
        best = there.results[0]
        better = "" if found.dictionary.index.with_key(found.dictionary.fold(best)) else best
    return Gain(more, better)
