"""Readers for the public data that the bundled lists are built from."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")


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
    entries = set()
    for line in _synsets():
        fields = line.split()
        for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
            entries.add(re.sub(r"\(\w+\)$", "", lemma).replace("_", " "))
    return entries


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


def _synsets() -> Iterator[str]:
    for part in PARTS_OF_SPEECH:
        yield from _wordnet_lines(f"data.{part}")


def _wordnet_lines(name: str) -> list[str]:
    lines = (WORDNET / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]  # The licence is indented.
