"""Adds up the evidence, and puts entries in order."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from wordhive.solver.clues.arrays import Array, as_sets, best_places, greatest
from wordhive.solver.clues.corpus import Corpus, Role
from wordhive.solver.clues.evidence import Columns, Evidence
from wordhive.solver.clues.fits import Fits
from wordhive.solver.clues.weights import WEIGHTS
from wordhive.words.columns import Texts
from wordhive.words.index import Found, Index
from wordhive.words.job import Job

_NOTHING_KNOWN = -1000
# A likely answer has at least this share of the odds that the best has.
_LIKELY = 0.02
_MOST_LIKELY = 30


class _Matched(NamedTuple):
    corpus: Corpus
    entries: Array
    rows: Array
    fits: Array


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
        job.step()
    entries = np.flatnonzero(is_tied if most else marks)
    entries = entries[best_places(fit[entries], most or len(entries))].astype(np.uint32)
    first = entries[:_MOST_LIKELY]
    is_likely = is_tied[first] & (fit[first] >= fit[first[:1]] + np.log(_LIKELY))

    # Little is kept for the reasons, since the evidence may take tens of megabytes.
    matched = [
        _Matched(e.corpus, e.links.entry, e.best_rows(), f)
        for e, f in zip(job.watch(evidence), link_fits, strict=True)
    ]
    reason = partial(_reason, matched, index.spellings)
    likely = int(np.logical_and.accumulate(is_likely).sum())
    found = as_sets(index, entries) if most else found
    return Fits(entries.data, likely, reason, "", found, fit[entries].data)


def _fits(evidence: Evidence, is_length_known: bool, job: Job) -> Array:
    def total(columns: Columns) -> Array:
        weighed = (
            np.float32(WEIGHTS[name][not is_length_known]) * column
            for name, column in job.watch(columns)
        )
        return np.asarray(sum(weighed))

    fits: Array = total(evidence.about_heads())[evidence.head_places]
    return fits + total(evidence.about_links())


def _reason(matched: list[_Matched], spellings: Texts, entry: int) -> str:
    """The text that matched best, after its head's spelling if the entry has another."""
    reasons = []
    for corpus, entries, rows, fits in matched:
        for link in range(*entries.searchsorted(np.array([entry, entry + 1], entries.dtype))):
            if corpus.role[row := rows[link]] != Role.SPELLING:
                about, text = corpus.spelling(corpus.head[row]), corpus.text(row)
                reasons.append(
                    (fits[link], text if about == spellings.one(entry) else f"{about}: {text}")
                )
    return max(reasons)[1] if reasons else ""
