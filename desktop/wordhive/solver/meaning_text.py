"""The words of clues and definitions, and how English ones are inflected."""

import re
import unicodedata
from collections.abc import Container
from functools import cache

from wordhive.words.bundled import data_rows
from wordhive.words.inflection import bases, irregular_bases, regular_bases
from wordhive.words.letters import fold, is_letter, lower

# Forms, as bits, since a word can have two: *glasses* is plain, and also a plural.
PLAIN, PLURAL, PAST, PROGRESSIVE, COMPARATIVE, SUPERLATIVE = (1 << bit for bit in range(6))

STOP_WORDS = frozenset(
    "a an the of or and to in on at by for from with as into is are was were be been that which "
    "who whose it its this these those such some any eg etc especially usually".split()
)

_ASCII_WORD = re.compile(r"[a-z0-9]+")
_POSSESSIVE = re.compile(r"['’]s\b|(?<=\be)\.(?=g\b)")
_ENDINGS = {"s": PLURAL, "men": PLURAL, "ing": PROGRESSIVE, "er": COMPARATIVE, "st": SUPERLATIVE}
_IRREGULAR_PLURAL = re.compile(r"(a|ae|i|im|x|ice|eet|eeth|eese|oth|ren|xen|ople)$")


def words_of(text: str) -> list[str]:
    """Folded like keys, in any script."""
    if text.isascii():
        return _ASCII_WORD.findall(_POSSESSIVE.sub("", text.lower()))
    return "".join(map(_searchable, _POSSESSIVE.sub("", lower(text)))).split()


def bases_among(word: str, known: Container[str]) -> list[str]:
    """Its irregular bases and its likeliest regular one: *rated* is not from *rat*."""
    found = [base for base in regular_bases(word) if base in known][:1]
    if irregular := irregular_bases(word):
        return [base for base in irregular if base in known and base not in found] + found
    return found


def form_of(inflected: str) -> int:
    for ending, form in _ENDINGS.items():
        if inflected.endswith(ending):
            return form
    return PLURAL if _IRREGULAR_PLURAL.search(inflected) else PAST


def inflections(base: str) -> list[str]:
    """Its possible plurals and tenses. The caller decides which of them are words."""
    stems = (base, base[:-1], base[:-1] + "i", base + base[-1])
    regular = [stem + ending for stem in stems for ending in ("s", "es", "ed", "ing")]
    forms = [*regular, base[:-2] + "en", *_irregular_forms().get(base, ())]
    return [form for form in dict.fromkeys(forms) if base in bases(form)]


@cache
def _irregular_forms() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for form, base in data_rows("dictionaries/inflections.tsv"):
        table.setdefault(base, []).append(form)
    return table


@cache
def _searchable(character: str) -> str:
    if not (is_letter(character) or character.isdigit()):
        return " "
    # Chinese and Japanese put no spaces between words, so each character is searched as one.
    unspaced = unicodedata.name(character, "").startswith(("CJK", "HIRAGANA", "KATAKANA"))
    return f" {character} " if unspaced else fold(character)
