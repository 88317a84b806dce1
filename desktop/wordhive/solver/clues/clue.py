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
    SAYS_ABBREVIATED,
    STOP_WORDS,
    bases_among,
    form_of,
    words_of,
)

_BLANK = re.compile(r"_+|-{3,}|—{2,}")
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
_PARTICLES = frozenset(
    (
        "up",
        "down",
        "out",
        "off",
        "over",
        "away",
        "back",
        "about",
        "around",
        "without",
        "after",
        "before",
        "under",
        "between",
    )
)
_LONGEST_CROSSWORD_CLUE = 4


class Clue(NamedTuple):
    text: str
    """What the model reads."""
    words: list[str]
    telling: list[str]
    around_blank: tuple[list[str], list[str]] | None
    sure_forms: int
    possible_forms: int
    says_abbreviated: bool
    hints_abbreviated: float
    wants_phrase: bool
    wants_foreign: bool
    has_name: bool
    is_description: bool
    """A person's own sentence, whose answer is likelier a common word than a crossword's."""


def read_clue(typed: str, known: Container[str]) -> Clue:
    text = _SEVERAL_WORDS.sub("", SAYS_ABBREVIATED.sub("", typed)).strip()
    text = _BLANK.sub("___", text if words_of(text) else typed)
    words = words_of(text)
    # With nothing else to go on, even *in* and *as* have definitions.
    telling = list(dict.fromkeys([word for word in words if word not in STOP_WORDS] or words))
    before, blank, after = text.partition("___")
    is_quoted = text[:1] in '"“' and text[-1:] in '"”'
    sure, possible = (0, EVERY_FORM) if blank or is_quoted else _forms(text, known)
    if text[:1].islower() and len(words) > _LONGEST_CROSSWORD_CLUE:
        sure = 0  # People's own sentences follow no setter's rules.
    is_shortened = _SHORTENED.search(text) and len(words) < 8
    has_initials = _INITIALS.search(text) and not text.isupper()
    has_name = bool(re.search(r"[\s\"“][A-Z][a-z]|\d{4}", text))
    is_chatty = sum(word in STOP_WORDS for word in words) >= 0.3 * len(words)
    return Clue(
        text=text,
        words=words,
        telling=telling,
        around_blank=(words_of(before), words_of(after)) if blank else None,
        sure_forms=sure,
        possible_forms=possible,
        says_abbreviated=bool(SAYS_ABBREVIATED.search(typed)),
        hints_abbreviated=1 if is_shortened else 0.4 if has_initials else 0,
        wants_phrase=bool(_SEVERAL_WORDS.search(typed)) or (is_quoted and not blank),
        wants_foreign=bool(_FOREIGN.search(text)),
        has_name=has_name,
        is_description=len(words) > _LONGEST_CROSSWORD_CLUE
        and is_chatty
        and not (blank or has_name),
    )


def _forms(text: str, known: Container[str]) -> tuple[int, int]:
    """The first phrase names the answer: *flying mammals*, and *home* in *a home of bees*."""
    opening = words_of(re.split(r"[,:;(]", text)[0])
    opening = list(dropwhile(STOP_WORDS.__contains__, opening[:1])) + opening[1:]
    phrase = list(takewhile(lambda w: w not in STOP_WORDS and w not in _PARTICLES, opening))
    sure = PLURAL if _SOME_OF_MANY.search(text) else 0
    possible = PLURAL if "and" in opening else 0
    if opening[:1] in (["doesn"], ["isn"], ["has"], ["does"]):
        possible |= PLURAL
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
