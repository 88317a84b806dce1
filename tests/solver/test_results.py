from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from tests.helpers import dictionary_of
from wordhive.solver import details
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Cancelled, Job

THREE_WORDS = Query(anagram="astronomers", words=3)


@pytest.fixture(scope="module")
def every(large):
    return list(search(large, THREE_WORDS).results)


@pytest.mark.parametrize("interruption", [KeyboardInterrupt, Cancelled])
def test_an_interrupted_stream_goes_on(large, every, interruption):
    steps = count()

    def interrupt_twice(*_):
        if next(steps) in (150, 400):
            raise interruption

    results = search(large, THREE_WORDS, Job(interrupt_twice)).results
    for _ in range(2):
        with pytest.raises(interruption):
            len(results)
    assert (len(results), list(results)) == (len(every), every)


def test_threads_share_a_stream(large, every):
    results = search(large, THREE_WORDS).results
    with ThreadPoolExecutor(4) as pool:
        asked = [pool.submit(how, results) for how in (len, list, len, list)]
    assert [answer.result() for answer in asked] == [len(every), every] * 2


def test_a_stream_comes_in_counted_stages(large, every):
    first, *_, last = search(large, THREE_WORDS).results.stages(50)
    assert (list(first.results), first.is_growing) == (every[:1], True)
    assert (list(last.results), last.is_growing, last.is_cut_short) == (every[:50], False, True)
    assert not list(search(large, THREE_WORDS).results.stages(len(every)))[-1].is_cut_short
    (only,) = search(large, Query("*")).results.stages(50)
    assert (len(only.results) > 50, only.is_cut_short) == (True, False)


def test_a_row_has_all_its_words():
    listed = dictionary_of("room", "dirty", scores=[9, 4], meanings={"room": "a", "dirty": "b"})
    found = search(listed, Query(anagram="dormitory", words=2))
    (row,) = found.results.rows(0, 9)
    assert row == ((1, 0), "dirty room")
    assert (details.score(found, row), details.meaning(found, row)) == ("4", "dirty: b · room: a")
    found = search(Dictionary(listed.base, my_words=["zz"]), Query(anagram="roomzz", words=2))
    assert details.origin(found, found.results.rows(0, 1)[0]) == "Word list, My words"
