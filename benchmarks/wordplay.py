"""Wordplay on `large`, beside a plain loop written for each question.

Both have the list loaded: the loop as a set. Both give every row, and only Wordhive ranks them.
"""

from collections.abc import Callable

from benchmarks.measure import in_turn, milliseconds
from wordhive.solver.query import Mode, Query
from wordhive.solver.search import search
from wordhive.words.bundled import Bundled, bundled_list
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Index

Rows = set[tuple[str, ...]]


def with_r_added(words: set[str]) -> Rows:
    return {
        (shorter, word)
        for word in words
        if "r" in word
        for at in range(1, len(word) - 1)
        if word[at] == "r" and (shorter := word[:at] + word[at + 1 :]) in words
    }


def reversals(words: set[str]) -> Rows:
    return {(word, word[::-1]) for word in words if word[::-1] in words}


def even_palindromes(words: set[str]) -> Rows:
    return {
        (word,)
        for word in words
        if word[0] == word[-1] and word == word[::-1] and not len(word) % 2
    }


def containers(words: set[str]) -> Rows:
    return {
        (word, outer, word[start:stop])
        for word in words
        for start in range(1, len(word) - 1)
        for stop in range(start + 1, len(word))
        if word[start:stop] in words and (outer := word[:start] + word[stop:]) in words
    }


def rotations(words: set[str]) -> Rows:
    return {
        (word, turned)
        for word in words
        for at in range(1, len(word))
        if (turned := word[at:] + word[:at]) in words
    }


LOOPS: dict[str, Callable[[set[str]], Rows]] = {
    "AB;ArB": with_r_added,
    "A;~A": reversals,
    "A~A": even_palindromes,
    "ABC;AC;B": containers,
    "AB;BA": rotations,
}


def compare(large: Dictionary, words: set[str], equation: str) -> None:
    query, loop = Query(mode=Mode.WORDPLAY, equation=equation), LOOPS[equation]
    rows = {tuple(map(large.fold, row.split("\t"))) for row in search(large, query).results}
    assert rows == loop(words)
    works = (
        lambda: search(large, query).results[:1],
        lambda: len(search(large, query).results),
        lambda: loop(words),
    )
    first, ours, theirs = in_turn([lambda w=w: milliseconds(w, 1) for w in works], 7)
    print(
        f"{equation:9} {len(rows):7,} rows in {ours:4.0f} ms, {ours / theirs:.2f}× the loop's "
        f"{theirs:4.0f} ms; the first after {first:.0f} ms"
    )


if __name__ == "__main__":
    dictionary = Dictionary(Index.build(bundled_list(Bundled.LARGE)), bundled=True)
    for each in LOOPS:
        compare(dictionary, set(dictionary.words(dictionary.listed)), each)
