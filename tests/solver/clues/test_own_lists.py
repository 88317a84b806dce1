"""What a list says itself, and lists in other languages."""

import pytest

from tests.helpers import dictionary_of
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import UNWATCHED
from wordhive.words.stacking import Layer, stacked_index
from wordhive.words.word_list import WordList

FRENCH = ("maison", "chien", "pain", "douleur", "fromage", "voiture", "livre")


@pytest.mark.parametrize(
    ("clue", "answer"),
    [("FELIN", "chat"), ("животное", "кошка"), ("जानवर", "बिल्ली"), ("动物", "猫"), ("is", "glass")],
)
def test_a_lists_own_meanings_in_any_language(answers, clue, answer):
    meanings = {
        "chat": "petit félin",
        "кошка": "Домашнее животное.",
        "बिल्ली": "एक छोटा जानवर",
        "猫": "一种小动物",
        "glass": "dessert av is",
    }
    assert answers(dictionary_of("zzz", *meanings, meanings=meanings), clue)[0] == answer


def test_each_of_an_entrys_own_clues_counts(ask):
    meanings = {"Kaa": "Hypnotist of the jungle; Kipling's python"}
    found = ask(
        dictionary_of("cobra", "adder", "viper", "Kaa", meanings=meanings), "Kipling python"
    )
    assert (found.results[0], found.fits.reason(3)) == ("Kaa", "Kipling's python")


def test_a_foreign_list_is_searched_by_its_own_definitions_only(ask):
    meanings = {"pain": "bread", "douleur": "ache", "chien": "dog", "maison": "house"}
    found = ask(dictionary_of(*FRENCH, meanings=meanings), "ache", "")
    assert found.results[: found.fits.likely] == ["douleur"]
    assert found.fits.reason(FRENCH.index("pain")) in ("bread", "")


def test_a_foreign_list_without_definitions_says_so(ask):
    assert not ask(dictionary_of(*FRENCH), "ache", "").results
    found = ask(dictionary_of(*FRENCH), "ache")
    assert (tuple(found.results), found.fits.likely) == (FRENCH, 0)
    assert "not English" in found.fits.advice


def test_a_stack_may_mix_languages(answers):
    lists = [WordList(words, [0] * len(words)) for words in (FRENCH, ("table", "hurt", "sore"))]
    stack = Dictionary(
        stacked_index([Layer(words, False, False) for words in lists], "", False, UNWATCHED),
        ["French", "English"],
    )
    found = answers(stack, "ache", "")
    assert "hurt" in found
    assert "pain" not in found


def test_a_setters_list_is_english_though_its_phrases_run_together(ask, small):
    common = small.index.spellings.of(range(500))
    phrases = [f"{first}{second}q" for first in common[100:140] for second in common[140:170]]
    found = ask(dictionary_of(*phrases, "icecream", *common), "Frozen dessert", "i_______")
    assert found.results[0] == "icecream"


def test_a_list_of_rare_english_words_is_english(answers, extended):
    rare = extended.index.spellings.of(range(120_000, 250_000, 2000))
    assert answers(dictionary_of(*rare, "okapi"), "Relative of the giraffe")[0] == "okapi"
