from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import dictionary_of, matches
from wordhive.words.bits import chosen, from_positions
from wordhive.words.dictionary import Traits
from wordhive.words.job import CHUNK, UNWATCHED, sorted_in_steps
from wordhive.words.letters import fold, fold_all, is_phrase, word_lengths


@given(st.sets(st.integers(0, 9000)) | st.integers(1, 40).map(lambda step: range(0, 9001, step)))
def test_positions_round_trip(members):
    assert chosen(range(9001), from_positions(members, 9001)) == sorted(members)


def test_sorting_in_steps_is_stable():
    items = [(number * 7919 % 1000, number) for number in range(3 * CHUNK)]
    assert sorted_in_steps(items, lambda item: item[0], UNWATCHED) == sorted(items)


@given(st.lists(st.text(st.characters(exclude_categories=["Cs", "Cc"]))))
def test_folding_many_is_folding_each(spellings):
    assert fold_all(spellings, "ñß") == [fold(spelling, "ñß") for spelling in spellings]


def test_keys():
    spellings = ["Straße", "ﬁancée", "Łódź", "İzmir", "St. John’s", "ΟΔΟΣ", "Ёж", "за́мок"]
    keys = ["strasse", "fiancee", "lodz", "izmir", "stjohns", "οδοσ", "ёж", "замок"]
    assert list(map(fold, spellings)) == keys
    assert fold("Größe", "ßö") == "größe"
    assert word_lengths("jack-o'-lantern") == (4, 1, 7)
    assert [is_phrase(s) for s in ("ice cream", "x-ray", "don't", "м'яч")] == [True] * 3 + [False]


def test_an_alphabet_of_thousands():
    listed = [chr(0x4E00 + n) + chr(0x4E00 + n % 7) for n in range(3000)]
    assert matches(dictionary_of(*listed), f"_{chr(0x4E03)}") == listed[3::7]


def test_my_words_and_hidden_words_lie_on_top():
    mine = ["cat", "cut", "ćжt", "crossword"]
    listed = dictionary_of("cat", "cot", scores=[50, 20], my_words=mine, hidden=["COT"])
    assert matches(listed, "c*") == mine
    assert matches(listed, "_ж_") == ["ćжt"]
    assert matches(listed, "c_t", min_score=60) == ["cut", "ćжt"]
    assert [listed.origins([entry]) for entry in (0, 2)] == [["Word list"], ["My words"]]


def test_games_leave_out_names_phrases_signs_and_slurs():
    entries = ("cote", "côté", "Haus", "ice cream", "r2d2", "fuck")
    listed = dictionary_of(*entries)
    assert matches(listed, "*") == list(entries)
    assert listed.words(listed.playable) == {"cote": "cote"}
    german = dictionary_of(*entries, traits=Traits(keep_capitalised=True))
    assert list(german.words(german.playable)) == ["cote", "haus"]


def test_a_list_with_a_capital_on_every_line_can_be_played():
    listed = dictionary_of("Apple", "Banana", "Cherry")
    assert list(listed.words(listed.playable)) == ["apple", "banana", "cherry"]
