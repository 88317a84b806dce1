"""The words that a clue shares with texts. It knows rare names, which the model does not."""

from typing import NamedTuple

import numpy as np

from wordhive.solver.clues.arrays import Array
from wordhive.solver.clues.clue import Clue
from wordhive.solver.clues.corpus import Corpus, Role, rarity
from wordhive.solver.clues.text import STOP_WORDS, term_of

_STOP_WORD = 0.25
_SHORTEST_STEM = 4


class Overlap(NamedTuple):
    of_clue: Array
    """For each row, the share of the clue that it holds."""
    of_text: Array
    """For each row, its own share that the clue holds."""
    of_clue_by_head: Array
    """For each head, the share of the clue that its texts hold between them."""


def overlap(corpus: Corpus, clue: Clue) -> Overlap:
    rows = len(corpus.role)
    of_clue, shared = np.zeros(rows, np.float32), np.zeros(rows, np.float32)
    by_head, total = np.zeros(corpus.size, np.float32), 0.0
    terms = {term_of(word): word in clue.telling for word in clue.words}
    for term, is_telling in terms.items():
        holding = corpus.holding(term)
        worth = float(rarity(len(holding), rows))
        shared[holding] += worth
        worth *= 1 if is_telling else _STOP_WORD
        of_clue[holding] += worth
        by_head[corpus.head[holding[corpus.role[holding] != Role.SPELLING]]] += worth
        total += worth
    total = total or 1
    return Overlap(of_clue / total, shared / corpus.mass.clip(min=1), by_head / total)


def echoes(corpus: Corpus, clue: Clue) -> tuple[Array, Array]:
    """Heads that repeat a word of the clue, and heads built on one. No setter's answer does."""
    repeats, built_on = np.zeros(corpus.size, bool), np.zeros(corpus.size, bool)
    keys = corpus.keys.tobytes()
    for word in {*clue.telling, "".join(clue.words)} - STOP_WORDS:
        holding = corpus.holding(term_of(word))
        repeats[corpus.head[holding[corpus.role[holding] == Role.SPELLING]]] = True
        stem = term_of(word).removesuffix("i").encode()
        if len(stem) >= _SHORTEST_STEM:  # A short word is inside too many others by chance.
            places, place = [], -1
            while (place := keys.find(stem, place + 1)) >= 0:
                places.append(place)
            built_on[corpus.key_starts.searchsorted(np.array(places, np.int32), "right") - 1] = True
    for word in STOP_WORDS.intersection(clue.words):
        if (place := keys.find(f"\n{word}\n".encode())) >= 0:
            repeats[corpus.key_starts.searchsorted(place + 1)] = True
    return repeats, built_on & ~repeats
