import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import dictionary_of
from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.search import search
from wordhive.solver.wordplay import solving
from wordhive.solver.wordplay.forms import FORMS
from wordhive.words.errors import WordhiveError


def results(dictionary, equation, **conditions):
    return search(dictionary, Query(mode=Mode.WORDPLAY, equation=equation, **conditions)).results


def rows(dictionary, equation, **conditions):
    return [tuple(row.split("\t")) for row in results(dictionary, equation, **conditions)]


AS_REGEX = {"*": ".*", "@": "a", "#": "[bc]", "[!a]": "[^a]", "/ab": "(ab|ba)"}
RULES = {
    "|A|=2": lambda a, b: len(a) == 2,
    "|B|=0-1": lambda a, b: len(b) <= 1,
    "|AB|=3": lambda a, b: len(a + b) == 3,
    "|ABA|>3": lambda a, b: len(a + b + a) > 3,
    "!=AB": lambda a, b: a != b,
    "!=A~A": lambda a, b: a != a[::-1],
    "A=(2-3:a*)": lambda a, b: len(a) in (2, 3) and a[0] == "a",
    "A=(*b*c*)": lambda a, b: re.search("b.*c", a),
    "B~A=(.a*#)": lambda a, b: re.fullmatch(".a.*[bc]", b + a[::-1]),
    "AB=(/aab)": lambda a, b: sorted(a + b) == list("aab"),
}
pieces = st.sampled_from(["A", "A", "B", "B", "~A", "~B", ".", "a", "b", *AS_REGEX])
terms = st.lists(pieces, min_size=1, max_size=3)


def by_brute_force(words, equation_terms, rules):
    parts = {w[i:j] for w in words for i in range(len(w)) for j in range(i + 1, len(w) + 1)}
    parts |= {part[::-1] for part in parts}
    found = set()
    for a, b in product(parts, parts | ({""} if "|B|=0-1" in rules else set())):
        if all(RULES[rule](a, b) for rule in rules):
            values = AS_REGEX | {"A": a, "B": b, "~A": a[::-1], "~B": b[::-1]}
            patterns = ("".join(values.get(p, p) for p in term) for term in equation_terms)
            found.update(product(*([w for w in words if re.fullmatch(p, w)] for p in patterns)))
    return found


@settings(max_examples=400)
@given(
    st.lists(st.text("abc", min_size=1, max_size=4), min_size=8, max_size=16, unique=True),
    st.lists(terms, min_size=1, max_size=3),
    st.lists(st.sampled_from(list(RULES)), max_size=2, unique=True),
)
def test_against_brute_force(words, equation_terms, rules):
    # An anagram would take in the small letters that follow it.
    equation_terms = [sorted(term, key=lambda piece: piece == "/ab") for term in equation_terms]
    text = ";".join("".join(term) for term in equation_terms)
    rules = [rule for rule in rules if set(re.findall("[AB]", rule)) <= set(text)]
    found = rows(dictionary_of(*words), ";".join([text, *rules]))
    assert sorted(found) == sorted(by_brute_force(words, equation_terms, rules))
    rarest = [max(map(words.index, row)) for row in found]
    assert rarest == sorted(rarest)


@pytest.mark.parametrize(
    ("equation", "row"),
    [
        ("AB;ArB", "fiend friend"),
        ("A;~A", "stressed desserts"),
        ("A~A", "noon"),
        (" ABC ; AC ; B ; |B| = 3 ", "patient pant tie"),
        ("AB;BA;|A|=4;|B|=4", "overhang hangover"),
        ("A/tac;A", "exact ex"),
    ],
)
def test_the_manuals_examples(large, equation, row):
    assert tuple(row.split()) in rows(large, equation)


def test_rounds_miss_nothing_and_keep_the_order(large):
    ranks = {key: rank for rank, key in enumerate(large.words(large.listed))}
    found = [tuple(map(large.fold, row)) for row in rows(large, "A;~A")]
    assert sorted(found) == sorted((key, key[::-1]) for key in ranks if key[::-1] in ranks)
    assert found == sorted(found, key=lambda row: max(map(ranks.get, row)))


