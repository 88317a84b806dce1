"""Solving and making puzzles, beside the usual programs."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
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

    def by_sets(letters: str) -> list[str]:
        return [w for w in filter(set(letters).issuperset, words) if len(w) > 3 and letters[0] in w]

    ratios = []
    for letters in ("rtinavm", "lafimry", "nimorty", "caeiloz", "gijmnpu", "bailmno"):
        found = solve(letters, unabridged).words
        assert set(by_sets(letters)) - key_set("curation/offensive") <= set(found)
        count = len(found)
        ways = partial(solve, letters, unabridged), partial(by_sets, letters)
        ours, plain = in_turn(
            [partial(milliseconds, ways[0]), partial(milliseconds, ways[1], 1)], 9
        )
        ratios.append(plain / ours)
        print(f"bee {letters}: {count} words, {ours:.2f} ms, {ratios[-1]:.0f}× a set test")
    print(f"geometric mean: {geometric_mean(ratios):.0f}×")
    lists = opener.as_shipped(Bundled.BEE), opener.as_shipped(Bundled.EXTENDED)
    for size in SIZES:
        making = partial(random_board, size, *lists, Random(1))
        print(f"making a {size} board: {milliseconds(making, 31):.0f} ms")


def by_anagram_table(word: str, table: Mapping[str, int]) -> int:
    """The table counts the words of each sorted run of letters. Making it is not timed."""

    @cache
    def below(letters: str) -> int:
        shorter = {letters[:at] + letters[at + 1 :] for at in range(len(letters))}
        return sum(table[s] * below(s) for s in shorter if s in table) if letters[1:] else 1

    return below("".join(sorted(word)))


def chains(word: str, dictionary: Dictionary) -> int:
    return Graph(word, dictionary).chains(word)


def tree(large: Dictionary, unabridged: Dictionary) -> None:
    table = Counter("".join(sorted(word)) for word in large.words(large.playable))
    for word in ("plane", "planet", "planets", "reaction"):
        (count,) = {chains(word, large), by_anagram_table(word, table)}
        ours = milliseconds(partial(chains, word, large))
        plain = milliseconds(partial(by_anagram_table, word, table))
        print(f"tree {word}: {count:,} chains, {ours:.2f} ms, {ours / plain:.1f}× a table's time")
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
