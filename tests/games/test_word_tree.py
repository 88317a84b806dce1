from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import dictionary_of
from wordhive.games.rules import Move
from wordhive.games.word_tree.game import HINT, UNDO, Action, Game, Start
from wordhive.games.word_tree.graph import Graph, is_rearranged
from wordhive.games.word_tree.making import (
    Difficulty,
    familiar_words,
    longest_solvable,
    random_start,
)
from wordhive.games.word_tree.referee import Referee
from wordhive.games.word_tree.text import tree_lines
from wordhive.words.errors import WordhiveError

TINY = dictionary_of("a", "at", "act", "cat", "tar", "art", "cart", "car")
lists = st.lists(st.text("abc", min_size=1, max_size=4), min_size=5, max_size=40, unique=True)


def brute_steps(word, listed):
    return {"".join(order) for order in permutations(word, len(word) - 1)} & set(listed)


def brute_chains(word, listed):
    if len(word) == 1:
        return [[word]] if word in listed else []
    return [
        [word, *rest] for step in brute_steps(word, listed) for rest in brute_chains(step, listed)
    ]


def brute_size(word, listed):
    return 1 + sum(brute_size(step, listed) for step in brute_steps(word, listed))


@given(lists, st.text("abc", min_size=1, max_size=5))
def test_against_trying_every_permutation(listed, start):
    graph, chains = Graph(start, dictionary_of(*listed)), brute_chains(start, listed)
    assert {step.key for step in graph.steps(start)} == brute_steps(start, listed)
    assert graph.chains(start) == len(chains)
    assert len(list(tree_lines(graph, full=True))) == brute_size(start, listed)
    if chains:
        best = min(sum(map(listed.index, chain[1:])) for chain in chains)
        assert sum(listed.index(step.key) for step in graph.easiest_chain(start)) == best
    else:
        assert graph.easiest_chain(start) is None


@given(lists)
def test_longest_solvable_words(listed):
    solvable = [word for word in listed if brute_chains(word, listed)]
    assert (
        longest_solvable(dictionary_of(*listed), 5) == sorted(solvable, key=lambda w: -len(w))[:5]
    )


def test_the_tree_as_text():
    graph = Graph("CART", TINY)
    assert graph.chains("cart") == 4
    assert list(tree_lines(graph))[:6] == [
        "cart",
        "├── act",
        "│   └── at",
        "│       └── a",
        "├── cat",
        "│   └── at (see above)",
    ]
    assert list(tree_lines(graph, depth=1))[-1] == "└── car (dead end)"
    assert list(tree_lines(graph, depth=1, dead_ends=False))[-1] == "└── art"


def test_names_phrases_and_slurs_are_never_steps(unabridged):
    steps = {step.word for step in Graph("shirt", unabridged).steps("shirt")}
    assert "stir" in steps
    assert "shit" not in steps
    assert all(step.isalpha() and step.islower() for step in steps)
    assert {step.word for step in Graph("ox", unabridged).steps("ox")} == {"o"}


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("cab", "CART has no B."),
        ("tat", "CART has no more T."),
        ("at", "Drop exactly one letter: use three letters."),
        ("rat", "RAT is not in Word list."),
    ],
)
def test_refusals(word, message):
    assert Referee("cart", TINY).judge(Game(Start("cart")), word)[:2] == (message, None)


def test_hints_dead_ends_and_undo():
    referee, game = Referee("cart", TINY), Game(Start("cart"))
    assert referee.hint(game.after(HINT)) == "Drop the R."
    assert referee.hint(game.after(HINT).after(HINT)) == "Try ACT."
    stuck = game.after(Move(Action.WORD, "car"))
    assert referee.outlook(stuck).startswith("There is no way down from CAR")
    assert stuck.after(UNDO) == game._replace(undos=1)
    assert stuck.after(Move(Action.WORD, "cat")) == stuck
    assert "no one-letter word" in Referee("cart", dictionary_of("cat")).outlook(game)
    assert not Referee("cart", dictionary_of("cat", "at", my_words=["a"])).outlook(game)


def test_hard_mode_requires_rearranging_only_where_it_leads_down():
    referee, game = Referee("cart", TINY, lambda: True), Game(Start("cart"))
    assert referee.judge(game, "cat").message.startswith("Hard mode")
    assert referee.judge(game, "tar").move
    assert referee.judge(game.after(Move(Action.WORD, "act")), "at").move
    dead_end = Referee("bat", dictionary_of("a", "at", "tb"), lambda: True)
    assert dead_end.judge(Game(Start("bat")), "at").move


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("length", [5, 6, 7, 8])
def test_made_puzzles_have_a_familiar_way_down(large, length, difficulty):
    word = random_start(length, difficulty, large, Random(length))
    graph = Graph(word, large, familiar_words(large))

    def rearrangements(key):
        ways = [s.key for s in graph.steps(key) if graph.chains(s.key)]
        return min((is_rearranged(key, step) + rearrangements(step) for step in ways), default=0)

    assert len(word) == length
    assert graph.chains(word)
    assert min(2, rearrangements(word)) == list(Difficulty).index(difficulty)


@pytest.mark.parametrize("start", ["", "r2d2", "a" * 65])
def test_bad_starts(start):
    with pytest.raises(WordhiveError, match="Start from a word"):
        Graph(start, TINY)
