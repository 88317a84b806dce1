"""A list that is no longer used is freed at once: in a cycle, it would wait for the collector."""

import gc
import weakref
from random import Random

import pytest

from tests.helpers import dictionary_of, matches
from wordhive.games.word_tree.graph import Graph
from wordhive.games.word_tree.making import starts
from wordhive.games.word_tree.scoring import Scorer
from wordhive.solver.filling.stock import Stock
from wordhive.solver.query import Mode, Query
from wordhive.solver.search import search

USES = {
    "search": lambda words: matches(words, "_a_", "x"),
    "wordplay": lambda words: list(
        search(words, Query(mode=Mode.WORDPLAY, equation="A;~A")).results
    ),
    "fill": lambda words: Stock(words).shelf(3).key(0),
    "tree's goals": lambda words: Scorer(Graph("taps", words), Graph("taps", words)).goals,
    "tree's starts": lambda words: list(starts(4, words, Random(0))),
}


@pytest.mark.parametrize("use", USES)
def test_a_dropped_list_is_freed_without_the_collector(use):
    gc.disable()
    try:
        words = dictionary_of("a", "at", "pat", "tap", "taps")
        assert USES[use](words)
        group = weakref.ref(words.index.groups[3])
        del words
        assert group() is None
    finally:
        gc.enable()
