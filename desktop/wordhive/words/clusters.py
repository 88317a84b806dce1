"""In Hindi, Tamil and Thai, a letter with its signs fills one square: पानी is two.

A key has one character for each square, so each such *cluster* is packed into a code point of
planes 4 to 13, which Unicode leaves empty. Saved games hold keys: never reorder what is below.
"""

import re
from functools import cache
from math import prod
from typing import NamedTuple

_FIRST = 0x40000
_SARA_AM = "\u0e33", "\u0e4d\u0e32"
"""A Thai vowel that is a ring over one square and a letter in the next."""
_PACKED = "[\U00040000-\U000dffff]"


def _span(*ends: int) -> list[str]:
    return [chr(c) for a, b in zip(ends[::2], ends[1::2], strict=True) for c in range(a, b + 1)]


class _Script(NamedTuple):
    parts: tuple[list[str], ...]
    """What may stand at each place of a cluster, in order. An empty string is for nothing."""

    @property
    def size(self) -> int:
        return prod(map(len, self.parts))


_CONSONANTS, _VIRAMA, _NUKTA = _span(0x915, 0x939), "\u094d", "\u093c"
_SCRIPTS = (
    _Script(  # Devanagari: a half consonant, the letter, a joined र or य, a vowel sign, a nasal.
        (
            ["", *(consonant + _VIRAMA for consonant in _CONSONANTS)],
            [*(letter + _NUKTA for letter in "कखगजडढफय"), *_CONSONANTS, *_span(0x904, 0x914)],
            ["", _VIRAMA + "र", _VIRAMA + "य"],
            ["", *_span(0x93E, 0x94D)],
            ["", *_span(0x901, 0x903)],
        )
    ),
    _Script((_span(0xB85, 0xBB9), ["", *_span(0xBBE, 0xBCD)])),  # Tamil.
    _Script(  # Thai: the marks above and below. Vowels that stand beside have their own squares.
        (
            _span(0xE01, 0xE2E),
            ["", "\u0e31", *_span(0xE34, 0xE3A)],
            ["", *_span(0xE47, 0xE4C)],
            ["", "\u0e4d"],
        )
    ),
)


def pack(text: str) -> str:
    """The text must be composed (NFC)."""
    if text.isascii():
        return text
    return _pattern().sub(lambda found: _packed(found[0]), unpack(text).replace(*_SARA_AM))


def unpack(text: str) -> str:
    if text.isascii():
        return text
    return re.sub(_PACKED, lambda found: _unpacked(found[0]), text).replace(*_SARA_AM[::-1])


def is_packed(character: str) -> bool:
    return "\U00040000" <= character <= "\U000dffff"


def _expression(script: _Script, opening: str) -> str:
    # Choices are tried in order, so nothing comes last.
    return "".join(f"{opening}{'|'.join(sorted(p, key=len, reverse=True))})" for p in script.parts)


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile("|".join(_expression(script, "(?:") for script in _SCRIPTS))


@cache
def _packed(cluster: str) -> str:
    first = _FIRST
    for script in _SCRIPTS if len(cluster) > 1 else ():
        if found := re.fullmatch(_expression(script, "("), cluster):
            code = 0
            for choices, chosen in zip(script.parts, found.groups(), strict=True):
                code = code * len(choices) + choices.index(chosen)
            return chr(first + code)
        first += script.size
    return cluster


@cache
def _unpacked(character: str) -> str:
    code = ord(character) - _FIRST
    for script in _SCRIPTS:
        if code < script.size:
            cluster = ""
            for choices in reversed(script.parts):
                code, chosen = divmod(code, len(choices))
                cluster = choices[chosen] + cluster
            return cluster
        code -= script.size
    return character
