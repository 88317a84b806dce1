from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.crossword.samples import grid, letters, slot_of
from tests.helpers import dictionary_of
from wordhive.games.crossword.faults import faults
from wordhive.games.crossword.patterns import patterns
from wordhive.solver.filling.filler import Filler, for_so_many
from wordhive.solver.filling.stock import Stock
from wordhive.solver.filling.survey import survey
from wordhive.words.job import UNWATCHED


def filled(dictionary, rows, floor=None, selection=()):
    filler = Filler(Stock(dictionary, floor), draft := grid(rows), Random(0), selection)
    fill = filler.first(for_so_many(10_000))
    return (
        letters(draft.with_letters(fill.letters)) if fill else " ".join(filler.blame()[1:]).strip()
    )


def is_sound(draft, fill, scores, floor):
    """By plain reading: listed words only, none twice, and what was typed is kept."""
    typed = [draft.word(slot) for slot in draft.layout.slots if draft.word(slot)]
    chosen = [fill.word(slot) for slot in fill.layout.slots if not draft.word(slot)]
    return (
        all(scores.get(word.lower(), -1) >= floor and word not in typed for word in chosen)
        and len(set(chosen)) == len(chosen)
        and all(
            was.is_block == now.is_block and was.letters in ("", now.letters)
            for was, now in zip(draft.squares, fill.squares, strict=True)
        )
    )


@settings(max_examples=400)
@given(st.integers(), st.integers(0, 3))
def test_every_fill_is_sound_and_none_is_missed(seed, floor):
    random, width = Random(seed), 3 + seed % 2
    words = ["".join(word) for n in (2, 3, 4) for word in product("abc", repeat=n)]
    scores = {word: random.randint(0, 9) for word in words if random.random() < 0.6}
    ranked = sorted([*scores, *map(str.title, list(scores)[::7])], key=lambda w: -scores[w.lower()])
    dictionary = dictionary_of(*ranked, scores=[scores[word.lower()] for word in ranked])
    draft = grid("/".join("".join(random.choices("....#AB", k=width)) for _ in range(3)))
    empty = [at for at in draft.lights if not draft.squares[at].letters]
    filler = Filler(Stock(dictionary, floor), draft, random)
    if first := filler.first(lambda: True):
        fills = [first, *filler.better(for_so_many(40))]
        for fill in fills:
            assert sorted(fill.letters) == empty
            assert is_sound(draft, draft.with_letters(fill.letters), scores, floor)
        assert all(b.mean >= a.mean and b.lowest >= a.lowest for a, b in pairwise(fills))
        return
    assert filler.blame().slot in draft.layout.slots
    for guess in product("ABC", repeat=len(empty)) if len(empty) < 7 else ():
        assert not is_sound(
            draft, draft.with_letters(dict(zip(empty, guess, strict=True))), scores, floor
        )


def test_every_standard_pattern_is_faultless_and_fills(setters_list):
    keys = setters_list.words(setters_list.listed)
    for pattern in (pattern for some in patterns().values() for pattern in some):
        assert faults(pattern) == []
        assert pattern.width == 5 or pattern.squares == pattern.squares[::-1]
        fill = Filler(Stock(setters_list), pattern, Random(0)).first(for_so_many(20_000))
        assert is_sound(pattern, pattern.with_letters(fill.letters), dict.fromkeys(keys, 0), 0)


def test_improving_raises_the_mean_and_the_lowest(setters_list):
    filler = Filler(Stock(setters_list), patterns()[15][0], Random(0))
    first, (*_, last) = filler.first(lambda: True), filler.better(for_so_many(6000))
    assert last.mean > first.mean + 1
    assert last.lowest > first.lowest


def test_typed_words_need_not_be_listed_and_a_rebus_counts_as_its_letters():
    assert filled(dictionary_of("xa", "qt", "at"), "XQ/..") == "XQ/AT"
    assert filled(dictionary_of("hearts", "hearty"), "[HEART]./S#") == "HEARTY/S#"


def test_other_alphabets():
    assert filled(dictionary_of("кот", "кит", "año", distinct="ñ"), ".Ñ./###/.И.") == "AÑO/###/КИТ"


def test_offensive_hidden_and_signed_words_are_never_used_but_own_words_are():
    words = "shit", "s2it", "slit"
    assert "No unused word fits 1 Across, S_IT" in filled(
        dictionary_of(*words, hidden=["slit"]), "S.IT"
    )
    own = dictionary_of(*words, scores=[9, 9, 1], my_words=["swit"])
    assert filled(own, "S.IT", floor=5) == "SWIT"


def test_the_slot_to_blame(setters_list):
    assert filled(setters_list, "..../.QX./..../....") == "No unused word fits 5 Across, _QX_."
    message = filled(dictionary_of("cat", "dog", "ode", "zoo"), "C../##./##./###/...")
    assert message.startswith("There is no fill. The trouble is mostly at 1 Across")


def test_a_selection_alone_is_written_and_leaves_the_rest_possible():
    dictionary = dictionary_of("cat", "cot", "cab", "bed")
    assert filled(dictionary, "C../##./##D", selection=[1]) == "CA./##./##D"


def test_a_survey_lists_only_words_that_survive_their_crossings():
    dictionary = dictionary_of("cat", "cab", "cod", "bed", "ten", "toe")

    def ask(rows, name):
        draft = grid(rows)
        found = survey(Stock(dictionary), draft, slot_of(draft, name), UNWATCHED)
        words = list(dictionary.words({3: found.options}))
        return words, found.tightness, [slot.name for slot in found.stuck]

    assert ask("C../##E/##.", "1 Across") == (["cat", "cab"], {1: 1, 2: 0.75, 8: 0.75}, [])
    assert ask("CAT/##E/##.", "1 Across")[0] == ["cat", "cab"]
    words, _, stuck = ask("C../##./##X", "1 Across")
    assert (words, stuck) == (["cat", "cab", "cod"], ["2 Down"])


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("../..", ["4 two-letter slots"]),
        (".../.#./...", ["4 unchecked squares"]),
        ("...#.../...#.../...#...", ["1 cut-off area"]),
        ("CAT/A../T..", ["CAT is repeated"]),
        ("###", []),
    ],
)
def test_faults(rows, expected):
    assert [fault.text for fault in faults(grid(rows))] == expected
