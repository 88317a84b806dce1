"""Adds up the evidence, and puts entries in order."""

from collections.abc import Sequence

import numpy as np

from wordhive.solver.clues.arrays import Array, as_sets, best_places, greatest
from wordhive.solver.clues.evidence import Columns, Evidence
from wordhive.solver.clues.fits import Fits
from wordhive.solver.clues.weights import WEIGHTS
from wordhive.words.index import Found, Index
from wordhive.words.job import Job

_NOTHING_KNOWN = -1000
# A likely answer has at least this share of the odds that the best has.
_LIKELY = 0.02
_MOST_LIKELY = 30


def ranked(
    evidence: Sequence[Evidence],
    index: Index,
    found: Found,
    marks: Array,
    most: int | None,
    job: Job,
) -> Fits:
    """An entry fits as well as its best link. Those with none come last, in the list's order."""
    evidence = [some for some in evidence if len(some.links.entry)]
    is_length_known = sum(map(bool, found.values())) == 1
    link_fits = [_fits(some, is_length_known, job) for some in evidence]
    fit = np.full(index.size, _NOTHING_KNOWN, np.float32)
    is_tied = np.zeros(index.size, bool)
    for some, fits in zip(evidence, link_fits, strict=True):
        fit = np.maximum(fit, greatest(fits, some.links.entry, index.size, _NOTHING_KNOWN))
        is_tied[some.links.entry[some.is_tied()]] = True
    entries = np.flatnonzero(is_tied if most else marks)
    entries = entries[best_places(fit[entries], most or len(entries))].astype(np.uint32)
    first = entries[:_MOST_LIKELY]
    is_likely = is_tied[first] & (fit[first] >= fit[first[:1]] + np.log(_LIKELY))

    def reason(entry: int) -> str:
        reasons = [
            (fits[link], text)
            for some, fits in zip(evidence, link_fits, strict=True)
            for link in _links_of(entry, some.links.entry)
            if (text := some.reason(link, index.spellings.one(entry)))
        ]
        return max(reasons)[1] if reasons else ""

    likely = int(np.logical_and.accumulate(is_likely).sum())
    found = as_sets(index, entries) if most else found
    return Fits(entries.data, likely, reason, "", found)


def _fits(evidence: Evidence, is_length_known: bool, job: Job) -> Array:
    def total(columns: Columns) -> Array:
        weighed = (
            np.float32(WEIGHTS[name][not is_length_known]) * column
            for name, column in job.watch(columns)
        )
        return np.asarray(sum(weighed))

    fits: Array = total(evidence.about_heads())[evidence.head_places]
    return fits + total(evidence.about_links())


def _links_of(entry: int, entries: Array) -> range:
    return range(*entries.searchsorted(np.array([entry, entry + 1], entries.dtype)))
