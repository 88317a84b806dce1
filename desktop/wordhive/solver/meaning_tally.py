"""Adds up the ties between heads and the words of a clue."""

from collections.abc import Sequence
from typing import NamedTuple

from wordhive.solver.meaning_clue import Term
from wordhive.solver.meaning_index import LAST_PLACE, PLACE_BITS, Definitions

Scores = dict[int, float]

_SECOND_TIE = 0.45
# A word with many senses mentions many things by chance.
_PER_SENSE = 0.02
BY_PLACE = [1 / (1 + 0.08 * place) for place in range(LAST_PLACE + 1)]
# Below 1, so that fair ties to all of a clue's words beat a strong tie to one.
_BALANCE = 0.5
# The least total that counts as a fit, as a strength of tie to the weightiest word.
_WEAKEST = 0.3


class Wanted(NamedTuple):
    """The heads worth scoring are those whose `lengths` have one of these `bits`."""

    lengths: Sequence[int]
    bits: int


class Tally:
    """Half of a score is for the head's best sense, and half for all that is known of the head."""

    def __init__(self, definitions: Definitions, wanted: Wanted) -> None:
        self._definitions = definitions
        self._wanted = wanted
        self._by_sense: Scores = {}
        self._by_head: Scores = {}

    def add(self, weight: float, spellings: dict[str, float], tied: Scores) -> None:
        head_of, sense_weight = self._definitions.head, self._definitions.weight
        by_sense, by_head, (lengths, bits) = self._by_sense, self._by_head, self._wanted
        matches: Scores = {}
        for spelling, match in spellings.items():
            for mention in mentions_of(self._definitions, spelling, self._wanted):
                sense, strength = mention >> PLACE_BITS, match * BY_PLACE[mention & LAST_PLACE]
                if strength > matches.get(sense, 0):
                    matches[sense] = strength
        heads = {head: strength for head, strength in tied.items() if lengths[head] & bits}
        for sense, strength in matches.items():
            strength *= sense_weight[sense]
            by_sense[sense] = by_sense.get(sense, 0) + weight * strength**_BALANCE
            strengthen(heads, head_of[sense], strength)
        for head, strength in heads.items():
            by_head[head] = by_head.get(head, 0) + weight * strength**_BALANCE

    def scores(self, terms: list[Term]) -> Scores:
        head_of, first = self._definitions.head, self._definitions.first_sense
        by_head, totals = self._by_head, dict(self._by_head)
        for sense, score in self._by_sense.items():
            head = head_of[sense]
            if (total := by_head[head] + score) > totals[head]:
                totals[head] = total
        floor = 2 * _WEAKEST * max(term.weight for term in terms)
        return {
            head: total ** (1 / _BALANCE) / (1 + _PER_SENSE * (first[head + 1] - first[head]))
            for head, total in totals.items()
            if total >= floor
        }


def mentions_of(definitions: Definitions, word: str, wanted: Wanted) -> list[int]:
    head_of, (lengths, bits) = definitions.head, wanted
    mentions = definitions.mentions.get(word, ())
    return [mention for mention in mentions if lengths[head_of[mention >> PLACE_BITS]] & bits]


def strengthen(scores: Scores, head: int, strength: float) -> None:
    if (known := scores.get(head)) is None:
        scores[head] = strength
    elif known > strength:
        scores[head] = known + _SECOND_TIE * strength / (1 + known)
    else:
        scores[head] = strength + _SECOND_TIE * known / (1 + strength)
