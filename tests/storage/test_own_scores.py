from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.crossword.samples import grid
from tests.helpers import dictionary_of, matches
from wordhive.cli import main
from wordhive.solver.filling.filler import Filler, for_so_many
from wordhive.solver.filling.stock import Stock
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.storage.opener import Wishes
from wordhive.storage.personal import word_and_score
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.words.dictionary import Personal
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED

WORDS = [a + b * n for a in "abcdef" for b in "xyz" for n in (1, 2)]
SCORES = [60 - 5 * (rank // 4) for rank in range(len(WORDS))]


@given(
    st.dictionaries(st.sampled_from(WORDS), st.integers(0, 80)),
    st.integers(0, 40),
    st.integers(0, 70),
)
def test_results_are_in_the_order_of_the_scores_that_stand(own, start, floor):
    listed = dictionary_of(*WORDS, scores=SCORES, my_scores=own)
    score = dict(zip(WORDS, SCORES, strict=True)) | own
    expected = sorted(WORDS, key=lambda word: (-score[word], word not in own))
    assert search(listed, Query("*")).results[start : start + 7] == expected[start : start + 7]
    assert matches(listed, min_score=floor) == [word for word in expected if score[word] >= floor]


def test_edits_win_in_a_stack_survive_refresh_and_are_undone(data, add_list):
    listing = add_list("TANKTOP;40\nCAT;50\n", SOLVER_DICTIONARIES)

    def score(word):
        stack = data.opener.open([listing.id, "crossword"])
        return stack.score_text(stack.entry_of(word)), stack.base

    _, index = score("tanktop")
    data.personal.rescore("tank top", 7)
    data.personal.rescore("TANKTOP", 12)
    assert score("tanktop")[0] == "12"
    assert score("tanktop")[1] is index  # Nothing was built again.
    data.refresh_list(listing, UNWATCHED)
    assert score("tanktop")[0] == "12"
    data.personal.undo()
    assert data.personal.scores() == {"tank top": 7}


def test_my_words_take_a_score(data):
    data.personal.add(Personal.MINE, *word_and_score("ZHOTZ;99"))
    assert matches(data.opener.open(["crossword"]), "z____")[0] == "zhotz"
    with pytest.raises(WordhiveError, match="a number"):
        word_and_score("cat;high")


def test_a_fill_heeds_them():
    listed = dictionary_of(
        "cat", "cot", "cut", scores=[60, 50, 40], my_scores={"cut": 90, "cat": 0}
    )
    for seed in range(5):
        filler = Filler(Stock(listed, 10), grid("C.T"), Random(seed), whim=0)
        assert filler.first(for_so_many(9)).letters == {1: "U"}


def test_a_stack_has_one_row_for_an_entry_and_the_first_list_may_decide(data, add_list):
    mine = add_list("TANKTOP;70\nATLANTA;20\nTHE;0\nGOON;30\n", SOLVER_DICTIONARIES).id
    stack = data.opener.open([mine, "unabridged"])
    assert [matches(stack, key) for key in ("tanktop", "atlanta")] == [["tank top"], ["Atlanta"]]
    assert sorted(matches(stack, "goon")) == ["go on", "goon"]
    assert stack.origins([stack.entry_of("tank top")]) == ["Mine", "Unabridged"]
    curated = data.opener.open([mine, "large"], wishes=Wishes(first_list_wins=True))
    assert [each.score_text(each.entry_of("the")) for each in (stack, curated)] == ["100", "0"]


def test_export(data, add_list, tmp_path):
    add_list("tank top;60\ntanktop;50\ncafé;40.4\ndog;30\nhen;20\n", SOLVER_DICTIONARIES)
    data.personal.rescore("hen", 55)
    data.personal.add(Personal.HIDDEN, "dog")
    data.personal.add(Personal.MINE, "zhotz")
    assert main(["dictionaries", "export", "Mine", str(path := tmp_path / "out.dict")]) == 0
    assert path.read_text().split() == ["TANKTOP;60", "HEN;55", "CAFE;40", "ZHOTZ;50"]
