"""The words of clues and definitions, and the forms that English ones take."""

import re
import unicodedata
from collections.abc import Container
from functools import cache

from wordhive.words.inflection import irregular_bases, regular_bases
from wordhive.words.letters import fold, is_letter, lower

# Forms are bits, since a clue may allow several. A verb's -s counts as a plural.
PLURAL, PAST, PROGRESSIVE, COMPARATIVE, SUPERLATIVE = (1 << bit for bit in range(5))
EVERY_FORM = 2 * SUPERLATIVE - 1

STOP_WORDS = frozenset(
    """a an the of or and to in on at by for from with as into is are was were be been that which
    who whose it its this these those such some any etc especially usually you your they their
    when where what like say maybe perhaps often something someone thing one""".split()  # noqa: SIM905
)

SAYS_ABBREVIATED = re.compile(
    r"[,:(]?\s*\b(abbr|abbrev|for short|in short|in brief|briefly$|inits|initially$)\b\.?\)?", re.I
)

_ASCII_SIGNS = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_POSSESSIVE = re.compile(r"['’]s\b")
_ENDINGS = {"s": PLURAL, "men": PLURAL, "ing": PROGRESSIVE, "er": COMPARATIVE, "est": SUPERLATIVE}
_REGULAR_ENDINGS = (*_ENDINGS, "ed")
_IRREGULAR_PLURAL = re.compile(r"(a|ae|i|im|ux|ice|feet|eeth|eese|oth|ren|xen|ople)$")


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


def term_of(word: str) -> str:
    """Rough, but the same for a word's forms: *bak* for *bakes* and *baking*."""
    word = next(iter(irregular_bases(word)), word)
    if word.endswith("s") and not word.endswith("ss") and len(word) > 3:
        word = word[:-1]
    for ending in ("ing", "ed", "ly"):
        if word.endswith(ending) and len(word) - len(ending) > 2:
            word = word.removesuffix(ending)
    if len(word) > 3 and word[-1] in ("e", word[-2]):
        word = word[:-1]
    return f"{word[:-1]}i" if word.endswith("y") else word


def forms_in(words: list[str], known: Container[str]) -> int:
    """The forms that an entry may be. A phrase inflects at either end: *eats at*, *tie-ins*."""
    forms = 0
    for word in words[:: max(1, len(words) - 1)]:
        if bases_among(word, known) and word not in STOP_WORDS:
            forms |= form_of(word)
    return forms


@cache
def _searchable(character: str) -> str:
    if not (is_letter(character) or character.isdigit()):
        return " "
    # Chinese and Japanese put no spaces between words, so each character is searched as one.
    unspaced = unicodedata.name(character, "").startswith(("CJK", "HIRAGANA", "KATAKANA"))
    return f" {character} " if unspaced else fold(character)
