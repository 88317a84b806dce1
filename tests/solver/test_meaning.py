import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import dictionary_of
from wordhive.solver.meaning import best_fitting
from wordhive.solver.meaning_preparation import Preparation, prepared
from wordhive.solver.meaning_text import words_of
from wordhive.solver.query import Query, QueryError
from wordhive.solver.search import search
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import UNWATCHED, Cancelled, Job


def answers(dictionary, meaning, template="*"):
    return list(search(dictionary, Query(template, meaning=meaning)).results)


@pytest.mark.parametrize("name", ["large", "unabridged"])
def test_a_definition_and_a_synonym_lead(name, request):
    dictionary = request.getfixturevalue(name)
    assert answers(dictionary, "warm-blooded", "_a__a_")[0] == "mammal"
    assert "serpent" in answers(dictionary, "snake", "_______")[:3]


@pytest.mark.parametrize(
    ("clue", "template", "answer"),
    [
        ("snakes", "________", "serpents"),
        ("Male deer", "____", "stag"),
        ("Fear of heights", "__________", "acrophobia"),
        ("Ship’s kitchen", "______", "galley"),
    ],
)
def test_clues(large, clue, template, answer):
    assert answers(large, clue, template)[0] == answer


@pytest.mark.parametrize(
    ("clue", "answer"),
    [("purchase", "buy"), ("purchases", "buys"), ("purchased", "bought"), ("purchasing", "buying")],
)
def test_the_answer_agrees_with_the_clue(clue, answer):
    assert answers(dictionary_of("buying", "bought", "buys", "buy"), clue)[0] == answer


def test_only_the_first_phrase_sets_the_form():
    dictionary = dictionary_of("mice", "mouse", "hives", "hive")
    assert answers(dictionary, "small rodents")[0] == "mice"
    assert answers(dictionary, "home of bees")[0] == "hive"


def test_words_built_on_the_clue_come_after_others():
    dictionary = dictionary_of("snake", "snakes", "snaky", "table", "cobra", "serpent")
    found = answers(dictionary, "snake")
    assert found[:2] == ["serpent", "cobra"]
    assert set(found[2:]) == {"snake", "snakes", "snaky"}


@pytest.mark.parametrize("words", [("tupek", "tupik"), ("tupik", "tupek")])
def test_the_commoner_word_wins_a_tie(words):
    assert answers(dictionary_of(*words), "tent") == list(words)


def test_a_clue_can_be_a_phrase_with_its_own_definition():
    assert answers(dictionary_of("table", "dessert"), "ice cream") == ["dessert"]


def test_stop_words_count_only_when_alone():
    dictionary = dictionary_of("inch", "serpent")
    assert answers(dictionary, "in") == ["inch"]
    assert answers(dictionary, "in a snake") == ["serpent"]


@pytest.mark.parametrize("text", ["?!", "_", "…", "'s", "\ud800"])
def test_a_meaning_without_words_is_refused(text):
    with pytest.raises(QueryError, match="needs a word") as refused:
        answers(dictionary_of("cat"), text)
    assert refused.value.field == "meaning"


def test_nothing_fits(large):
    assert best_fitting(large, "qzxqzx", large.listed, UNWATCHED) == ([], {})
    assert best_fitting(large, "snake", {5: 0}, UNWATCHED) == ([], {})
    assert answers(dictionary_of(), "snake") == []


@pytest.mark.parametrize(
    ("clue", "answer"),
    [("FELIN", "chat"), ("животное", "кошка"), ("जानवर", "बिल्ली"), ("动物", "猫"), ("is", "glass")],
)
def test_a_lists_own_meanings_in_any_language(clue, answer):
    meanings = {
        "chat": "petit félin",
        "кошка": "Домашнее животное.",
        "बिल्ली": "एक छोटा जानवर",
        "猫": "一种小动物",
        "glass": "dessert av is",
    }
    assert answers(dictionary_of("zzz", *meanings, meanings=meanings), clue) == [answer]


def test_own_meanings_come_before_english_ones():
    dictionary = dictionary_of("cobra", "Kaa", meanings={"Kaa": "Kipling's snake"})
    assert answers(dictionary, "snakes") == ["Kaa", "cobra"]


def test_my_words_and_hidden_words_reuse_the_preparation():
    plain = dictionary_of("cobra", "table", "viper")
    assert set(answers(plain, "snake")) == {"cobra", "viper"}
    edited = Dictionary(plain.base, my_words=["serpents", "mamba", "chair"], hidden=["viper"])
    assert set(answers(edited, "snake")) == {"cobra", "mamba", "serpents"}
    assert prepared(edited.base, UNWATCHED) is prepared(plain.base, UNWATCHED)


def test_a_dead_dictionary_takes_its_preparation_with_it():
    dictionary = dictionary_of("cobra")
    links = weakref.ref(prepared(dictionary.base, UNWATCHED).links)
    del dictionary
    gc.collect()
    assert links() is None


def test_preparation_resumes_after_each_cancellation(small):
    prepared(dictionary_of().base, UNWATCHED)
    dictionary = dictionary_of(*search(small, Query("_____")).results)
    fractions = []

    def cancel_at_once(doing, fraction):
        fractions.append(fraction)
        job.cancelled = True

    for _ in range(3):
        job = Job(cancel_at_once)
        with pytest.raises(Cancelled):
            best_fitting(dictionary, "striped equine", dictionary.listed, job)
    assert fractions[0] < fractions[1] < fractions[2] < 1
    assert answers(dictionary, "striped equine")[0] == "zebra"


def test_threads_share_the_work():
    done = []

    def count():
        for number in range(20_000):
            done.append(number)
            yield 0
        return "ready"

    work = Preparation(count)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work.finish, [UNWATCHED] * 4)) == ["ready"] * 4
    assert done == list(range(20_000))


def test_preparation_starts_afresh_after_an_error():
    errors = [OSError("unreadable")]

    def read():
        yield 0
        if errors:
            raise errors.pop()
        return "ready"

    work = Preparation(read)
    with pytest.raises(OSError, match="unreadable"):
        work.finish(UNWATCHED)
    assert work.finish(UNWATCHED) == "ready"


def test_words_are_folded_like_keys():
    assert words_of("King's warm-blooded, e.g. 3") == ["king", "warm", "blooded", "3"]
    assert words_of("Café’s STRAẞE") == ["cafe", "strasse"]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(st.sampled_from(["small", "dogs", "of", "ran", "é", "water", "x"]), min_size=1),
    st.text("_*aest", min_size=1, max_size=5),
)
def test_a_template_only_removes_rows(small, words, template):
    everything, _ = best_fitting(small, " ".join(words), small.listed, UNWATCHED)
    found = search(small, Query(template)).found
    entries, sets = best_fitting(small, " ".join(words), found, UNWATCHED)
    matching = set(small.index.entries(found))
    assert entries == [entry for entry in everything if entry in matching]
    assert small.index.entries(sets) == sorted(entries)
