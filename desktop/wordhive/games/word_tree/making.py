"""Finds good words to start from."""

from collections.abc import Iterator
from enum import StrEnum, auto
from random import Random

from wordhive.games.word_tree.graph import Graph, is_rearranged, without_an_end
from wordhive.words.bits import without
from wordhive.words.bundled import Bundled, key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.index import Found
from wordhive.words.inflection import bases
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.meanings.taste import is_sensitive

LENGTHS = range(4, 11)
_FAMILIAR_WORDS = 22_000
_MOST_TRIES = 4000


class Difficulty(StrEnum):
    """How many steps must be rearranged: none, one, or more."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


def familiar_words(dictionary: Dictionary) -> Found:
    """The top of a bundled list. A user's own list is taken as it is."""
    if not dictionary.bundled:
        return dictionary.playable
    index = dictionary.index
    unfit = key_set("curation/sensitive") | key_set("curation/not-words")
    familiar = {}
    for length, bits in dictionary.playable.items():
        group = index.groups[length]
        if length <= 3:  # The news is full of fragments of names, such as *al* and *el*.
            bits &= group.spelling_any(key_set(Bundled.SMALL))
        familiar[length] = without(bits & group.before(_FAMILIAR_WORDS), group.spelling_any(unfit))
    return familiar


def starts(
    length: int, dictionary: Dictionary, random: Random, job: Job = UNWATCHED
) -> Iterator[tuple[str, Difficulty]]:
    """Words that familiar words lead down from, in a random order, with their difficulty."""
    familiar = familiar_words(dictionary)
    if not familiar.get(length):
        return
    entries = dictionary.index.groups[length].entries(familiar[length])
    for entry in random.sample(entries, min(len(entries), _MOST_TRIES)):
        job.step("Making a puzzle")
        graph = Graph(dictionary.index.spellings.one(entry), dictionary, familiar)
        key = graph.root.key
        is_plural = dictionary.bundled and key.endswith("s") and bool(bases(key))
        if not is_plural and graph.chains(key):
            fewest = _fewest_rearrangements(graph, key, {})
            yield graph.root.word, list(Difficulty)[min(2, fewest)]


def random_start(
    length: int,
    difficulty: Difficulty,
    dictionary: Dictionary,
    random: Random,
    job: Job = UNWATCHED,
) -> str:
    if problem := without_an_end(dictionary):
        raise WordhiveError(problem)
    for word, found_difficulty in starts(length, dictionary, random, job):
        if found_difficulty == difficulty:
            return word
    raise WordhiveError(
        f"No {difficulty} puzzle of {length} letters was found in {dictionary.title}. "
        "Try another length or difficulty."
    )


def longest_solvable(dictionary: Dictionary, most: int, job: Job = UNWATCHED) -> list[str]:
    """Works up from one letter, until a length has no word with a way down."""
    index = dictionary.index
    longest: list[str] = []
    solvable, length, done = {""}, 1, 0
    while solvable and (bits := dictionary.playable.get(length)):
        shorter, solvable = solvable, set()
        words: dict[str, str] = {}
        for entries in job.chunks(index.groups[length].entries(bits)):
            job.step("Looking for long words", done / index.size)
            done += len(entries)
            for word in index.spellings.of(entries):
                key = dictionary.fold(word)
                letters = "".join(sorted(key))
                if any(letters.replace(letter, "", 1) in shorter for letter in letters):
                    solvable.add(letters)
                    if not is_sensitive(key):
                        words.setdefault(key, word)
        longest = [*words.values(), *longest][:most]
        length += 1
    return longest


def _fewest_rearrangements(graph: Graph, key: str, known: dict[str, int]) -> int:
    if key not in known:
        ways = (step.key for step in graph.steps(key) if graph.chains(step.key))
        counts = (is_rearranged(key, to) + _fewest_rearrangements(graph, to, known) for to in ways)
        known[key] = min(counts, default=0)
    return known[key]
