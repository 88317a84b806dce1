import pytest

from tests.helpers import dictionary_of
from wordhive.words.meanings import wordnet
from wordhive.words.meanings.glossary import word_meaning
from wordhive.words.meanings.masking import gives_away, masked, masked_meaning
from wordhive.words.meanings.senses import first_sense, senses


@pytest.mark.parametrize(
    ("form", "base"),
    [
        ("mice", "mouse"),
        ("went", "go"),
        ("cats", "cat"),
        ("boxes", "box"),
        ("hoped", "hope"),
        ("hopped", "hop"),
        ("berries", "berry"),
        ("happiest", "happy"),
        ("snored", "snore"),
    ],
)
def test_a_form_has_its_bases_meanings(form, base):
    assert base in {sense.base for sense in senses(form)}


def test_the_glossary_comes_before_wordnet():
    first, second, *_ = senses("get")
    assert first.text == word_meaning("get")
    assert second.text.startswith("come into the possession")
    assert [sense.text for sense in senses("who")] == [word_meaning("who")]


def test_names_phrases_and_accents():
    assert "capital" in first_sense("Paris")
    assert "dessert" in first_sense("ice cream")
    assert "restaurant" in first_sense("café")
    assert senses("zzqx") == []


def test_bisection_reaches_every_part_of_the_file():
    every = list(wordnet.all_senses())
    for key, expected in [*every[::997], every[-1]]:
        assert wordnet._stored_senses(key) == expected


def test_a_lists_own_definition_comes_first():
    assert (
        first_sense("cat", dictionary_of("cat", meanings={"cat": "Tom, for one"})) == "Tom, for one"
    )


def test_masking_takes_the_word_and_its_stem():
    assert masked("one who trains; a Trainer's training", "train") == "one who ____; a ____'s ____"
    assert masked("a bag filled with dried beans", "beanbag") == "a ____ filled with dried ____"
    assert masked("in a rapid manner", "rapidly") == "in a ____ manner"
    assert not gives_away("the", "theater")


def test_no_clue_shows_an_obscenity():
    listed = dictionary_of("zzqx", meanings={"zzqx": "a load of shit"})
    assert masked_meaning("zzqx", listed) == ""
    assert "brick" not in masked_meaning("brick").lower()
    assert masked_meaning("brick")


@pytest.mark.parametrize(
    ("word", "usual"),
    [
        ("ball", "round object"),
        ("tutu", "skirt"),
        ("Turkey", "republic"),
        ("taco", "tortilla"),
        ("nipped", "squeeze"),
        ("hoed", "dig"),
        ("ruing", "remorse"),
    ],
)
def test_the_usual_sense_comes_first_and_not_a_name_or_a_slur(word, usual):
    assert any(usual in sense.text for sense in senses(word)[:2])
    assert not any("offensive" in sense.text for sense in senses(word))


def test_a_foreign_list_gets_no_english_meanings():
    french = dictionary_of("pain", *(f"é{'t' * n}" for n in range(60)))
    assert senses("pain", french) == []
    assert senses("pain", dictionary_of("pain", "café"))
