"""Readers for the public data that the bundled lists are built from."""

import gzip
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordhive.words.meanings.wordnet import data_file

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")


def word_counts() -> dict[str, int]:
    """Leipzig's, which come in the same package as the definitions."""
    lines = gzip.decompress(data_file("frequencies.txt.gz").read_bytes()).decode().splitlines()
    return {word: int(count) for word, count in map(str.split, lines)}


def scowl_levels(spellings: Iterable[str], kinds: Iterable[str]) -> dict[str, int]:
    """Each entry with the lowest level that lists it. Possessives are left out."""
    levels: dict[str, int] = {}
    for spelling in spellings:
        for kind in kinds:
            for path in SCOWL.glob(f"{spelling}-{kind}.*"):
                level = int(path.suffix[1:])
                for word in path.read_text(encoding="utf-8").split():
                    if not word.endswith(("'s", "s'")):
                        levels[word] = min(level, levels.get(word, level))
    return levels


@cache
def headwords(part: str) -> frozenset[str]:
    return frozenset(line.split()[0] for line in _wordnet_lines(f"index.{part}"))


def irregular_forms() -> Iterator[tuple[str, str]]:
    """Pairs of a form and its base, such as *mice* and *mouse*."""
    for part in PARTS_OF_SPEECH:
        for line in _wordnet_lines(f"{part}.exc"):
            form, *bases = line.split()
            if form not in bases:  # WordNet's way of saying that *seed* is no form of *see*.
                yield from ((form, base) for base in bases if base in headwords(part))


def wordnet_entries() -> set[str]:
    """Headwords with their capitals and spaces."""
    return {lemma.replace("_", " ") for line in _synsets() for lemma in _lemmas(line)}


class WordNetSense(NamedTuple):
    uses: int
    """How often it was seen in WordNet's tagged texts."""
    is_verb: bool
    is_name: bool


def senses_by_definition() -> dict[tuple[str, str], WordNetSense]:
    """By a word and `definition_key`, which is how a sense is recognised in a later WordNet."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for line in _wordnet_lines("cntlist.rev"):
        sense_key, number, count = line.split()
        word, _, kind = sense_key.partition("%")
        uses[word, (*PARTS_OF_SPEECH, "adj")[int(kind[0]) - 1], int(number)] += int(count)
    senses = {}
    for part in PARTS_OF_SPEECH:
        synsets = {line[:8]: line for line in _wordnet_lines(f"data.{part}")}
        for word, _, count, *rest in map(str.split, _wordnet_lines(f"index.{part}")):
            for place, offset in enumerate(rest[-int(count) :], 1):
                synset = synsets[offset]
                is_name = word not in _lemmas(synset)
                sense = WordNetSense(uses[word, part, place], part == "verb", is_name)
                senses[word, definition_key(synset.partition("|")[2].split('; "')[0])] = sense
    return senses


def definition_key(definition: str) -> str:
    return re.sub(r"[^a-z]", "", definition.lower())[:24]


def mentions() -> Counter[str]:
    """How often definitions hold each run of one to three words."""
    counts: Counter[str] = Counter()
    for line in _synsets():
        for clause in re.split(r'[;,:"()]', line.partition("|")[2]):
            words = clause.split()
            for size in (1, 2, 3):
                counts.update(
                    " ".join(words[at : at + size]) for at in range(len(words) - size + 1)
                )
    return counts


def _lemmas(synset: str) -> list[str]:
    fields = synset.split()
    return [lemma.partition("(")[0] for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def _synsets() -> Iterator[str]:
    for part in PARTS_OF_SPEECH:
        yield from _wordnet_lines(f"data.{part}")


def _wordnet_lines(name: str) -> list[str]:
    lines = (WORDNET / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]  # The licence is indented.
