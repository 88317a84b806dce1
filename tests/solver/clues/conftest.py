from contextlib import closing

import pytest

from wordhive.solver.clues.finder import ClueFinder
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.storage.clue_cache import ClueCache


@pytest.fixture(scope="session")
def with_words(shared_home):
    return ClueFinder(ClueCache(shared_home / "cache" / "clues", None), 0, 1)


@pytest.fixture(scope="session")
def understanding(shared_home, model):
    with closing(ClueFinder(ClueCache(shared_home / "cache" / "clues", model), 6000, 2)) as finder:
        yield finder


@pytest.fixture(params=["understanding", "with_words"])
def finder(request):
    """With the real model, and without any."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def ask(finder):
    def ask(dictionary, clue, template="*", **conditions):
        return search(dictionary, Query(template, meaning=clue, **conditions), finder=finder)

    return ask


@pytest.fixture
def answers(ask):
    return lambda *question, **conditions: list(ask(*question, **conditions).results)
