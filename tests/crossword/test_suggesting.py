import pytest

from tests.crossword.samples import grid, slot_of
from tests.helpers import dictionary_of
from wordhive.solver.clues.suggesting import Suggester
from wordhive.words.crosswords.crossword import Mark
from wordhive.words.job import UNWATCHED


@pytest.fixture
def suggest(data):
    def suggest(dictionary, crossword, name="1 Across", **clues):
        clues = {slot_of(crossword, n.replace("_", " ").strip()): c for n, c in clues.items()}
        suggester = Suggester(dictionary, data.clues)
        found = suggester.suggest(crossword.clued(clues), slot_of(crossword, name), UNWATCHED)
        words = dictionary.index.spellings.of(found.entries)
        return [
            f"{w} {found.uncrossed.get(e, '')}".strip()
            for w, e in zip(words, found.entries, strict=True)
        ]

    yield suggest
    data.clues.close()


def test_a_crossing_clue_decides_between_answers(suggest, setters_list):
    corner = grid("..../###./###./###.")
    for crossing, first in ("Sunrise direction", "hare"), ("Cookie with a creme filling", "hero"):
        assert (
            suggest(setters_list, corner.with_letters({0: "H", 2: "R"}), _2_Down=crossing)[0][-1]
            == first[-1]
        )
    assert suggest(setters_list, corner, _1_Across="Tortoise's rival")[0] == "hare"


def test_words_that_nothing_crosses_come_last_and_are_kept(suggest):
    dictionary = dictionary_of("cab", "cat", "ten")
    assert suggest(dictionary, grid("C../##E/##.")) == ["cat", "cab 2 Down"]
    assert suggest(dictionary, grid("C../##Q/##.")) == ["cab", "cat"]


def test_pencil_rules_nothing_out_and_a_full_slot_has_alternatives(suggest):
    dictionary, row = dictionary_of("cab", "cat", "ten", "hearts"), grid("C..")
    assert suggest(dictionary, row.changed({2: row.squares[2].written("T", Mark.PENCILLED)})) == [
        "cab",
        "cat",
    ]
    assert suggest(dictionary, grid("CAT")) == ["cab", "cat", "ten"]
    assert suggest(dictionary, grid("[HEART].")) == ["hearts"]
    assert suggest(dictionary, grid("....")) == suggest(dictionary, grid("Ж..")) == []
