import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import dictionary_of, matches
from wordhive.solver.clues.fits import STILL_LEARNING
from wordhive.solver.query import Query, QueryError, Sort
from wordhive.solver.search import search
from wordhive.words.dictionary import Dictionary


@pytest.mark.parametrize(
    ("clue", "template", "answer"),
    [
        ("warm-blooded", "ma__a_", "mammal"),
        ("snakes", "s_r_e___", "serpents"),
        ("Male deer", "st__", "stag"),
        ("Fear of heights", "ac________", "acrophobia"),
        ("Ship’s kitchen", "ga___y", "galley"),
        ("Shirt with straps", "t_n_t_p", "tank top"),
        ("Once in a ___ moon", "bl__", "blue"),
    ],
)
def test_clues(answers, unabridged, clue, template, answer):
    assert answers(unabridged, clue, template)[0] == answer


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("what you need when it is pouring outside", "umbrella"),
        ("Paganini played it", "violin"),
        ("the thing you use to listen to the news", "radio"),
    ],
)
def test_the_model_needs_no_word_in_common(understanding, clue, answer):
    dictionary = dictionary_of("table", "house", "spoon", "radio", "violin", "umbrella", "tiger")
    found = search(dictionary, Query(meaning=clue), finder=understanding)
    assert (found.results[0], found.fits.advice) == (answer, "")


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(["small", "dogs", "of", "___", "é", "Abbr.", "qzx"]), min_size=1),
    st.text("_*aest", min_size=1, max_size=5),
    st.sampled_from(Sort),
)
def test_a_clue_never_removes(with_words, small, words, template, sort):
    found = search(small, Query(template, meaning=" ".join(words), sort=sort), finder=with_words)
    plain = matches(small, template, sort=sort)
    assert sorted(found.results) == sorted(plain)
    assert sort == "rank" or list(found.results) == plain


def test_a_clue_ranks_anagrams_of_several_words(answers, large):
    ranked = answers(large, "unclean", "", anagram="dormitory", words=2)
    assert sorted(ranked) == sorted(matches(large, anagram="dormitory", words=2))
    assert "dormitory" not in ranked
    assert "torrid" in answers(large, "Sweltering", "", anagram="dormitory", words=3)[0]


def test_a_clue_alone_lists_the_best_thousand(with_words, large):
    found = search(large, Query(meaning="small animal"), finder=with_words)
    assert len(found.results) == 1000
    assert large.index.entries(found.found) == sorted(found.results.entries(0, 1000))
    assert not search(large, Query(meaning="qzxqzx"), finder=with_words).results


def test_the_likely_ones_end_before_the_rest(ask):
    found = ask(dictionary_of("table", "cobra", "chair", "viper", "spoon"), "venomous snake")
    assert set(found.results[: found.fits.likely]) == {"cobra", "viper"}


def test_each_row_has_the_text_that_matched(ask):
    found = ask(dictionary_of("bank", "banks", "zzqx"), "sloping land beside a body of water")
    reasons = {row.text: found.fits.reason(*row.entries) for row in found.results.rows(0, 3)}
    assert reasons["bank"].startswith("sloping land")
    assert reasons["banks"].startswith("bank: sloping land")
    assert reasons["zzqx"] == ""


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("(3,5)", ["ice cream"]),
        (" (3, 5) ", ["ice cream"]),
        ("(4-4)", ["snow cone"]),
        ("(6)", ["sorbet"]),
    ],
)
def test_a_length_may_end_the_clue(answers, ending, expected):
    dictionary = dictionary_of("sorbet", "sherbets", "ice cream", "snow cone")
    assert answers(dictionary, f"Frozen dessert {ending}", "") == expected


def test_a_year_is_no_length_and_the_length_field_wins(answers):
    dictionary = dictionary_of("cat", "tiger")
    assert len(answers(dictionary, "Big cat film (1984)")) == 2
    assert answers(dictionary, "Feline (3)", "", length="5") == ["tiger"]


