"""From spellings to keys.

spelling  An entry as it is shown: *Straße*, *ice cream*.
key       What is matched: `strasse`, `icecream`.
distinct  Accented letters that a dictionary counts as letters of their own, such as ñ, and the
          signs of any `Rule` that its language has.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache

from wordhive.words import clusters

MAX_LETTERS = 64

_BREAKS = "‐‑‒–—-"  # The plain hyphen last, as a character class needs it.
_APOSTROPHES = "'’‘ʼ`´"
_UNMATCHED = _BREAKS + _APOSTROPHES + ".,"
# Latin letters that Unicode does not take apart.
_PLAIN_FORMS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}
_FOLLOWS = dict(zip("ёєіїґўђјљњћџ", "ееиигудилнтч", strict=True))
_VOWELS = "aeiou" + "аеёиоуыэюяіїє" + "αεηιουωάέήίόύώϊϋ" + "աեէըիոօ" + "აეიოუ"
_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}
# Hebrew's final letters, Arabic's and Persian's variants, Russian's ё and Japanese small kana.
_SAME_LETTER = dict(
    zip("ךםןףץآأإٱىیکёぁぃぅぇぉっゃゅょゎ", "כמנפצااااييكеあいうえおつやゆよわ", strict=True)
)
_POINTS = "[\u0591-\u05c7\u05f3\u05f4\u0640\u064b-\u065f\u0670]"


class Rule(StrEnum):
    """Saved games hold these signs."""

    MARKS = "~"
    """Accents, points and forms outside Latin make no different letter."""
    UMLAUTS = "¨"
    CLUSTERS = "+"
    DOTTED_I = "İ"
    """Turkish. Its i is İ in a key, so that a tile can be drawn from the key alone."""


def fold(spelling: str, distinct: str = "") -> str:
    """The key of a spelling."""
    if spelling.isascii() and spelling.isalpha() and "İ" not in distinct:
        return spelling.lower()
    return _fold_lines(spelling, distinct).replace("\n", "")


def fold_all(spellings: Sequence[str], distinct: str = "") -> list[str]:
    """`fold` for many spellings at once, several times faster."""
    return _fold_lines("\n".join(spellings), distinct).split("\n") if spellings else []


def lower(text: str, distinct: str = "") -> str:
    """Text in one case and one Unicode form, accents and all."""
    text = with_dots_kept(text, distinct)
    # NFKC would turn an acute accent typed as an apostrophe into a space and a mark.
    folded = unicodedata.normalize("NFKC", text.replace("´", "'")).casefold()
    return unicodedata.normalize("NFC", folded)


def with_dots_kept(text: str, distinct: str) -> str:
    """Ready to be put in lower case: in Turkish, KIR is kır and KİR is kir."""
    if Rule.DOTTED_I not in distinct:
        return text
    return unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")


def upper(key: str) -> str:
    """Capitals for tiles, one for each letter: a distinct ß does not become SS."""
    return clusters.unpack("".join(c if len(c.upper()) > 1 else c.upper() for c in key))


def written(key: str) -> str:
    """A key as someone would type it."""
    return clusters.unpack(key).replace("İ", "i")


def squares_of(text: str) -> list[str]:
    """What would fill each square of a grid."""
    return list(map(clusters.unpack, clusters.pack(unicodedata.normalize("NFC", text))))


def typed_letters(text: str) -> str:
    """The different letters in some text, in lower case and with their accents."""
    return "".join(dict.fromkeys(filter(is_letter, unicodedata.normalize("NFC", text).lower())))


def is_letter(character: str) -> bool:
    """Marks count, since many scripts write their vowels with them."""
    return unicodedata.category(character)[0] in "LM" or clusters.is_packed(character)


def is_name(spelling: str) -> bool:
    return spelling != spelling.lower()


def is_phrase(spelling: str) -> bool:
    """Several words, or two run together (*don't*). Ukrainian *м'яч* is one word."""
    return not spelling.isalpha() and bool(
        re.search(rf"\S[\s{_BREAKS}]+\S|[A-Za-z][{_APOSTROPHES}]|[{_APOSTROPHES}][a-z]", spelling)
    )


def word_lengths(spelling: str, distinct: str = "") -> tuple[int, ...]:
    """A crossword's enumeration: (3, 5) for *ice cream*."""
    keys = fold_all(re.split(rf"[\s{_BREAKS}]+", spelling), distinct)
    return tuple(len(key) for key in keys if key)


def alphabetical(spelling: str) -> str:
    """A sort key that files *élan* under E and *ice cream* after *iceberg*."""
    return f"{fold(spelling)}\0{spelling.swapcase()}"


def letters_between(first: str, last: str, distinct: str) -> str:
    """A stretch of the alphabet, with the letters that Unicode files elsewhere: ñ comes after n."""
    first, last = written(first)[0], written(last)[0]
    plain = "".join(map(chr, range(ord(first), ord(last) + 1)))
    following = _FOLLOWS | {letter: fold(letter)[:1] for letter in distinct if letter.isalpha()}
    dotted = "İ" * (Rule.DOTTED_I in distinct and first <= "i" <= last)
    return plain + dotted + "".join(c for c, before in following.items() if first <= before < last)


def default_vowels(letters: Iterable[str]) -> str:
    return "".join(letter for letter in letters if fold(letter)[:1] in _VOWELS)


def _fold_lines(text: str, distinct: str) -> str:
    if "ß" in distinct:  # Case folding would spell it ss.
        return "ß".join(_fold_plain(part, distinct) for part in re.split("[ßẞ]", text))
    return _fold_plain(text, distinct)


def _fold_plain(text: str, distinct: str) -> str:
    text = lower(text, distinct)
    is_unmarked, spelled_out = Rule.MARKS in distinct, _UMLAUTS if Rule.UMLAUTS in distinct else {}
    for character in set(text).difference(distinct, "\n"):
        plain = spelled_out.get(character) or _plain_form(character)
        if is_unmarked and plain == character:
            plain = _unmarked(character)
        if plain != character:
            text = text.replace(character, plain)
    text = text.replace("i", "İ") if Rule.DOTTED_I in distinct else text
    return clusters.pack(text) if Rule.CLUSTERS in distinct else text


@cache
def _unmarked(character: str) -> str:
    if "ァ" <= character <= "ヶ":  # Katakana is hiragana in another hand.
        character = chr(ord(character) - ord("ァ") + ord("ぁ"))
    if unicodedata.name(character, "").startswith("GREEK"):
        return unicodedata.normalize("NFD", character)[0]
    return "" if re.match(_POINTS, character) else _SAME_LETTER.get(character, character)


@cache
def _plain_form(character: str) -> str:
    if character in _UNMATCHED or character.isspace() or unicodedata.category(character) == "Cf":
        return ""
    if "\u0300" <= character <= "\u036f":  # An accent that no letter has taken up.
        return ""
    if not unicodedata.name(character, "").startswith("LATIN"):
        return character
    base = unicodedata.normalize("NFD", character)[0]
    return _PLAIN_FORMS.get(base, base)
