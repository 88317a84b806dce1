"""What words mean: a list's own definition, then the glossary, then WordNet."""

import re
from textwrap import shorten
from typing import NamedTuple

from wordhive.words import definitions
from wordhive.words.bundled import key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.inflection import bases, irregular_bases
from wordhive.words.letters import fold, is_name, is_phrase

MASK = "____"
_GRAMMAR = frozenset(
    (
        "the",
        "and",
        "for",
        "not",
        "that",
        "with",
        "from",
        "some",
        "than",
        "into",
        "over",
        "thing",
        "ring",
    )
)
_LONGEST_LINE = 110
_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = (
    "ation",
    "ing",
    "ion",
    "ness",
    "ment",
    "ity",
    "ly",
    "ed",
    "er",
    "al",
    "ic",
    "e",
    "y",
    "s",
)


class Sense(NamedTuple):
    text: str
    base: str = ""
    """The word that it belongs to, when that is not the word asked about."""

    def __str__(self) -> str:
        return f"{self.base}: {self.text}" if self.base else self.text


def load_meanings() -> None:
    """Read the files now, so that later look-ups take microseconds."""
    senses("mice")


def senses(spelling: str, dictionary: Dictionary | None = None) -> list[Sense]:
    found = [Sense(text) for text in _own_meanings(spelling, dictionary)]
    if dictionary and dictionary.is_foreign:  # French *pain* is no kind of hurt.
        return found
    key = fold(spelling)
    if is_name(spelling) or is_phrase(spelling):
        return found + [Sense(text) for text in definitions.of_name_or_phrase(spelling)]
    found += [Sense(text) for text in definitions.of_word(key)]
    is_verb_form = key.endswith(("ed", "ing"))
    candidates = irregular_bases(key) if found else bases(key)
    for only_verbs in (True, False) if is_verb_form else (False,):
        for base in candidates:
            if texts := definitions.of_word(base, only_verbs):
                return found + [Sense(text, base) for text in texts]
    return found or [Sense(text) for text in definitions.of_same_letters(key)]


def first_sense(spelling: str, dictionary: Dictionary | None = None) -> str:
    return "".join(map(str, senses(spelling, dictionary)[:1]))


def short_meaning(spelling: str, dictionary: Dictionary | None = None) -> str:
    """The word and its first sense, in a line or two."""
    meaning = first_sense(spelling, dictionary) or "no meaning on file"
    return f"{spelling} — {shorten(meaning, _LONGEST_LINE, placeholder='…')}"


def clue(spelling: str, dictionary: Dictionary | None = None) -> str:
    """A meaning that is safe to show in a game, with the word and its stem masked; or nothing."""
    offensive = key_set("curation/offensive")
    for sense in senses(spelling, dictionary):
        words = set(map(fold, _WORD.findall(sense.text)))
        if words.isdisjoint(offensive):
            text = masked(masked(sense.text, spelling), sense.base or spelling)
            if _WORD.search(text):
                return f"{text} (inflected)" if sense.base else text
    return ""


def masked(text: str, word: str) -> str:
    key = fold(word)
    halves = {key[:3], key[-3:]} - _GRAMMAR if len(key) > 5 else set()  # The *bag* of *beanbag*.
    return _WORD.sub(
        lambda m: MASK if m[0].lower() in halves or gives_away(m[0], key) else m[0], text
    )


def gives_away(seen: str, word: str) -> bool:
    """Whether one word is the other, a form of it, or built on its stem."""
    seen, word = fold(seen), fold(word)
    if not {word, *bases(word)}.isdisjoint({seen, *bases(seen)}):
        return True
    seen_stem, word_stem = _stem(seen), _stem(word)
    return (len(word_stem) >= 4 and word_stem in seen) or (
        len(seen_stem) >= 4 and seen_stem in word and seen not in _GRAMMAR
    )


def _stem(key: str) -> str:
    for ending in _ENDINGS:
        if key.endswith(ending) and len(key) - len(ending) >= 4:
            return key[: -len(ending)]
    return key


def _own_meanings(spelling: str, dictionary: Dictionary | None) -> list[str]:
    if dictionary is None or not dictionary.index.meanings.text:
        return []
    entries = dictionary.index.entries_with_key(dictionary.fold(spelling))
    return [text for text in map(dictionary.index.meanings.one, entries) if text]
