"""Scores heads by what ties them to a clue. The weights were tuned on benchmarks/clues.tsv.

For the clue *snake*, strongest first:

synonym   shares a definition with it: *serpent*
mention   has it in a definition: *cobra*
named     is in one of its definitions: *reptile*
kin       is defined in much the same words
"""

from collections import defaultdict
from heapq import nlargest
from typing import NamedTuple

from wordhive.solver.meaning_clue import Clue, rarity
from wordhive.solver.meaning_index import (
    LAST_PLACE,
    PLACE_BITS,
    Definitions,
    English,
    telling_words,
    usualness,
)
from wordhive.solver.meaning_tally import BY_PLACE, Scores, Tally, Wanted, mentions_of, strengthen
from wordhive.solver.meaning_text import bases_among
from wordhive.words.job import Job

_SYNONYM = 1.2
_NAMED = 0.6
_KIN = 0.5
_FOR_PART_OF_CLUE = 0.6
_MENTION_OF_SYNONYM = 0.5
_MENTION_OF_NAMED = 0.3
_PER_PLACE_NAMED = 0.24
# Words mentioned more often than this are too vague to stand in for the clue's own.
_VAGUE = 2500


class Ties(NamedTuple):
    synonyms: Scores
    named: Scores


def english_scores(english: English, clue: Clue, wanted: Wanted, job: Job) -> Scores:
    tally = Tally(english, wanted)
    alone = len(clue.terms) == 1
    for term in clue.terms:
        job.step()
        ties = _ties(english, term.heads)
        tied = _strengths(ties, 1 if alone else _FOR_PART_OF_CLUE)
        if alone:
            for head, strength in _kin(english, ties.named, wanted).items():
                tied[head] += _KIN * strength**2
        tally.add(term.weight, _stand_ins(english, ties) | term.spellings, tied)
    tally.add(1, {}, _strengths(_ties(english, clue.whole), 1))
    return tally.scores(clue.terms)


def own_scores(own: Definitions, clue: Clue, wanted: Wanted, job: Job) -> Scores:
    tally = Tally(own, wanted)
    for term in clue.terms:
        job.step()
        tally.add(term.weight, term.spellings, {})
    return tally.scores(clue.terms)


def _ties(english: English, heads: Scores) -> Ties:
    ties = Ties({}, {})
    for head, likely in heads.items():
        senses = zip(english.senses(head), english.texts(head), strict=True)
        for rank, (sense, text) in enumerate(senses):
            for same in english.synonyms(sense):
                synonym = english.head[same]
                usual = usualness(rank) * usualness(same - english.first_sense[synonym])
                strengthen(ties.synonyms, synonym, likely * usual)
            for place, word in enumerate(telling_words(text)):
                strength = likely * english.weight[sense] / (1 + _PER_PLACE_NAMED * place)
                strength *= rarity(english.count(word), len(english.head)) ** 0.5
                for key in [word] if word in english.heads else bases_among(word, english.heads):
                    if english.heads[key] != head:
                        strengthen(ties.named, english.heads[key], strength)
    return ties


def _strengths(ties: Ties, share: float) -> defaultdict[int, float]:
    strengths: defaultdict[int, float] = defaultdict(float)
    for heads, worth in (ties.synonyms, _SYNONYM), (ties.named, _NAMED):
        for head, strength in heads.items():
            strengths[head] += share * worth * strength
    return strengths


def _stand_ins(english: English, ties: Ties) -> dict[str, float]:
    """Words that a definition may use in place of the clue's: *large* for *big*."""
    named = _strongest(english, ties.named, 4, _MENTION_OF_NAMED)
    return named | _strongest(english, ties.synonyms, 6, _MENTION_OF_SYNONYM)


def _strongest(english: English, heads: Scores, count: int, worth: float) -> dict[str, float]:
    best = nlargest(count, heads, key=heads.__getitem__)
    keys = {english.keys[head]: worth * heads[head] for head in best}
    return {key: strength for key, strength in keys.items() if english.count(key) < _VAGUE}


def _kin(english: English, named: Scores, wanted: Wanted) -> Scores:
    shared: defaultdict[int, float] = defaultdict(float)
    for word, strength in _strongest(english, named, 12, 1).items():
        strength *= rarity(english.count(word), len(english.head))
        for mention in mentions_of(english, word, wanted):
            shared[mention >> PLACE_BITS] += strength * BY_PLACE[mention & LAST_PLACE]
    kin: Scores = {}
    for sense, strength in shared.items():
        head = english.head[sense]
        if (strength := strength * english.weight[sense]) > kin.get(head, 0):
            kin[head] = strength
    return kin
