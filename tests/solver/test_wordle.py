from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import dictionary_of
from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.search import search
from wordhive.solver.wordle import contradiction, read_turns
from wordhive.solver.wordle_advice import best_tries

words = st.text("abcd", min_size=4, max_size=4)
lists = st.lists(words, min_size=3, max_size=40, unique=True)


def colours(guess, answer):
    """The game's own rule."""
    spare = [a for g, a in zip(guess, answer, strict=True) if g != a]
    marks = ""
    for g, a in zip(guess, answer, strict=True):
        marks += "g" if g == a else "y" if g in spare else "-"
        if marks[-1] == "y":
            spare.remove(g)
    return marks


def wordle(dictionary, guesses, **conditions):
    return search(dictionary, Query(mode=Mode.WORDLE, guesses=guesses, **conditions))


@settings(max_examples=300)
@given(
    lists,
    st.lists(words, min_size=1, max_size=2),
    st.none() | st.text("gy-", min_size=4, max_size=4),
)
def test_what_is_left_is_what_would_give_those_colours(listed, guesses, made_up):
    turns = [(guess, made_up or colours(guess, listed[0])) for guess in guesses]
    text = " ".join(map(":".join, turns))
    left = [word for word in listed if all(colours(g, word) == marks for g, marks in turns)]
    assert list(wordle(dictionary_of(*listed), text).results) == left
    assert not (left and contradiction(read_turns(text)))


@given(lists)
def test_the_best_guess_leaves_the_fewest(listed):
    def left(guess):
        parts = Counter(colours(guess, answer) for answer in listed if answer != guess)
        return sum(size**2 for size in parts.values()) / len(listed)

    tries = best_tries(wordle(dictionary_of(*listed), "", length="4"))
    assert [each.left for each in tries] == pytest.approx([left(each.word) for each in tries])
    assert tries[0].left == pytest.approx(min(map(left, listed)))


def test_a_word_that_cannot_win_may_narrow_most():
    listed = dictionary_of("batch", "catch", "hatch", "latch", "match", "climb", "Fatch", "wat ch")
    found = wordle(listed, "XATCH:⬛🟩🟩🟩🟩")
    assert (len(found.results), best_tries(found)[0]) == (5, ("climb", 1, False))


@pytest.mark.parametrize(
    ("guesses", "says"),
    [
        ("speed", "needs five colours, not 0"),
        ("speed:--y-", "needs five colours, not 4"),
        ("speed:--r-y", "colour “r”"),
        ("sp3ed:-----", "not “3”"),
        ("speed:----- cat:---", "three letters"),
    ],
)
def test_slips_are_named(guesses, says):
    with pytest.raises(QueryError, match=says):
        read_turns(guesses)


def test_impossible_colours_are_explained():
    assert "earlier E" in contradiction(read_turns("speed:---y-"))
    assert "both be green" in contradiction(read_turns("speed:g---- crane:g----"))
    assert "E of CRANE" in contradiction(read_turns("speed:--y-- crane:-----"))
