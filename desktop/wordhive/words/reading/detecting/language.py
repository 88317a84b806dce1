"""Which language a list is in: by a spelling dictionary's name, or by its letters and words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from wordhive.words.errors import WordhiveError
from wordhive.words.languages import ENGLISH, LANGUAGES, OTHER, Language, language_code
from wordhive.words.letters import fold
from wordhive.words.reading.detecting.sampling import share

_PLAIN = {"LATIN": "abcdefghijklmnopqrstuvwxyz", "CYRILLIC": "абвгдежзийклмнопрстуфхцчшщюя"}
_SAME_SCRIPT = {"KATAKANA": "HIRAGANA", "KATAKANA-HIRAGANA": "HIRAGANA"}
_FEWEST_SIGNS = 3
_LEAST_FIT = 0.22
_COST_OF_A_STRANGE_LETTER = 4


def named_by(file_name: str) -> str:
    """Of a Hunspell file, such as de_DE_frami.dic; or nothing."""
    if locale := re.match(
        r"([a-z]{2,3})(?:[_-][A-Z][A-Za-z]{1,3}(?![a-z])|\.(?:dic|zip|oxt))", file_name
    ):
        with suppress(WordhiveError):
            return language_code(locale[1])
        return OTHER if locale[0][len(locale[1])] != "." else ""
    return ""


def detect_language(
    sample: Sequence[str], english: Mapping[str, int], has_common_english: bool
) -> str:
    """Nothing if there is too little to tell by.

    A setter's list is mostly names and phrases run together, but has the commonest English words.
    """
    script = _script_of(sample)
    if script == "LATIN":
        plain = share(str.isascii, sample)
        known = share(lambda word: word.isascii() and _is_english(word, english), sample)
        is_english = known >= 0.6 or (plain > 0.5 and known >= 0.9 * plain)
        if is_english or (has_common_english and plain > 0.95) or (plain == 1 and known >= 0.35):
            return ENGLISH
    # Capitals are kept for İ, which only Turkish has.
    words = ["".join(c if c == "İ" else c.lower() for c in word) for word in sample]
    fits = {
        code: _fit(language, words)
        for code, language in LANGUAGES.items()
        if language.script == script and language.signs
    }
    best = max(fits, key=fits.__getitem__, default="")
    # Rare English words match many signs by chance, but have no accents.
    has_accents = len(sample) > 50 and share(str.isascii, sample) < 0.97
    if best and fits[best] >= (_LEAST_FIT / 2 if has_accents else _LEAST_FIT):
        return best
    if script == "LATIN":
        is_accented = len(sample) > 50 and share(str.isascii, sample) < 0.9
        return OTHER if is_accented else ""
    if script == "CYRILLIC" and not re.search("[ђјљњћџѓќѕўәқңөұүһ]", "".join(words)):
        return best if fits[best] > 0 else "ru"
    return OTHER if script else ""


def _is_english(entry: str, english: Mapping[str, int]) -> bool:
    return fold(entry) in english or all(fold(word) in english for word in re.split("[ -]+", entry))


def _script_of(sample: Sequence[str]) -> str:
    scripts: Counter[str] = Counter()
    for letter, count in Counter("".join(sample)).items():
        if letter.isalpha():
            name = unicodedata.name(letter, "?").split()[0]
            scripts[_SAME_SCRIPT.get(name, name)] += count
    if scripts["HIRAGANA"] * 10 > scripts["CJK"]:
        scripts["HIRAGANA"] += scripts.pop("CJK", 0)
    return max(+scripts, key=scripts.__getitem__, default="")


def _fit(language: Language, words: Sequence[str]) -> float:
    found = list(map(re.compile(language.signs).search, words))
    signed, kinds = sum(map(bool, found)), {sign[0] for sign in found if sign}
    is_plain = "".join(words).isascii()
    if language.script == "LATIN" and (signed < 2 or (is_plain and len(kinds) < _FEWEST_SIGNS)):
        return 0
    own = set(_PLAIN.get(language.script, "") + language.letters)
    strange = share(lambda word: any(c.isalpha() and c not in own for c in word), words)
    return signed / len(words) - _COST_OF_A_STRANGE_LETTER * strange * bool(language.letters)
