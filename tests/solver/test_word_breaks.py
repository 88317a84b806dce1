import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import dictionary_of, matches
from tests.plain_matcher import fits
from wordhive.solver.advice import advice, advice_for_all, word_by_word
from wordhive.solver.query import Query, QueryError
from wordhive.solver.search import search

SHORT = ["".join(letters) for n in (1, 2) for letters in product("ab", repeat=n)]
PHRASES = [" ".join(words) for n in (1, 2, 3) for words in product(SHORT, repeat=n)]
LISTED = dictionary_of("abcdefgh", "abc defgh", "abcd-efgh", "abcd efgh", "ab cd efgh", "abcde-fgh")
groups = st.lists(st.sampled_from([*"ab_?*+@", "[!a]"]), min_size=1, max_size=3).map("".join)


@settings(max_examples=300)
@given(st.lists(groups, min_size=2, max_size=3))
def test_each_word_fits_its_own_part(parts):
    expected = [
        p for p in PHRASES if len(p.split()) == len(parts) and all(map(fits, p.split(), parts))
    ]
    assert matches(dictionary_of(*PHRASES), "/".join(parts)) == expected


@pytest.mark.parametrize(
    ("template", "first"),
    [
        ("____ ____", "abcd-efgh"),
        ("a_ __ ____", "ab cd efgh"),
        ("a _ _   _ _ _ _ _", "abc defgh"),
        ("_____-___", "abcde-fgh"),
        ("a _ _ _ _ _ _ _", "abcdefgh"),
        (" ________ ", "abcdefgh"),
    ],
)
def test_groups_exclude_nothing_and_say_what_comes_first(template, first):
    found = matches(LISTED, template)
    assert (found[0], sorted(found)) == (first, sorted(matches(LISTED, "*")))
    assert search(LISTED, Query(template)).results[1:4] == found[1:4]


def test_in_hangman_groups_are_breaks():
    assert matches(LISTED, "___ _____", hangman=True) == ["abc defgh"]
    assert matches(LISTED, "_ _ _ / _ _ _ _ _", hangman=True) == ["abc defgh"]
    assert matches(LISTED, "__ __/____", hangman=True) == ["ab cd efgh"]


@pytest.mark.parametrize(
    ("length", "count"),
    [("(4-4)", 2), ("5-3", 1), ("(3-5)", 1), ("3-5", 0), ("7-9", 6), ("(8)", 6)],
)
def test_enumerations_and_ranges(length, count):
    assert len(matches(LISTED, length=length)) == count


def test_a_break_needs_a_word_before_it_but_not_yet_one_after():
    assert matches(LISTED, "abc/") == ["abc defgh"]
    with pytest.raises(QueryError, match=re.escape("/ at position 3")):
        matches(LISTED, "a//b")


def test_longest_first():
    listed = dictionary_of("a", "at", "tan", "ant", "an")
    assert matches(listed, rack="tan", sort="longest") == ["tan", "ant", "at", "an", "a"]


def test_a_letter_shown_in_one_word_is_in_no_blank_of_another():
    listed = dictionary_of("to", "be", "me", "cat", "cot", "bet")
    phrase = search(listed, Query("_e/__t/zzz", hangman=True))
    words = word_by_word(phrase)
    assert [list(word.results) for word in words] == [["be", "me"], ["cat", "cot"], []]
    assert advice_for_all(phrase, words)[0] == ("c", 1)


def test_common_words_weigh_more(large):
    found = search(large, Query("_ith", hangman=True))
    assert (advice(found)[0].letter, advice(found, by_commonness=True)[0].letter) == ("k", "w")
