"""Reads a clue: the words to look for, and what it says about the answer's form."""

import re
from itertools import dropwhile, takewhile
from math import log
from typing import NamedTuple

from wordhive.solver.meaning_index import Definitions, English
from wordhive.solver.meaning_text import (
    COMPARATIVE,
    EVERY_FORM,
    PLAIN,
    PLURAL,
    STOP_WORDS,
    SUPERLATIVE,
    bases_among,
    form_of,
    inflections,
    relatives,
    words_of,
)
from wordhive.solver.query import QueryError

# How good a match each is, where the word itself is 1.
_INFLECTION = 0.8
_RELATIVE = 0.5
_DOUBTFUL_BASE = 0.4
_SUBJECT = 1.3
_PLAIN_FOR_INFLECTED = 0.5
_WRONG_FORM = 0.3


class Term(NamedTuple):
    weight: float
    """Its share of the clue."""
    spellings: dict[str, float]
    """What to look for in definitions, and how good a match each is."""
    heads: dict[int, float]


class Clue(NamedTuple):
    terms: list[Term]
    whole: dict[int, float]
    """The heads that its words spell together: *ice cream*."""
    agreement: list[float]
    """How well an answer suits it, by the answer's form."""
    echo: re.Pattern[str]
    """Finds keys that repeat one of its words or are built on one, as no setter's answer is."""


def read_clue(text: str, english: English, own: Definitions) -> Clue:
    words = words_of(text)
    if not words:
        raise QueryError("A meaning needs a word or two, such as “large cat”.", "meaning")
    # With nothing else to go on, even *in* and *as* have definitions.
    telling = list(dict.fromkeys([word for word in words if word not in STOP_WORDS] or words))
    # The first phrase names the answer: *flying mammals*, and *home* in *a home of bees*.
    phrase = list(takewhile(telling.__contains__, dropwhile(lambda w: w not in telling, words)))
    terms = [_term(word, word == phrase[-1], english, own) for word in telling]
    total = sum(term.weight for term in terms)
    return Clue(
        [term._replace(weight=term.weight / total) for term in terms],
        _heads("".join(words), english) if len(words) > 1 else {},
        _agreement(phrase, len(telling) == 1, english),
        _echo({"".join(words), *telling}, english),
    )


def rarity(mentions: float, senses: int) -> float:
    """How much a word says: about 1 for a rare one, and half that for *small*."""
    return log(2 + senses / (mentions + 50)) / 7


def _term(word: str, is_subject: bool, english: English, own: Definitions) -> Term:
    heads = _heads(word, english)
    spellings = {word: 1.0}
    for head, likely in heads.items():
        for form in (english.keys[head], *inflections(english.keys[head])):
            spellings.setdefault(form, likely * _INFLECTION)
    for relative in relatives(word):
        spellings.setdefault(relative, _RELATIVE)
    mentions = sum((english.count(s) + own.count(s)) * match for s, match in spellings.items())
    weight = rarity(mentions, len(english.head) + len(own.head))
    return Term(weight * (_SUBJECT if is_subject else 1), spellings, heads)


def _heads(word: str, english: English) -> dict[int, float]:
    known = english.heads
    likely = _DOUBTFUL_BASE if _only_looks_compared(word, english) else 1
    heads = {known[base]: likely for base in bases_among(word, known)}
    return heads | {known[word]: 1} if word in known else heads


def _only_looks_compared(word: str, english: English) -> bool:
    """A word with senses of its own is more often like *flower* or *forest* than *bigger*."""
    return word in english.heads and form_of(word) in (COMPARATIVE, SUPERLATIVE)


def _agreement(phrase: list[str], alone: bool, english: English) -> list[float]:
    suits = {PLAIN: 1.0}
    for word in phrase[0], phrase[-1]:
        doubtful = _only_looks_compared(word, english)
        if not bases_among(word, english.heads) or (doubtful and not alone):
            continue
        form = form_of(word)
        suits[form] = 1
        # *Sports car* asks for no plural, nor *striped horse* for a past tense.
        sure = word == phrase[-1] if form == PLURAL else alone or word not in english.heads
        if sure and not doubtful:
            suits[PLAIN] = _PLAIN_FOR_INFLECTED
    return [
        max((fit for form, fit in suits.items() if form & forms), default=_WRONG_FORM)
        for forms in range(EVERY_FORM + 1)
    ]


def _echo(words: set[str], english: English) -> re.Pattern[str]:
    words |= {base for word in words for base in bases_among(word, english.heads)}
    stems = [word[:-1] if len(word) > 4 and word[-1] in "ey" else word for word in sorted(words)]
    # A short word is inside too many others by chance.
    return re.compile("|".join(re.escape(s) if len(s) > 3 else f"^{re.escape(s)}$" for s in stems))
