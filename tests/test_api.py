import inspect
from collections.abc import Sequence

import pytest

import wordhive
from wordhive.solver.query import Query


def test_only_these_names_are_promised():
    assert wordhive.__all__ == ["WordhiveError", "open_dictionary"]


def test_match_gives_a_ranked_sequence():
    found = wordhive.open_dictionary("small").match("*apt")
    assert isinstance(found, Sequence)
    assert (list(found), len(found), found[-1], found.index("apt")) == (
        ["adapt", "apt", "rapt"],
        3,
        "rapt",
        1,
    )
    assert "apt" in found
    with pytest.raises(IndexError):
        found[3]


def test_every_condition_is_a_keyword_of_the_same_name():
    large = wordhive.open_dictionary()
    assert tuple(inspect.signature(large.match).parameters) == Query._fields
    assert large.match(anagram="dormitory", words=2)[0] == "dirty room"
    assert list(large.match("q*", excluded="u", length=2)) == ["qi"]


def test_a_path_and_a_bee(tmp_path):
    (tmp_path / "small").write_text("rain\nvarmint\nairn\nmain\n")
    board = wordhive.open_dictionary(tmp_path / "small").bee("RTINAVM")
    assert (board.words, board.pangrams, board.bonus) == (
        ["airn", "rain", "varmint"],
        ["varmint"],
        [],
    )
    assert "airn" in wordhive.open_dictionary("bee").bee("rtinavm").bonus


def test_bad_input_raises_the_one_error():
    with pytest.raises(wordhive.WordhiveError, match="Unknown symbol"):
        wordhive.open_dictionary("small").match("a%")
    with pytest.raises(wordhive.WordhiveError, match=r"nowhere\.txt"):
        wordhive.open_dictionary("nowhere.txt")
