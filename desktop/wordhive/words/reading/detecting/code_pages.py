"""Guessing a legacy code page: the right one spells words in one language's letters."""

import re
from collections import Counter

from wordhive.words.reading.options import ENCODINGS

_WESTERN = (
    "àáâäåçèéêëíîïñóôöûü",  # English, in borrowed words
    "àâæçèéêëîïôùûüÿœ",
    "äöüßé",
    "áéíñóúü",
    "àáâãçéêíóôõúü",
    "àçèéìíîïòóùúü",
    "åäæéöøüšž",
    "áæðéíóöøúýþ",
)
_CENTRAL = ("ąćęłńóśźż", "áäčďéěíĺľňóôŕřšťúůýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")
# In order of preference.
_ACCENTED_LETTERS = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "iso8859-2": _CENTRAL,
    "cp1254": ("âçğıİîöşûü",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "iso8859-15": _WESTERN,
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
}
_CYRILLIC = "оаеинтсрвлкміу"
_COMMONEST_LETTERS = {
    "cp1251": _CYRILLIC,
    "koi8-u": _CYRILLIC,
    "cp866": _CYRILLIC,
    "iso8859-5": _CYRILLIC,
    "cp1253": "αοιετσςνηρκάόίέ",
    "cp1255": "יוהלמםארתבשנ",
    "cp1256": "اليمونرتبةعد",
}
_PUNCTUATION = "‘’“”„«»–—…´\xa0"


def guess_code_page(evidence: bytes) -> str:
    """`evidence` is lines that each hold a byte beyond ASCII."""
    # Accents come in ones and twos. Other scripts fill whole words.
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", evidence)))
    is_latin = 2 * in_runs < len(re.findall(rb"[\x80-\xff]", evidence))
    if is_latin:
        fits = {
            codec: _fit(evidence, codec, alphabets)
            for codec, alphabets in _ACCENTED_LETTERS.items()
        }
        fits["cp1252"] += 0.02
    else:
        fits = {
            codec: _fit(evidence, codec, (letters,))
            for codec, letters in _COMMONEST_LETTERS.items()
        }
    best = max(fits, key=fits.__getitem__)
    if fits[best] >= (0.5 if is_latin else 0.6):
        return best
    if is_latin and len(evidence) < 200:
        return "cp1252"
    return _ask_charset_normalizer(evidence) or best


def _fit(evidence: bytes, codec: str, alphabets: tuple[str, ...]) -> float:
    """The share of non-ASCII characters in the best alphabet, less what no language writes."""
    text = evidence.decode(codec, "replace")
    counts = Counter(character for character in text if not character.isascii())
    fitting = max(
        sum(counts[letter] for letter in set(letters + letters.upper() + _PUNCTUATION))
        for letters in alphabets
    )
    shapes = "".join(
        "A" if letter.isupper() else "a" if letter.islower() else " " for letter in text
    )
    odd_capitals = sum(
        not text[place.start() : place.end()].isascii() for place in re.finditer("aA", shapes)
    )
    misplaced = len(re.findall(r"[ςםןץףך]\w|[a-z][„“«…\xa0][a-z]", text))
    return (fitting - odd_capitals - misplaced - counts["\ufffd"]) / max(1, counts.total())


def _ask_charset_normalizer(evidence: bytes) -> str | None:
    from charset_normalizer import from_bytes

    candidates = {
        codec.replace("-", "_"): codec for codec in ENCODINGS if not codec.startswith("utf")
    }
    match = from_bytes(evidence, cp_isolation=list(candidates)).best()
    return candidates.get(match.encoding) if match else None
