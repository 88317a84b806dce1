"""Fits the weights of solver/clues/weights.py, and prints its table.

./run bench clue_weights REAL_CLUES

Each link's odds are the exponential of its weighted evidence, and the weights make the right
answers' share of all odds as large as they can. Only the parts for tuning are read.
"""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from random import Random
from sys import argv
from typing import NamedTuple

import numpy as np

from benchmarks.clue_sets import Case, real_clues, written_clues
from benchmarks.measure import prepared_home
from wordhive.solver.clues.arrays import Array, best_places, marked
from wordhive.solver.clues.finder import ClueFinder
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.words.bundled import Bundled
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import UNWATCHED

# Where each weight starts, by judgement. Evidence that few clues have stays near it, and no
# bundled list has clues of its own, so that one never moves.
PRIORS = {
    "best text": 8,
    "texts together": 6,
    "mean text": 4,
    "spelling": 3,
    "no text": 0,
    "number of texts": 0,
    "clue in one text": 1,
    "clue in all texts": 2,
    "clue is a text": 1,
    "synonym": 2,
    "synonym of a word": 1,
    "named": 2,
    "named by a word": 1,
    "beside": 2,
    "completing": 2,
    "filling the blank": 5,
    "repeats a word": -5,
    "built on a word": -2,
    "inflected, unless asked": -0.5,
    "inflected unasked": -4,
    "seems inflected unasked": -1.5,
    "form not the one asked": -3,
    "form may be asked": 0,
    "rarity": -0.4,
    "in grids": 0.4,
    "ever in grids": 0,
    "easy letters": 1,
    "abbreviation": -1.5,
    "name": -0.5,
    "phrase": 0,
    "foreign": -1.5,
    "the list's own": 2.5,
    "abbreviation asked": 12,
    "abbreviation hinted": 3,
    "name asked": 1.5,
    "phrase asked": 1,
    "foreign asked": 2,
    "rarity, described": 0,
    "in grids, described": 0,
}
NAMES = list(PRIORS)
# Similarities spread a tenth as widely as the rest, so their weights may be ten times as large.
SIMILARITIES = ("best text", "texts together", "mean text", "spelling")
RIVALS = 1500


class Contest(NamedTuple):
    evidence: Array
    """A row for each link: the right ones, the strongest rivals, and a sample of the rest."""
    is_right: Array
    stands_for: Array


def contest(case: Case, dictionary: Dictionary, finder: ClueFinder) -> Contest | None:
    index = dictionary.index
    if not index.with_key(case.key):
        return None
    marks = marked(index, search(dictionary, Query(case.template or "*")).found)
    (evidence,), _ = finder.evidence(dictionary, case.clue, marks, UNWATCHED)
    is_right = np.isin(evidence.links.entry, index.entries_with_key(case.key))
    if not is_right.any():
        return None
    columns = {name: column[evidence.head_places] for name, column in evidence.about_heads()}
    columns |= dict(evidence.about_links())
    rough = 25 * columns["best text"] + columns["in grids"] - columns["rarity"] / 2
    stands_for = np.zeros(len(rough))
    step = 1 + len(rough) // RIVALS
    stands_for[::step] = step
    stands_for[best_places(rough + 100 * is_right, RIVALS)] = 1
    rows = np.flatnonzero(stands_for)
    table = [columns[name][rows] if name in columns else rows * 0 for name in NAMES]
    return Contest(np.array(table, np.float32).T, is_right[rows], stands_for[rows])


def fitted(contests: Sequence[Contest], prior: Array, firmness: float) -> Array:
    """By Newton's method, with each weight drawn toward its prior."""
    pull = firmness * np.array([0.01 if name in SIMILARITIES else 1 for name in NAMES])

    def cost(weights: Array) -> float:
        total = float(pull @ (weights - prior) ** 2 / 2)
        for evidence, is_right, stands_for in contests:
            fits = evidence @ weights + np.log(stands_for)
            total += np.logaddexp.reduce(fits) - np.logaddexp.reduce(fits[is_right])
        return total

    weights = prior
    while True:
        slope, curve = pull * (weights - prior), np.diag(pull)
        for evidence, is_right, stands_for in contests:
            fits = evidence @ weights + np.log(stands_for)
            shares = _shares(fits)
            expected = shares @ evidence
            slope += expected - _shares(fits[is_right]) @ evidence[is_right]
            curve += (evidence.T * shares) @ evidence - np.outer(expected, expected)
        step, before = np.linalg.solve(curve, slope), cost(weights)
        while (after := cost(weights - step)) > before:
            step /= 2
        weights = weights - step
        if before - after < 0.01:
            return weights


def _shares(fits: Array) -> Array:
    odds = np.exp(fits - fits.max())
    return np.asarray(odds / odds.sum())


def with_letters(case: Case, random: Random) -> Case:
    shown = random.sample(range(len(case.key)), len(case.key) // 4)
    return case._replace(template="".join(c if n in shown else "_" for n, c in enumerate(case.key)))


def contests_by_kind(real_file: Path) -> dict[str, list[Contest]]:
    real, random = real_clues(real_file, held_back=False), Random(1)
    written = written_clues("clues", held_back=False)
    described = written_clues("descriptions", held_back=False)
    kinds = {
        "real": [case.by_length() for case in real],
        "written": written[::2],
        "described, with letters": [with_letters(case, random) for case in described[::3]],
        "real, without letters": [case.without_letters() for case in real[::2]],
        "written, without letters": [case.without_letters() for case in written[1::2]],
        "described": described,
    }
    with prepared_home() as data:
        dictionary, finder = data.opener.as_shipped(Bundled.UNABRIDGED), data.clues.finder()
        return {
            kind: [made for case in cases if (made := contest(case, dictionary, finder))]
            for kind, cases in kinds.items()
        }


def main() -> None:
    contests = list(contests_by_kind(Path(argv[1])).values())
    of_known, of_open = (list(chain(*some)) for some in (contests[:3], contests[3:]))
    shared = fitted(of_known + of_open, np.array(list(PRIORS.values())), 3)
    with_length, without = (fitted(some, shared, 3) for some in (of_known, of_open))
    # People describe a compound by its parts, which the written descriptions never do.
    without[NAMES.index("built on a word")] = -1.5
    # Of two forms of one word, the one asked for must lead, however much commoner the other is.
    for weights in with_length, without:
        weights[NAMES.index("form not the one asked")] = -2.5
    for name, known, unknown in zip(NAMES, with_length, without, strict=True):
        print(f'    "{name}": Weight({known:.2f}, {unknown:.2f}),')


if __name__ == "__main__":
    main()
