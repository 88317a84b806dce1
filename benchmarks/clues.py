"""How often clues are answered on `unabridged`, and how fast.

./run bench clues [REAL_CLUES]

The peer takes the entry with the text nearest to the clue, by the same model and over the same
texts, from one matrix of floats.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from sys import argv
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from benchmarks.clue_sets import Case, real_clues, written_clues
from benchmarks.measure import prepared_home
from wordhive.solver.clues.arrays import best_places, greatest, marked, rows_of
from wordhive.solver.clues.encoder import encode
from wordhive.solver.clues.finder import ClueFinder
from wordhive.solver.clues.fits import Finder
from wordhive.solver.clues.knowledge import Knowledge
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.storage.clue_cache import ClueCache
from wordhive.storage.clue_model import shipped_folder
from wordhive.words.bundled import Bundled
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import UNWATCHED
from wordhive.words.letters import fold

Method = Callable[[Case], Sequence[str]]


def by_wordhive(dictionary: Dictionary, finder: Finder) -> Method:
    def method(case: Case) -> Sequence[str]:
        query = Query(case.template, meaning=case.clue)
        return search(dictionary, query, finder=finder).results[:10]

    return method


def by_nearest_text(dictionary: Dictionary, cache: ClueCache) -> Method:
    (links, vectors), _ = Knowledge(cache).parts(dictionary, UNWATCHED)
    vectors.take(cache.vectors())
    matrix = np.unpackbits(vectors.bits, axis=1).astype(np.float32) * 2 - 1
    index, model = dictionary.index, cache.model()

    def method(case: Case) -> Sequence[str]:
        marks = marked(index, search(dictionary, Query(case.template or "*")).found)
        some = links.where(marks[links.entry])
        rows, starts = rows_of(vectors.corpus.first_row, some.head)
        vector = encode(model, 1, [case.clue])[0]
        nearness = matrix[rows] @ vector if case.template else (matrix @ vector)[rows]
        fits = greatest(np.maximum.reduceat(nearness, starts), some.entry, index.size, -1000)
        entries = np.flatnonzero(marks)
        return index.spellings.of(entries[best_places(fits[entries], 10)])

    return method


def measure(method: Method, cases: list[Case]) -> tuple[str, float]:
    method(Case("warming up", "", ""))
    places, times = [], []
    for case in cases:
        start = perf_counter()
        keys = list(map(fold, method(case)))
        times.append((perf_counter() - start) * 1000)
        places.append(keys.index(case.key) if case.key in keys else 10)
    first, three, ten = (sum(place < n for place in places) / len(cases) for n in (1, 3, 10))
    return f"first {first:4.0%}, top three {three:4.0%}, top ten {ten:4.0%}", median(times)


def main() -> None:
    sets = {
        "model-written clues, up to two letters": written_clues("clues", held_back=True),
        "model-written descriptions, no letters": written_clues("descriptions", held_back=True),
    }
    with prepared_home() as data, TemporaryDirectory() as empty:
        dictionary = data.opener.as_shipped(Bundled.UNABRIDGED)
        if argv[1:]:
            real = real_clues(Path(argv[1]), held_back=True)
            sets["real clues, with their templates"] = real
            sets["real clues, length only"] = [case.by_length() for case in real]
            sets["real clues, no letters"] = [case.without_letters() for case in real]
            for name in (Bundled.LARGE, Bundled.CROSSWORD, Bundled.UNABRIDGED):
                has = data.opener.as_shipped(name).index.with_key
                print(
                    f"{name} has {sum(bool(has(c.key)) for c in real) / len(real):.1%} of answers"
                )
        without_model = ClueFinder(ClueCache(Path(empty), None), 0, 1)
        methods = {
            "nearest text": by_nearest_text(
                dictionary, ClueCache(data.clues.folder, shipped_folder())
            ),
            "Wordhive": by_wordhive(dictionary, data.clues),
            "without the model": by_wordhive(dictionary, without_model),
        }
        for title, cases in sets.items():
            print(f"{len(cases)} {title}")
            measured = {label: measure(way, cases) for label, way in methods.items()}
            for method, (hits, time) in measured.items():
                ratio = time / measured["nearest text"][1]
                print(f"  {method:18}{hits}, median {time:5.1f} ms, {ratio:.1f}× the peer's")


if __name__ == "__main__":
    main()
