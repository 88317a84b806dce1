"""Answers the clues in clues.tsv on `unabridged`: python -m benchmarks.meaning"""

import tracemalloc
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from sys import argv
from time import perf_counter

from wordhive.solver.meaning import best_fitting
from wordhive.solver.meaning_text import STOP_WORDS, words_of
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.words import lexicon
from wordhive.words.bundled import bundled_list
from wordhive.words.definitions import glossary
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found, Index
from wordhive.words.job import UNWATCHED
from wordhive.words.letters import fold, fold_all

Method = Callable[[str, Found], Sequence[int]]


def clues(part: str) -> list[list[str]]:
    lines = Path(__file__).with_name("clues.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[1:] for line in lines if line.startswith(part + "\t")]


def substring_search(index: Index, parts_of: Callable[[str], list[str]]) -> Method:
    """Words whose definitions or synonyms contain most parts of the clue, common words first."""
    synonyms = lexicon.synonyms()
    texts = dict(glossary())
    for key, senses in lexicon.all_senses():
        texts[key] = " | ".join([texts.get(key, ""), *senses, *synonyms.get(key, ())]).lower()

    def method(clue: str, found: Found) -> list[int]:
        parts, entries = parts_of(clue), index.entries(found)
        hits = {}
        for entry, key in zip(entries, fold_all(index.spellings.of(entries)), strict=True):
            if (text := texts.get(key)) and (count := sum(part in text for part in parts)):
                hits[entry] = count
        return sorted(hits, key=lambda entry: -hits[entry])

    return method


def measure(dictionary: Dictionary, method: Method, part: str) -> str:
    first, top_ten, times = 0, 0, []
    for clue, template, answer in clues(part):
        found = search(dictionary, Query(template)).found
        start = perf_counter()
        entries = method(clue, found)
        times.append((perf_counter() - start) * 1000)
        keys = fold_all(dictionary.index.spellings.of(entries[:10]))
        first += keys[:1] == [fold(answer)]
        top_ten += fold(answer) in keys
    count = len(times)
    return (
        f"{count} clues, first {first / count:.0%}, top ten {top_ten / count:.0%}, "
        f"median {median(times):.1f} ms, worst {max(times):.0f} ms"
    )


def main() -> None:
    dictionary = Dictionary(Index.build(bundled_list("unabridged")), bundled=True)
    if "--memory" in argv:  # Apart, since tracing slows everything down.
        tracemalloc.start()
        best_fitting(dictionary, "word", {}, UNWATCHED)
        print(f"Kept after preparation: {tracemalloc.get_traced_memory()[0] / 1e6:.0f} MB")
        return
    start = perf_counter()
    best_fitting(dictionary, "word", {}, UNWATCHED)
    print(f"Preparation: {perf_counter() - start:.1f} s")
    methods: dict[str, Method] = {
        "Wordhive": lambda clue, found: best_fitting(dictionary, clue, found, UNWATCHED)[0],
        "Substring, whole clue": substring_search(dictionary.index, lambda clue: [clue.lower()]),
        "Substring, word by word": substring_search(
            dictionary.index, lambda clue: [w for w in words_of(clue) if w not in STOP_WORDS]
        ),
    }
    for part in "held back", "tuning":
        for name, method in methods.items():
            print(f"{name} ({part}): {measure(dictionary, method, part)}")


if __name__ == "__main__":
    main()
