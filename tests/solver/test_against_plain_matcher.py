from collections import Counter
from itertools import combinations_with_replacement, permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import dictionary_of, matches
from tests.plain_matcher import fits, passes
from wordhive.solver.alignment import spelled_positions
from wordhive.solver.crossing import crossing_letters
from wordhive.solver.query import Mode, Query, Sort
from wordhive.solver.search import search
from wordhive.solver.template import parse_template

LETTERS = "abce"
EVERY_SHORT_WORD = ["".join(w) for n in range(1, 6) for w in product(LETTERS, repeat=n)]
EXHAUSTIVE = dictionary_of(*EVERY_SHORT_WORD)

words = st.text(LETTERS, min_size=1, max_size=7)
entries = st.one_of(words, words.map(str.title), st.tuples(words, words).map(" ".join))
symbols = st.sampled_from([*"abcz__.??+**@#1123", "[ab]", "[!a]", "[^be]", "[a-c]"])
templates = st.lists(symbols, min_size=1, max_size=6).map("".join)
exclusions = st.tuples(st.sampled_from(["", "", "^"]), st.text("abcez", max_size=3)).map("".join)
tiles = st.text("abce_", min_size=1, max_size=6)


def rarely(strategy, usual):
    return st.integers(0, 3).flatmap(lambda roll: st.just(usual) if roll else strategy)


queries = st.builds(
    Query,
    template=templates | st.just("*"),
    excluded=rarely(exclusions, ""),
    crossword=st.booleans(),
    hangman=st.booleans(),
    anagram=rarely(tiles, ""),
    rack=rarely(tiles, ""),
    containing=rarely(tiles, ""),
    length=rarely(st.sampled_from(["3", "2-4", "5-64", "1,2", "2,2"]), ""),
    min_score=rarely(st.integers(0, 9), None),
    names=st.booleans(),
    phrases=st.booleans(),
    words=st.just(1),
    meaning=st.just(""),
    sort=st.just(Sort.RANK),
    mode=st.just(Mode.PATTERN),
    guesses=st.just(""),
)


@settings(max_examples=300)
@given(templates, exclusions, st.booleans())
def test_templates_on_every_short_word(template, excluded, hangman):
    expected = [word for word in EVERY_SHORT_WORD if fits(word, template, excluded, False, hangman)]
    assert matches(EXHAUSTIVE, template, excluded, hangman=hangman) == expected


@settings(max_examples=300)
@given(st.lists(entries, max_size=20, unique=True), queries)
def test_any_combination_of_conditions(listed, query):
    listed = [*listed, *EVERY_SHORT_WORD[:340:3], "a bc", "Ab ce"]
    scores = [9 - 10 * rank // len(listed) for rank in range(len(listed))]
    expected = [
        word for word, score in zip(listed, scores, strict=True) if passes(word, score, query)
    ]
    assert list(search(dictionary_of(*listed, scores=scores), query).results) == expected


@pytest.mark.parametrize("template", ["*1*1*", "*1*2*1*", "1*2?1*", "?1?2*2", "*12*21*", "*1a*1?"])
def test_digits_that_float_apart(template):
    assert matches(EXHAUSTIVE, template) == [w for w in EVERY_SHORT_WORD if fits(w, template)]


@settings(max_examples=80)
@given(
    st.lists(st.text("abc", min_size=1, max_size=3), min_size=4, max_size=12, unique=True),
    st.text("abc_", min_size=3, max_size=6),
    st.sampled_from([2, 3]),
    st.sampled_from(["", "a*", "*bc*", "1*1"]),
)
def test_anagrams_of_several_words(listed, letters, count, template):
    query = Query(template, anagram=letters)
    expected = [
        sorted(row)
        for row in combinations_with_replacement(listed, count)
        if any(passes(" ".join(order), 0, query) for order in permutations(row))
    ]
    found = matches(dictionary_of(*listed), template, anagram=letters, words=count)
    assert sorted(sorted(row.split()) for row in found) == sorted(expected)
    assert all(passes(row, 0, query) for row in found)
    rarest = [max(map(listed.index, row.split())) for row in found]
    assert rarest == sorted(rarest)


@given(st.text("ab_?+*", min_size=1, max_size=6), st.text("abc", min_size=1, max_size=6))
def test_alignment_finds_the_spelled_letters(template, word):
    positions = spelled_positions(parse_template(template), word)
    assert (positions is not None) == fits(word, template)
    if positions is not None:
        assert [word[at] for at in positions] == [s for s in template if s.isalpha()]


@given(
    st.integers(-400, 400) | st.none(),
    st.integers(-400, 400) | st.none(),
    st.sampled_from([None, 1, 3, -1, -2]),
    st.sampled_from(["*", "*a", "b*e*", "__"]),
)
def test_any_slice_is_that_of_the_whole_list(start, stop, step, template):
    shuffled = sorted(EVERY_SHORT_WORD, key=lambda word: word[::-1])
    results = search(dictionary_of(*shuffled), Query(template)).results
    assert results[start:stop:step] == [w for w in shuffled if fits(w, template)][start:stop:step]


HAN = [chr(0x4E00 + code) for code in range(700)]
CHINESE = [
    *dict.fromkeys(
        "".join(Random(n).choices(HAN[: 4 if n % 2 else None], k=1 + n % 5)) for n in range(3000)
    )
]


@settings(max_examples=40)
@given(st.integers(0, 699), st.integers(0, 699), st.text(HAN[:5], min_size=1, max_size=4))
def test_an_alphabet_too_large_for_a_set_each(first, last, letters):
    chinese = dictionary_of(*CHINESE)
    first, last = HAN[min(first, last)], HAN[max(first, last)]
    assert matches(chinese, f"_*[{first}-{last}]*") == [
        word for word in CHINESE if any(first <= letter <= last for letter in word[1:])
    ]
    assert matches(chinese, "*", f"^{letters}") == [w for w in CHINESE if set(w) <= set(letters)]
    assert matches(chinese, rack=f"{letters}__") == [
        word for word in CHINESE if (Counter(word) - Counter(letters)).total() <= 2
    ]
    assert crossing_letters(search(chinese, Query("__")))[1] == Counter(
        word[1] for word in CHINESE if len(word) == 2
    )


def test_sets_are_kept_only_for_so_many_letters():
    english, chinese = dictionary_of("cat", "dog"), dictionary_of(*CHINESE)
    assert matches(english, "[a-𪛖]*") == ["cat", "dog"]
    assert set(english.index.groups[3].at) <= set("catdog")
    group = chinese.index.groups[2]
    assert sum(group.having[letter].bit_count() for letter in HAN) > len(group.ids)
    assert len(group.at) < len(HAN) / 2