@pytest.mark.parametrize(
    ("form", "typed", "row"),
    [
        ("add", "fiend", "friend"),
        ("add", "R", "each reach"),
        ("add", "", "cat cart"),
        ("drop", "friend", "friend fiend"),
        ("drop", "r", "your you"),
        ("drop", "", "cart cat"),
        ("swap", "cold", "cold bold"),
        ("swap", "a o", "cat cot"),
        ("swap", "a", "cat cut"),
        ("swap", "", "cot cut"),
        ("reversals", "", "stressed desserts"),
        ("palindromes", "", "level"),
        ("palindromes", "noo", "noon"),
        ("container", "patient", "patient pant tie"),
        ("insertion", "tie", "patient pant"),
        ("charade", "carpet", "carpet car pet"),
        ("long charade", "together", "together to get her"),
        ("hidden", "cat", "tapioca tart"),
    ],
)
def test_ready_made_forms(form, typed, row):
    others = "zoo", "education", "noun", "levels"
    assert tuple(row.split()) in rows(
        dictionary_of(*row.split(), *others), FORMS[form].equation(typed)
    )


def test_a_hidden_word_crosses_a_break_of_whichever_spelling_has_one():
    listed = dictionary_of("education", "tapiocatart", "tapioca tart", "cat nap", "music-at-work")
    equation = FORMS["hidden in a phrase"].equation("CAT")
    assert rows(listed, equation) == [("tapioca tart",), ("music-at-work",)]


def test_spellings_of_one_key_make_one_row_and_other_conditions_apply():
    listed = dictionary_of(
        "no", "on", "No", "Leon", "noel", "évil", "live", scores=[9, 8, 7, 6, 5, 4, 3]
    )
    assert sorted(rows(listed, "A;~A", min_score=7)) == [("no", "on"), ("on", "no")]
    assert rows(listed, "A;~A", template="l*", names=False) == [("live", "évil")]


def test_an_endless_equation_streams_and_then_stops(large, monkeypatch):
    assert results(large, "A;B;C")[0] == "the\tthe\tthe"
    monkeypatch.setattr(solving, "MOST_ROWS", 1000)
    with pytest.raises(WordhiveError, match="over 1,000 rows"):
        len(results(large, "A;B"))


@pytest.mark.parametrize(
    ("equation", "place", "says"),
    [
        ("AB;A%B", 4, "Unknown symbol “%”"),
        ("A; ~a", 3, "before a capital"),
        ("A;|A|=x", 6, "a number"),
        ("A;|A|=4-2", 6, "backwards"),
        ("A;|A=3", 2, "should look like"),
        ("A; |AB|=3", 5, "B at position 6 is in no word"),
        ("A;A=(g*", 4, "not closed"),
        ("A;A=(gB)", 5, "no capitals"),
        ("A;a=(g)", 2, "capitals"),
        ("A;!=A", 2, "two variables"),
        ("A [bc", 2, "not closed"),
        ("A?", 1, "Use ."),
        ("A;" * 9, 16, "one too many"),
        ("|A|=3", None, "needs a word"),
    ],
)
def test_an_error_points_at_its_place(equation, place, says):
    with pytest.raises(QueryError, match=re.escape(says)) as caught:
        rows(dictionary_of("a"), equation)
    assert (caught.value.field, caught.value.place) == ("equation", place)


@settings(max_examples=500)
@given(st.text("AB~ab;|=!()[]-:*./@#12<> ß…İ", max_size=12))
def test_any_text_is_answered_or_refused(text):
    try:
        assert all(
            len(row) <= text.count(";") + 1 for row in rows(dictionary_of("a", "ab", "b a"), text)
        )
    except QueryError as error:
        assert error.place is None or 0 <= error.place <= len(text)  # noqa: PT017
