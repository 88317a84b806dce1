from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.hangman import play_all
from tests.helpers import dictionary_of
from wordhive.solver.hangman import Guess, best_guesses
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.words.job import Cancelled, Job


def advice(dictionary, template="*", misses="", misses_left=6):
    found = search(dictionary, Query(template, misses, hangman=True)).found
    return best_guesses(dictionary.index, found, template + misses, misses_left)


def letters(guesses):
    return "".join(guess.letter for guess in guesses)


def words_lost(dictionary, lives, looking_ahead):
    def strategy(group, words, guessed, misses_left):
        left = lives - (6 - misses_left) if looking_ahead else 0
        return letters(best_guesses(dictionary.index, {group.length: words}, guessed, left))[:1]

    return sum(misses >= lives for misses in play_all(dictionary, strategy).values())


def test_shares_count_words_not_occurrences():
    assert advice(dictionary_of("noon", "nook", "book", "kiln"), "____") == [
        *(Guess(letter, 0.75) for letter in "kno"),
        *(Guess(letter, 0.25) for letter in "bil"),
    ]


def test_guessed_letters_are_left_out_in_any_case():
    dictionary = dictionary_of("cat", "cot", "cut", "dog")
    assert letters(advice(dictionary, "C_T", "U")) == "ao"


def test_no_candidates_or_no_letters_left():
    assert advice(dictionary_of("cat"), "z__") == []
    assert advice(dictionary_of("cat"), "cat") == []


def test_digits_are_not_guesses():
    assert letters(advice(dictionary_of("b2b", "4x4"))) == "bx"


def test_other_alphabets():
    assert advice(dictionary_of("кот", "кит", "дом"), "__т")[0] == Guess("к", 1)
    assert letters(advice(dictionary_of("año", "ano", distinct="ñ"), "a_o", "n")) == "ñ"


def test_an_alphabet_of_hundreds():
    words = [chr(0x4E00 + n) + ("猫" if n % 2 else chr(0x6000 + n)) for n in range(400)]
    guesses = advice(dictionary_of(*words))
    assert guesses[0] == Guess("猫", 0.5)
    assert len(guesses) == 601


def test_a_rarer_letter_leads_when_it_wins_more():
    # On the last life, A would keep four words and then have to pick one; O tells three apart.
    dictionary = dictionary_of("bax", "cax", "dax", "fax", "ogh", "joj", "kko")
    assert advice(dictionary, misses_left=1)[:2] == [Guess("o", 3 / 7), Guess("a", 4 / 7)]


@pytest.mark.parametrize("misses_left", [0, -3, 26])
def test_the_likeliest_letter_leads_when_nothing_is_at_stake(misses_left):
    dictionary = dictionary_of("bax", "cax", "dax", "fax", "ogh", "joj", "kko")
    assert letters(advice(dictionary, misses_left=misses_left)).startswith("axo")


def test_looking_ahead_loses_fewer_words(small):
    words = dictionary_of(*search(small, Query("_a__", names=False, phrases=False)).results)
    assert words_lost(words, 6, looking_ahead=True) < words_lost(words, 6, looking_ahead=False)


def test_a_whole_dictionary(unabridged):
    guesses = advice(unabridged)
    assert guesses[0].letter == "e"
    assert len(guesses) == 26


def test_cancelling(small):
    job = Job()
    job.cancelled = True
    with pytest.raises(Cancelled):
        best_guesses(small.index, small.listed, "", job=job)


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.text("abcdefgh", min_size=1, max_size=3), min_size=1, max_size=60),
    st.text("abcz", max_size=2),
    st.integers(-1, 7),
)
def test_each_open_letter_comes_once_with_its_share(words, guessed, misses_left):
    dictionary = dictionary_of(*words)
    counts = Counter(letter for word in words for letter in set(word) - set(guessed))
    guesses = best_guesses(dictionary.index, dictionary.listed, guessed, misses_left)
    assert sorted(guesses) == sorted((letter, n / len(words)) for letter, n in counts.items())
