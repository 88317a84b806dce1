"""Plays hangman against every word of `large`.

The share of games won is given twice: for words drawn evenly, and for words drawn in proportion
to their counts in the Leipzig corpus, of which the advice knows only the order.
"""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import median, quantiles
from time import thread_time

from dictionaries.sources import word_counts
from wordhive.solver.hangman import best_guesses
from wordhive.solver.likelihood import Tier, tiers_of
from wordhive.words.bundled import Bundled, bundled_list
from wordhive.words.dictionary import Dictionary
from wordhive.words.group import Group
from wordhive.words.index import Index

LOSING_MISS = 6

Strategy = Callable[[Group, int, str, int], str]
"""From a group, its candidates, the letters guessed and the misses left, to a letter or ""."""


def play_all(dictionary: Dictionary, strategy: Strategy) -> dict[int, int]:
    """Each entry's misses. Words share a game until a guess tells them apart; lost games go on."""
    misses_of: dict[int, int] = {}
    for length, listed in dictionary.listed.items():
        group = dictionary.index.groups[length]
        games = [(listed, "", 0)] if listed else []
        while games:
            words, guessed, misses = games.pop()
            letter = words.bit_count() > 1 and strategy(group, words, guessed, LOSING_MISS - misses)
            if not letter:
                misses_of.update(dict.fromkeys(group.entries(words), misses))
                continue
            for part in split(group, words, letter):
                missed = not part & group.having[letter]
                games.append((part, guessed + letter, misses + missed))
    return misses_of


def split(group: Group, words: int, letter: str) -> list[int]:
    parts = [words]
    for there in group.at[letter]:
        parts = [side for part in parts for side in (part & there, part ^ part & there) if side]
    return parts


def main() -> None:
    dictionary = Dictionary(Index.build(bundled_list(Bundled.LARGE)), bundled=True)
    index = dictionary.index
    index.unpack()
    times: list[float] = []

    def most_candidates(group: Group, words: int, guessed: str, misses_left: int) -> str:
        letters = [letter for letter in sorted(dictionary.letters) if letter not in guessed]
        counts = [(words & group.having[letter]).bit_count() for letter in letters]
        return letters[counts.index(max(counts))] if any(counts) else ""

    def advice(tiers: Sequence[Tier], group: Group, words: int, guessed: str, left: int) -> str:
        start = thread_time()
        guesses = best_guesses(index, {group.length: words}, guessed, left, tiers=tiers)
        times.append((thread_time() - start) * 1000)
        return guesses[0].letter if guesses else ""

    counts = word_counts()
    count_of = [counts.get(word, 0) for word in index.spellings.of(range(index.size))]
    draws = {
        "evenly": lambda entry: 1,
        "by commonness": count_of.__getitem__,
        "by its square root": lambda entry: count_of[entry] ** 0.5,
    }
    strategies: dict[str, Strategy] = {
        "The letter in most candidates": most_candidates,
        "Advice, all words alike": partial(advice, ()),
        "Advice by commonness": partial(advice, tiers_of(dictionary)),
    }
    for name, strategy in strategies.items():
        misses = play_all(dictionary, strategy)
        won = [entry for entry in misses if misses[entry] < LOSING_MISS]
        shares = (f"{sum(map(f, won)) / sum(map(f, misses)):.2%} {how}" for how, f in draws.items())
        print(f"{name}: wins {', '.join(shares)}")
    print(
        f"Advice in {len(times):,} positions, processor time: median {median(times):.2f} ms, "
        f"99th percentile {quantiles(times, n=100)[-1]:.1f} ms, worst {max(times):.1f} ms"
    )


if __name__ == "__main__":
    main()
