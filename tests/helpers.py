"""Small builders shared by the tests."""

import os
import subprocess
import sys

from wordhive.games.kinds import GAMES
from wordhive.solver.query import Query, read_sort
from wordhive.solver.search import search
from wordhive.words.dictionary import Dictionary, Traits
from wordhive.words.index import Index
from wordhive.words.word_list import WordList


def dictionary_of(*words, scores=None, meanings=None, distinct="", vowels="", **options):
    """A user's list with exactly these entries, ranked as given."""
    listed = WordList(words, scores or [0] * len(words), scores is not None, meanings or {})
    traits = options.pop("traits", Traits(distinct, vowels))
    return Dictionary(Index.build(listed, traits.distinct), traits=traits, **options)


def matches(dictionary, template="", excluded="", **conditions):
    sort = read_sort(conditions.pop("sort", "rank"))
    return list(search(dictionary, Query(template, excluded, sort=sort, **conditions)).results)


def wordhive(*arguments, typed="", env=None, **options):
    """Runs the command line as a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "wordhive", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=120,
        **options,
    )


def game_kind(game_id):
    return next(kind for kind in GAMES if kind.id == game_id)


def saves_of(data, game_id):
    return data.saves(game_id, game_kind(game_id).module("controller").CONTROLLER.rules)
