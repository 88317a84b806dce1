"""Solving and making puzzles, beside the usual programs."""

import re
from functools import partial
from itertools import permutations
from random import Random
from statistics import geometric_mean

from benchmarks.measure import in_turn, milliseconds, scratch_home
from wordhive.games.bee.board import solve
from wordhive.games.bee.making import SIZES, random_board
from wordhive.games.word_tree.graph import Graph
from wordhive.storage.opener import Opener
from wordhive.words.bundled import Bundled, data_lines, key_set
from wordhive.words.dictionary import Dictionary


def bee(opener: Opener, unabridged: Dictionary) -> None:
    words = data_lines("dictionaries/unabridged.txt")

    def look_ahead(letters: str) -> list[str]:
        return list(filter(re.compile(f"(?=.*{letters[0]})[{letters}]{{4,}}").fullmatch, words))

    ratios = []
    for letters in ("rtinavm", "lafimry", "nimorty", "caeiloz", "gijmnpu", "bailmno"):
        found = solve(letters, unabridged).words
        assert set(look_ahead(letters)) - key_set("curation/offensive") <= set(found)
        count = len(found)
        ways = partial(solve, letters, unabridged), partial(look_ahead, letters)
        ours, plain = in_turn(
            [partial(milliseconds, ways[0]), partial(milliseconds, ways[1], 1)], 9
        )
        ratios.append(plain / ours)
        print(f"bee {letters}: {count} words, {ours:.2f} ms, {ratios[-1]:.0f}× a look-ahead regex")
    print(f"geometric mean: {geometric_mean(ratios):.0f}×")
    lists = opener.as_shipped(Bundled.BEE), opener.as_shipped(Bundled.EXTENDED)
    for size in SIZES:
        making = partial(random_board, size, *lists, Random(1))
        print(f"making a {size} board: {milliseconds(making, 31):.0f} ms")


def by_permutations(word: str, words: set[str]) -> int:
    if len(word) == 1:
        return 1
    steps = words.intersection(map("".join, permutations(word, len(word) - 1)))
    return sum(by_permutations(step, words) for step in steps)


def chains(word: str, dictionary: Dictionary) -> int:
    return Graph(word, dictionary).chains(word)


def tree(large: Dictionary, unabridged: Dictionary) -> None:
    words = set(large.words(large.playable))
    for word in ("plane", "planet", "planets", "reaction"):
        (count,) = {chains(word, large), by_permutations(word, words)}
        ours = milliseconds(partial(chains, word, large))
        ratio = milliseconds(partial(by_permutations, word, words), 3) / ours
        print(f"tree {word}: {count:,} chains, {ours:.2f} ms, {ratio:.1f}× trying permutations")
    for word in ("relationships", "representationals", "anticeremonialist", "conversationalist"):
        count, ours = chains(word, unabridged), milliseconds(partial(chains, word, unabridged))
        print(f"tree {word} on unabridged: {count:,} chains, {ours:.0f} ms")


def main() -> None:
    with scratch_home() as data:
        large, unabridged = map(data.opener.as_shipped, (Bundled.LARGE, Bundled.UNABRIDGED))
        unabridged.index.unpack()
        bee(data.opener, unabridged)
        tree(large, unabridged)


if __name__ == "__main__":
    main()