@pytest.mark.parametrize(
    ("clue", "answer"),
    [("purchase", "buy"), ("purchases", "buys"), ("purchased", "bought"), ("purchasing", "buying")],
)
def test_the_answer_agrees_with_the_clue(answers, clue, answer):
    assert answers(dictionary_of("buying", "bought", "buys", "buy"), clue)[0] == answer


def test_only_the_first_phrase_sets_the_form(answers):
    dictionary = dictionary_of("mice", "mouse", "hives", "hive")
    assert answers(dictionary, "small rodents")[0] == "mice"
    assert answers(dictionary, "home of bees")[0] == "hive"


@pytest.mark.parametrize("ending", [": Abbr.", ", for short", ", briefly", " (abbr.)"])
def test_a_clue_can_ask_for_an_abbreviation(answers, ending):
    dictionary = dictionary_of("avenue", "boulevard", "blvd", "ave")
    assert answers(dictionary, "Wide street")[0] in ("avenue", "boulevard")
    assert answers(dictionary, f"Wide street{ending}")[0] in ("ave", "blvd")


def test_the_clues_own_word_is_not_its_answer(answers):
    dictionary = dictionary_of("snake", "snakes", "snaky", "table", "serpent")
    assert answers(dictionary, "snake")[0] == "serpent"


def test_spellings_with_the_same_letters_keep_their_own_meanings(answers):
    assert answers(dictionary_of("goon", "go on"), "Continue")[0] == "go on"
    assert answers(dictionary_of("go on", "goon"), "Hired thug")[0] == "goon"
    assert answers(dictionary_of("gold", "goon"), "Continue")[0] == "goon"


def test_what_nothing_is_known_of_stays_in_the_lists_order(with_words):
    dictionary = dictionary_of("zzqx", "zzxq", "tent", "cat", "dog", "hut")
    found = search(dictionary, Query("zz__", meaning="shelter"), finder=with_words)
    assert (list(found.results), found.fits.likely) == (["zzqx", "zzxq"], 0)


@pytest.mark.parametrize("text", ["?!", "_", "…", "“___", "\ud800"])
def test_a_clue_without_words_is_refused_only_when_alone(answers, text):
    assert answers(dictionary_of("cat"), text) == ["cat"]
    with pytest.raises(QueryError, match="needs a word") as refused:
        answers(dictionary_of("cat"), text, "")
    assert refused.value.field == "meaning"


@pytest.mark.parametrize("text", ["'s", "e.g.", "Abbr.", "cat \ud800", "a" * 200, "1984", "½", "²"])
def test_odd_clues_are_answered(answers, text):
    assert sorted(answers(dictionary_of("cat", "dog"), text)) == ["cat", "dog"]


def test_nothing_fits(answers, small):
    assert answers(small, "snake", "qqq") == []
    assert answers(dictionary_of(), "snake") == []


def test_my_words_count_and_hidden_words_do_not(answers):
    plain = dictionary_of("table", "cobra", "viper")
    edited = Dictionary(plain.base, my_words=["chair", "mamba"], hidden=["viper"])
    found = answers(edited, "venomous snake")
    assert (set(found[:2]), set(found[2:])) == ({"cobra", "mamba"}, {"table", "chair"})


def test_the_model_starts_again_after_an_interruption(understanding):
    dictionary = dictionary_of("table", "tiger")
    search(dictionary, Query(meaning="furniture"), finder=understanding)
    understanding.close()
    found = search(dictionary, Query(meaning="jungle predator"), finder=understanding)
    assert (found.results[0], found.fits.advice) == ("tiger", "")


def test_a_search_that_lacks_many_vectors_says_so_and_answers(understanding, large):
    found = search(large, Query("______", meaning="Ship’s kitchen"), finder=understanding)
    assert (found.results[0], found.fits.advice) == ("galley", STILL_LEARNING)
