"""The words of clues and definitions, and the forms that English ones take."""

import re
import unicodedata
from collections.abc import Container
from functools import cache

from wordhive.words.bundled import data_rows
from wordhive.words.inflection import bases, irregular_bases, regular_bases
from wordhive.words.letters import fold, is_letter, lower

# Forms are bits, since a word can have two: *glasses* is plain, and also a plural.
PLAIN, PLURAL, PAST, PROGRESSIVE, COMPARATIVE, SUPERLATIVE = (1 << bit for bit in range(6))
EVERY_FORM = 2 * SUPERLATIVE - 1

STOP_WORDS = frozenset(
    """a an the of or and to in on at by for from with as into is are was were be been that which
    who whose it its this these those such some any etc especially usually""".split()  # noqa: SIM905
)

_ASCII_SIGNS = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_POSSESSIVE = re.compile(r"['’]s\b")
_ENDINGS = {"s": PLURAL, "men": PLURAL, "ing": PROGRESSIVE, "er": COMPARATIVE, "est": SUPERLATIVE}
_REGULAR_ENDINGS = (*_ENDINGS, "ed")
_IRREGULAR_PLURAL = re.compile(r"(a|ae|i|im|ux|ice|feet|eeth|eese|oth|ren|xen|ople)$")
_SUFFIXES = ("ness", "ly", "ity", "ful", "ous", "ian", "al", "ic", "ion", "ment", "y")


def words_of(text: str) -> list[str]:
    """Folded like keys, in any script."""
    plain = text.isascii()
    text = (text.lower() if plain else lower(text)).replace("e.g.", " ")
    if "'" in text or not plain:
        text = _POSSESSIVE.sub("", text)
    if plain:
        return text.encode().translate(_ASCII_SIGNS).decode().split()
    return "".join(map(_searchable, text)).split()


def bases_among(word: str, known: Container[str]) -> list[str]:
    """Its irregular bases and its likeliest regular one: *rated* is not from *rat*."""
    found = irregular_bases(word)
    if found:
        found = [base for base in found if base in known]
    if word.endswith(_REGULAR_ENDINGS):
        for base in regular_bases(word):
            if base in known:
                return found if base in found else [*found, base]
    return found


def form_of(inflected: str) -> int:
    if inflected.endswith("ed"):
        return PAST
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


def relatives(word: str) -> list[str]:
    """What may be a suffix away: *Egypt* for *Egyptian*, *happiness* for *happy*."""
    found = []
    for suffix in _SUFFIXES:
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) >= (3 if len(suffix) > 2 else 4):  # Not *ear* for *early*.
            found += [stem[:-1] + "y"] if stem[-1] == "i" else [stem, stem + "e"]
        if len(word) > 3:
            found.append(word[:-1] + "i" + suffix if word[-1] == "y" else word + suffix)
            if word[-1] == "e":
                found.append(word[:-1] + suffix)
    return found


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
