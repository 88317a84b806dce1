"""Meanings as hints, which must not give their word away."""

import re

from wordhive.words.bundled import key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.inflection import bases
from wordhive.words.letters import fold
from wordhive.words.meanings.senses import senses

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


def masked_meaning(spelling: str, dictionary: Dictionary | None = None) -> str:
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
