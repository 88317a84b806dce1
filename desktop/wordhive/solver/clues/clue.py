"""Reads a clue: the words to look for, and what it says about the answer's kind and form."""

import re
from collections.abc import Container
from itertools import dropwhile, takewhile
from typing import NamedTuple

from wordhive.solver.clues.text import (
    COMPARATIVE,
    EVERY_FORM,
    PAST,
    PLURAL,
    STOP_WORDS,
    bases_among,
    form_of,
    words_of,
)

_BLANK = re.compile(r"_+|-{3,}|—{2,}")
_ABBREVIATED = re.compile(
    r"[,:(]?\s*\b(abbr|abbrev|for short|in short|in brief|briefly$|inits|initially$)\b\.?\)?", re.I
)
# An abbreviation in the clue signals one in the answer, unless it is as usual as *Mr.*
_SHORTENED = re.compile(
    r"\b(?!(?:e\.g|etc|vs|mrs?|ms|dr|st|jr|sr|al|u\.s|i\.e)\.)(?<!\.)[a-z]{2,7}\.(?=\s|$)", re.I
)
_INITIALS = re.compile(r"\b(?:[A-Z]\.?){2,5}(?![a-z])")
_SEVERAL_WORDS = re.compile(r"[,:(]\s*(\d|two|three) (wds|words)\b\.?\)?", re.I)
_SOME_OF_MANY = re.compile(r"\b(and others|et al|and the like|and namesakes)\b|^\S+ and \S+(,|$)")
_FOREIGN = re.compile(
    r"\b(French|Spanish|German|Italian|Latin|Hawaiian|Scottish|France|Spain|Germany|Italy|Mexico"
    r"|Paris|Madrid|Berlin|Rome|Fr|Sp|Ger|Lat)\b",
    re.I,
)
_PARTICLES = frozenset(("up", "down", "out", "off", "over", "away", "back", "about", "around"))
_LONGEST_CROSSWORD_CLUE = 4


class Clue(NamedTuple):
    text: str
    """What the model reads."""
    words: list[str]
    telling: list[str]
    around_blank: tuple[list[str], list[str]] | None
    sure_forms: int
    possible_forms: int
    wants_abbreviation: float
    wants_phrase: bool
    wants_foreign: bool
    has_name: bool
    is_description: bool
    """A person's own sentence, whose answer is likelier a common word than a crossword's."""


def read_clue(typed: str, known: Container[str]) -> Clue:
    text = _SEVERAL_WORDS.sub("", _ABBREVIATED.sub("", typed)).strip()
    text = _BLANK.sub("___", text if words_of(text) else typed)
    words = words_of(text)
    # With nothing else to go on, even *in* and *as* have definitions.
    telling = list(dict.fromkeys([word for word in words if word not in STOP_WORDS] or words))
    before, blank, after = text.partition("___")
    is_quoted = text[:1] in '"“' and text[-1:] in '"”'
    sure, possible = (0, EVERY_FORM) if blank or is_quoted else _forms(text, known)
    hints = (
        _SHORTENED.search(text) and len(words) < 8,
        _INITIALS.search(text) and not text.isupper(),
    )
    return Clue(
        text,
        words,
        telling,
        (words_of(before), words_of(after)) if blank else None,
        sure,
        possible,
        1 if _ABBREVIATED.search(typed) else 0.7 if hints[0] else 0.3 if hints[1] else 0,
        bool(_SEVERAL_WORDS.search(typed)) or (is_quoted and not blank),
        bool(_FOREIGN.search(text)),
        bool(re.search(r"[\s\"“][A-Z][a-z]|\d{4}", text)),
        len(words) > _LONGEST_CROSSWORD_CLUE
        and not blank
        and sum(word in STOP_WORDS for word in words) >= 0.3 * len(words)
        and not re.search(r"[\s\"“][A-Z][a-z]|\d", text),
    )


def _forms(text: str, known: Container[str]) -> tuple[int, int]:
    """The first phrase names the answer: *flying mammals*, and *home* in *a home of bees*."""
    opening = words_of(re.split(r"[,:;(]", text)[0])
    opening = list(dropwhile(STOP_WORDS.__contains__, opening[:1])) + opening[1:]
    phrase = list(takewhile(lambda w: w not in STOP_WORDS and w not in _PARTICLES, opening))
    sure = PLURAL if _SOME_OF_MANY.search(text) else 0
    possible = PLURAL if "and" in opening else 0
    for place, word in enumerate(phrase):
        if word.endswith("s") and re.search(rf"{word}['’]", text, re.I):
            continue  # A possessive.
        if bases_among(word, known):
            form = form_of(word)
            possible |= form
            # *Sports car* asks for no plural, nor *striped horse* for a past tense.
            is_head = place == len(phrase) - 1 if form == PLURAL else len(phrase) == 1
            if is_head and form < COMPARATIVE:
                sure |= form
    if opening[:1] in (["more"], ["less"], ["most"], ["least"]):
        sure |= form_of("est" if opening[0].endswith("st") else "er")
    if opening[:1] in (["was"], ["were"], ["cut"], ["put"], ["set"], ["hit"], ["let"]):
        possible |= PAST
    return sure, possible | sure
