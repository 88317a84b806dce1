"""Plays hangman against every word of `large`: python -m benchmarks.hangman"""

from collections.abc import Callable
from statistics import median, quantiles
from time import thread_time

from wordhive.solver.hangman import best_guesses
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

    def advice(group: Group, words: int, guessed: str, misses_left: int) -> str:
        start = thread_time()
        guesses = best_guesses(index, {group.length: words}, guessed, misses_left)
        times.append((thread_time() - start) * 1000)
        return guesses[0].letter if guesses else ""

    for name, strategy in ("Most candidates", most_candidates), ("Wordhive's advice", advice):
        misses = play_all(dictionary, strategy)
        won, won_later = (
            sum(count < limit for count in misses.values()) / len(misses)
            for limit in (LOSING_MISS, LOSING_MISS + 1)
        )
        print(
            f"{name}: wins {won:.2%} of {len(misses):,} words when miss {LOSING_MISS} loses "
            f"({won_later:.2%} of the same games end before miss {LOSING_MISS + 1}); "
            f"{sum(misses.values()) / len(misses):.3f} misses a word"
        )
    print(
        f"Advice in {len(times):,} positions, processor time: median {median(times):.2f} ms, "
        f"99th percentile {quantiles(times, n=100)[-1]:.1f} ms, worst {max(times):.1f} ms"
    )
    hardest = sorted(misses, key=lambda entry: (-misses[entry], entry))[:20]
    print("Hardest:", ", ".join(f"{index.spellings.one(e)} ({misses[e]})" for e in hardest))


if __name__ == "__main__":
    main()
