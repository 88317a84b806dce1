import inspect
from collections.abc import Sequence

import pytest

import wordhive
from wordhive.solver.query import Query

CONDITIONS = Query._fields[: Query._fields.index("mode")]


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
    assert tuple(inspect.signature(large.match).parameters) == CONDITIONS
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


@pytest.mark.parametrize("name", CONDITIONS)
@pytest.mark.parametrize("value", [b"a", ["a"], object()])
def test_a_keyword_of_the_wrong_type_is_named(name, value):
    with pytest.raises(wordhive.WordhiveError, match=f"^{name} must be .*, not "):
        wordhive.open_dictionary("small").match(**{name: value})


def test_other_arguments_of_the_wrong_type():
    small = wordhive.open_dictionary("small")
    for call in (wordhive.open_dictionary, small.match, small.bee):
        for value in (None, 7):
            with pytest.raises(wordhive.WordhiveError, match="must be text"):
                call(value)
    with pytest.raises(wordhive.WordhiveError, match="min_score must be a number or None, not str"):
        small.match("*", min_score="50")
    assert list(small.match("_hot_", names=None, hangman=0, min_score=0)) == ["photo"]
