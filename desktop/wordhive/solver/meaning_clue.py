"""Reads a clue: the words to look for, and what it says about the answer's form."""

from math import log
from typing import NamedTuple

from wordhive.solver.meaning_index import Definitions, English
from wordhive.solver.meaning_text import (
    COMPARATIVE,
    PLAIN,
    PLURAL,
    STOP_WORDS,
    SUPERLATIVE,
    bases_among,
    form_of,
    inflections,
    words_of,
)
from wordhive.solver.meaning_weights import W
from wordhive.solver.query import QueryError


class Term(NamedTuple):
    weight: float
    """Its share of the clue. Rare words say more."""
    spellings: dict[str, float]
    """What to look for in definitions, and how good a match each is."""
    heads: dict[int, float]


class Clue(NamedTuple):
    terms: list[Term]
    whole: dict[int, float]
    """The heads that its words spell together: *ice cream*."""
    agreement: list[float]
    """How well an answer suits it, by the answer's form."""
    words: frozenset[str]
    stems: tuple[str, ...]

    def echoes(self, key: str) -> bool:
        """Setters do not put the answer, or most of it, in the clue."""
        if key in self.words:
            return True
        for stem in self.stems:
            if stem in key:
                return True
        return False


def read_clue(text: str, english: English, own: Definitions) -> Clue:
    words = words_of(text)
    if not words:
        raise QueryError("A meaning needs a word or two, such as “large cat”.", "meaning")
    # With nothing else to go on, even *in* and *of* have definitions.
    telling = list(dict.fromkeys([word for word in words if word not in STOP_WORDS] or words))
    terms = [_term(word, english, own) for word in telling]
    total = sum(term.weight for term in terms)
    terms = [term._replace(weight=term.weight / total) for term in terms]
    whole = _heads("".join(words), english) if len(words) > 1 else {}
    said = {"".join(words), *telling}
    said |= {base for word in said for base in bases_among(word, english.heads)}
    stems = {
        word[:-1] if len(word) > 4 and word[-1] in "ey" else word for word in said if len(word) > 3
    }
    return Clue(terms, whole, _agreement(words, english), frozenset(said), tuple(stems))


def _heads(word: str, english: English) -> dict[int, float]:
    known = english.heads
    bases = bases_among(word, known)
    if word not in known:
        return {known[base]: 1 for base in bases}
    likely = W.doubtful_base if bases and form_of(word) == COMPARATIVE else W.base
    return {known[base]: likely for base in bases} | {known[word]: 1}


def _term(word: str, english: English, own: Definitions) -> Term:
    heads = _heads(word, english)
    spellings = {word: 1.0}
    for head, likely in heads.items():
        key = english.keys[head]
        for form in (key, *inflections(key)):
            spellings.setdefault(form, likely * (W.other_form))
    count = sum(
        len(source.mentions.get(spelling, ())) * match
        for source in (english, own)
        for spelling, match in spellings.items()
    )
    rarity = log(2 + (len(english.head) + len(own.head)) / (count + W.idf_floor))
    return Term(rarity**W.idf_power, spellings, heads)


def _agreement(words: list[str], english: English) -> list[float]:
    """The form comes from the clue's first phrase: *flying mammals*, but not *home of bees*."""
    phrase: list[str] = []
    for word in words:
        if word not in STOP_WORDS:
            phrase.append(word)
        elif phrase:
            break
    forms = {PLAIN: 1.0}
    for word in phrase[:1] + phrase[-1:]:
        if not bases_among(word, english.heads):
            continue
        form, also_plain = form_of(word), word in english.heads
        if form in (COMPARATIVE, SUPERLATIVE) and also_plain and len(words) > 1:
            continue  # Far more often *water* or *forest* than *bigger*.
        forms[form] = 1
        sure = word == phrase[-1] if form == PLURAL else len(words) == 1 or not also_plain
        if sure and not (also_plain and form in (COMPARATIVE, SUPERLATIVE)):
            forms[PLAIN] = W.plain_for_inflected
    return [
        max((suits for form, suits in forms.items() if form & bits), default=W.disagreeing)
        for bits in range(2 * SUPERLATIVE)
    ]
