"""Questions asked of a sample of lines or cells."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

_TAG = (
    "n|v|a|j|r|noun|verb|adj|adjective|adv|adverb|pron|pronoun|prep|preposition|conj|conjunction"
    "|interj|interjection|det|determiner|article|num|abbr|vt|vi|pl|nn[ps]?|vb[dgnpz]?|jj|rb|dt"
)
_TAGS = re.compile(rf"(?:[(\[<]?(?:{_TAG})\b\.?[)\]>]?[,/| ]*)+", re.IGNORECASE)


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    return sum(1 for item in items if test(item)) / len(items) if items else 0.0


def commonest(items: Iterable[H]) -> H:
    return Counter(items).most_common(1)[0][0]


def variety(items: Sequence[Hashable]) -> float:
    """1 when no item repeats, near 0 when a few values fill the column."""
    return len(set(items)) / len(items) if items else 0.0


def is_tag(text: str) -> bool:
    """A part of speech, which is neither the word nor a meaning."""
    return len(text) <= 30 and bool(_TAGS.fullmatch(text))


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"
