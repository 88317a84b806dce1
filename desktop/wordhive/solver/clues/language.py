"""Whether English definitions apply to a list. Accents do not tell: Dutch has few."""

import numpy as np

from wordhive.solver.clues.arrays import Array
from wordhive.solver.clues.english import English
from wordhive.solver.clues.preparation import Steps
from wordhive.solver.clues.text import bases_among
from wordhive.words.bundled import data_lines
from wordhive.words.columns import Texts
from wordhive.words.job import CHUNK
from wordhive.words.letters import fold_all
from wordhive.words.meanings.glossary import Kind
from wordhive.words.stacking import MOST_LISTS

_SAMPLE = 300
_COMMONEST_WORDS = 500
_MOST = 0.6


def from_english_lists(spellings: Texts, origins: bytes, english: English) -> Steps[Array]:
    """For each entry, whether an English list has it. A stack may mix languages."""
    lists = np.frombuffer(origins or b"\1" * spellings.size, np.uint8)
    english_lists = 0
    for bit in (1 << number for number in range(MOST_LISTS)):
        entries = np.flatnonzero(lists & bit)
        if len(entries) and (yield from _is_english(spellings, entries, english)):
            english_lists |= bit
    in_english: Array = lists & english_lists > 0
    return in_english


def _is_english(spellings: Texts, entries: Array, english: English) -> Steps[bool]:
    """If most of its words are English, or it has most of the commonest English words.

    A setter's list is mostly names and phrases run together, so it passes only the second test.
    """
    sample = set(fold_all(spellings.of(entries[:: 1 + len(entries) // _SAMPLE].tolist())))
    unknown = {key for key in sample if not _is_defined(key, english)}
    if len(unknown) < (1 - _MOST) * len(sample):
        return True
    rare_words = data_lines("dictionaries/extended.txt")
    lacking = set(rare_words[:_COMMONEST_WORDS])
    for start in range(0, len(rare_words), CHUNK):
        yield 0.5
        unknown.difference_update(rare_words[start : start + CHUNK])
    for start in range(0, len(entries), CHUNK):
        yield 0.5
        lacking.difference_update(fold_all(spellings.of(entries[start : start + CHUNK].tolist())))
    return min(len(unknown) / len(sample), len(lacking) / _COMMONEST_WORDS) < 1 - _MOST


def _is_defined(key: str, english: English) -> bool:
    heads = (head for form in (key, *bases_among(key, english)) for head in english.heads(form))
    return any(english.corpus.kind[head] != ord(Kind.FOREIGN) for head in heads)
