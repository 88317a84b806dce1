"""Ties that run from the clue's own words to other heads. For the clue *snake*:

synonym     shares a definition or a clue with it: *serpent*
named       is in one of its texts: *reptile*
beside      is in a text that holds the clue's words, whoever that text is about
completing  makes a phrase with the clue's words: *oil*, *eyes*
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordhive.solver.clues.arrays import Array, best_places, greatest
from wordhive.solver.clues.clue import Clue
from wordhive.solver.clues.corpus import Corpus, Role, rarity
from wordhive.solver.clues.english import English
from wordhive.solver.clues.overlap import Overlap
from wordhive.solver.clues.text import STOP_WORDS, bases_among, term_of, words_of
from wordhive.words.inflection import bases

Strengths = Iterator[tuple[str, float]]

_MOST_WORDS_FOLLOWED = 4
_NEAREST_TEXTS = 40
_MOST_PHRASES = 400


class Ties(NamedTuple):
    by_name: dict[str, Array]
    """A strength for each head."""
    own_rows: Array
    """The texts of the clue itself, where it is an entry."""


def ties_of(clue: Clue, english: English, shared: Overlap) -> Ties:
    corpus = english.corpus
    whole = _rows_about(_as_keys(clue), english)
    followed = clue.telling if 1 < len(clue.telling) <= _MOST_WORDS_FOLLOWED else []
    parts = _rows_about(followed, english)
    by_name = {
        "synonym": _synonyms(corpus, whole),
        "synonym of a word": _synonyms(corpus, parts),
        "named": _by_head(_named(corpus, whole), english),
        "named by a word": _by_head(_named(corpus, parts), english),
        "beside": _by_head(_beside(corpus, shared), english),
        "completing": _by_head(_completing(corpus, clue, shared), english),
        "filling the blank": _by_head(_filling(corpus, clue, shared), english),
    }
    return Ties(by_name, np.array(list(whole), np.int32))


def _as_keys(clue: Clue) -> list[str]:
    """*Gives up* is *give up* too, and *A snake* is *snake*."""
    if clue.around_blank or not clue.words:
        return []
    first, rest = clue.words[0], "".join(clue.words[1:])
    uninflected = [base + rest for base in bases(first) if rest]
    return [first + rest, *clue.telling * (len(clue.telling) == 1), *uninflected]


def _rows_about(keys: list[str], english: English) -> dict[int, float]:
    """The texts of these words, each with how usual a sense it is."""
    keys = [form for key in keys for form in (key, *bases_among(key, english))]
    heads = (head for key in keys for head in english.heads(key))
    return {
        row: (1 + 0.15 * place) ** -0.5
        for head in heads
        for place, row in enumerate(english.corpus.rows(head)[1:])
    }


def _synonyms(corpus: Corpus, about: dict[int, float]) -> Array:
    usual = {int(corpus.wording[row]): strength for row, strength in about.items()}
    wordings = np.array(list(usual), np.uint32)
    # A first pass on 16 bits, since `isin` would sort the whole column.
    maybe = np.zeros(1 << 16, bool)
    maybe[wordings & 0xFFFF] = True
    rows = np.flatnonzero(maybe[corpus.wording.astype(np.uint16)]) if usual else wordings
    strengths = np.array([usual.get(wording, 0) for wording in corpus.wording[rows].tolist()])
    return greatest(strengths, corpus.head[rows], corpus.size)


def _named(corpus: Corpus, about: dict[int, float]) -> Strengths:
    for row, strength in about.items():
        words = [word for word in words_of(corpus.text(row)) if word not in STOP_WORDS]
        yield from ((word, strength / len(words) ** 0.5) for word in words)


def _beside(corpus: Corpus, shared: Overlap) -> Strengths:
    rows = np.flatnonzero(shared.of_clue > 0.4)
    nearness = shared.of_clue[rows] ** 2 * shared.of_text[rows] ** 0.5
    for place in best_places(nearness, _NEAREST_TEXTS):
        for word in words_of(corpus.passage(rows[place])):
            worth = rarity(len(corpus.holding(term_of(word))), len(corpus.role)) / 10
            yield word, float(nearness[place] * worth)


def _completing(corpus: Corpus, clue: Clue, shared: Overlap) -> Strengths:
    spellings = corpus.first_row[:-1]
    rows = spellings[(shared.of_clue[spellings] > 0.2) & (shared.of_text[spellings] < 0.99)]
    terms = set(map(term_of, clue.words))
    partners = rows[best_places(shared.of_clue[rows], _MOST_PHRASES)]
    for row in partners:
        rest = "".join(word for word in words_of(corpus.text(row)) if term_of(word) not in terms)
        yield rest, float(shared.of_clue[row]) / len(partners) ** 0.25


def _filling(corpus: Corpus, clue: Clue, shared: Overlap) -> Strengths:
    """What stands in the blank's place in phrases and texts, by how much of the rest agrees."""
    if not clue.around_blank:
        return
    before, after = clue.around_blank
    rows = np.flatnonzero(shared.of_clue > 0.1)
    nearness = shared.of_clue[rows] + shared.of_text[rows] / 2
    for row in rows[best_places(nearness, _MOST_PHRASES)]:
        spelling = corpus.spelling(corpus.head[row])
        words = words_of(corpus.text(row).replace("___", spelling))
        for start in range(len(words)):
            left = _agreeing(before[::-1], words[:start][::-1])
            for stop in range(start + 1, min(start + 3, len(words)) + 1):
                if agreed := left + _agreeing(after, words[stop:]):
                    is_whole = agreed + stop - start == len(words)
                    strength = 1 if is_whole and corpus.role[row] == Role.SPELLING else 0.6
                    share = float(shared.of_clue[row]) * agreed / (agreed + 0.5)
                    yield "".join(words[start:stop]), strength * share


def _agreeing(some: list[str], others: list[str]) -> int:
    pairs = enumerate(zip(some, others, strict=False))
    return next((count for count, (a, b) in pairs if a != b), min(len(some), len(others)))


def _by_head(strengths: Strengths, english: English) -> Array:
    best: defaultdict[str, float] = defaultdict(float)
    for key, strength in strengths:
        best[key] = max(best[key], strength)
    by_head = np.zeros(english.corpus.size, np.float32)
    for key, strength in best.items():
        for form in [key] if key in english else bases_among(key, english):
            heads = english.heads(form)
            by_head[heads.start : heads.stop] = max(strength, by_head[heads.start])
    return by_head
