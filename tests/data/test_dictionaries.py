import pytest

from tests.helpers import matches
from wordhive.words.bundled import NAMES, data_lines, key_set
from wordhive.words.letters import fold
from wordhive.words.meanings.glossary import articles_of


def words_of(name):
    return [line.partition(";")[0] for line in data_lines(f"dictionaries/{name}.txt")]


def test_sizes():
    assert 15_000 <= len(words_of("small")) <= 16_500
    assert 110_000 <= len(words_of("large")) <= 120_000
    assert len(words_of("unabridged")) >= 500_000


@pytest.mark.parametrize("name", NAMES)
def test_no_repeats_and_no_possessives(name):
    words = words_of(name)
    assert len({word.lower() for word in words}) == len(words)
    # The glossary has contractions and brands: *it's*, *Macy's*.
    assert [word for word in words if word.endswith("'s") and not articles_of(fold(word))] == []


@pytest.mark.parametrize("name", ["small", "large"])
def test_short_words_are_fair(name):
    words = set(words_of(name))
    assert all(word.isalpha() and word.islower() for word in words)
    assert {word for word in words if len(word) == 1} == {"a", "i", "o"}
    assert not words & {"cs", "ks", "ms", "kw", "ph", "etc", "mph"}
    assert {"a", "i", "us", "his"} <= words


def test_each_list_holds_the_smaller_one():
    small, large, extended = (set(words_of(name)) for name in ("small", "large", "extended"))
    assert {"tech", "intro", "admin", "loch"} <= large
    assert set(words_of("curation/exam-words")) - set(words_of("curation/small-drop")) <= small
    assert small <= large <= extended
    assert set(words_of("bee")) <= extended
    assert key_set("extended") <= key_set("unabridged")


def test_names_and_phrases_rank_among_the_words(unabridged):
    assert "Paris" in matches(unabridged, "p_r_s")[:8]
    assert "ice cream" in matches(unabridged, "ice_____")[:3]


def test_the_filter_takes_whole_words_only(large, bee):
    offensive = key_set("curation/offensive")
    assert {"fuck", "fucked", "shits"} <= offensive
    assert offensive.isdisjoint(map(fold, words_of("bee")))
    assert matches(large, "fuck*") == []
    for word in ("brick", "flange", "beanbag", "cocktail", "raccoon", "title"):
        assert matches(bee, word) == [word]
