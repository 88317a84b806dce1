import pytest

from tests.helpers import dictionary_of, matches
from wordhive.solver.conditions import read_query
from wordhive.solver.crossing import crossing_letters, filled_in
from wordhive.solver.describing import describe
from wordhive.solver.query import Query, QueryError, Sort
from wordhive.solver.search import search
from wordhive.words.job import Cancelled, Job
from wordhive.words.letters import alphabetical, fold


@pytest.mark.parametrize(
    ("template", "excluded", "expected"),
    [
        ("+apt", "", "adapt rapt"),
        ("*apt", "", "adapt apt rapt"),
        ("**apt", "", "adapt apt rapt"),
        ("?apt", "", "apt rapt"),
        ("_e_", "^gnt", "get net ten"),
        ("_ E _", " ^ G, n,T", "get net ten"),
        ("_hot_", "", "photo"),
        (".HOT.", "", "photo"),
        ("th???ugh?", "", "thorough though thought through"),
    ],
)
def test_templates_on_small(small, template, excluded, expected):
    assert sorted(matches(small, template, excluded)) == expected.split()


def test_an_excluded_letter_may_stand_where_it_is_spelled(large):
    found = matches(large, "_a__a_", "a")
    assert "canvas" in found
    assert "bazaar" not in found
    assert "bazaar" in matches(large, "_a__a_")
    assert matches(large, "_a__a_", hangman=True) == found


def test_spelling_is_shown_but_only_letters_are_matched():
    listed = dictionary_of("café", "Straße", "ice cream", "X-ray", "o'clock", "œuvre", "мой", "мои")
    for template, expected in [
        ("cafe", "café"),
        ("CAFE\u0301", "café"),
        ("strasse", "Straße"),
        ("icecream", "ice cream"),
        ("x-r__", "X-ray"),
        ("o'c*", "o'clock"),
        ("oeuvre", "œuvre"),
        ("__й", "мой"),
        ("c…", "café"),
    ]:
        assert matches(listed, template) == [expected]


def test_distinct_letters_and_vowels_are_the_dictionarys_own():
    assert matches(dictionary_of("año", "ano"), "ano") == ["año", "ano"]
    spanish = dictionary_of("año", "ano", "aún", distinct="ñ")
    assert matches(spanish, "ano") == ["ano"]
    assert matches(spanish, "AÑO") == ["año"]
    assert matches(spanish, "___", "ñ") == ["ano", "aún"]
    assert matches(dictionary_of("кіт", "сто"), "#@#") == ["кіт"]
    assert matches(dictionary_of("cwm", "cat", "cry"), "#@#") == ["cat"]
    assert matches(dictionary_of("cwm", "cat", "cry", vowels="aw"), "#@#") == ["cwm", "cat"]


def test_letters_and_lengths(large, unabridged):
    assert {"deed", "noon"} <= set(matches(large, "1221"))
    assert matches(dictionary_of("aaaa", "dead", "deed"), "1221") == ["deed"]
    assert matches(large, anagram="banana") == ["banana"]
    assert "world" in matches(large, rack="worl_")
    assert "worlds" not in matches(large, rack="worl_")
    found = matches(large, "*e", anagram="blsaem__")
    assert "assemble" in found
    assert not {"assembly", "shambles"} & set(found)
    assert matches(large, anagram="dormitory", words=2)[0] == "dirty room"
    assert matches(unabridged, "i*", length="3,5")[0] == "ice cream"
    assert matches(dictionary_of("cat", "cot", scores=[50, 20]), min_score=40) == ["cat"]
    assert matches(dictionary_of("at", "cat"), "?at", crossword=True) == ["cat"]


def test_forty_question_marks(unabridged):
    found = search(unabridged, Query("?" * 40 + "z")).results
    assert list(found) == [w for w in matches(unabridged, "*z") if len(fold(w)) <= 41]
    assert "quiz" in found[:20]


def test_sorting_a_large_result(large):
    ranked = matches(large, "*e*")
    assert matches(large, "*e*", sort="alpha") == sorted(ranked, key=alphabetical)
    assert matches(large, "*e*", sort="length") == sorted(ranked, key=lambda w: len(fold(w)))


@pytest.mark.parametrize(
    "query",
    [
        Query("*1*2*3*1*"),
        Query(anagram="conversationalist", words=3),
        Query("*", sort=Sort.ALPHABETICAL),
    ],
)
def test_long_searches_can_be_cancelled(large, query):
    def cancel(*_):
        job.cancelled = True

    job = Job(cancel)
    with pytest.raises(Cancelled):
        len(search(large, query, job).results)


@pytest.mark.parametrize(
    ("query", "words", "place"),
    [
        (Query("ab%"), "Unknown symbol “%” at position 3", 2),
        (Query("a b\x00"), "U+0000", 3),
        (Query("-hot-"), "Unknown symbol “-”", 0),
        (Query("c--t"), "Unknown symbol “-”", 1),
        (Query("a0"), "digits 1 to 9", 1),
        (Query("x[ab"), "not closed", 1),
        (Query("[]"), "empty", 0),
        (Query("[f-a]"), "backwards", 3),
        (Query("[a*]"), "only letters", 2),
        (Query("_" * 201), "at most 200 symbols", None),
        (Query("_", "a^b"), "“^” at position 2 of the excluded letters", 1),
        (Query(rack="ab*"), "_ for a blank tile", 2),
        (Query(length="seven"), "as 7-9", None),
        (Query(length="0"), "at least one letter", None),
        (Query("*", words=2), "letters of the 2-word anagram", None),
        (Query(anagram="abcd", words=4), "1 to 3 words", None),
        (Query("*", min_score=float("nan")), "must be a number", None),
        (Query("  "), "empty", None),
    ],
)
def test_a_malformed_query_says_what_and_where(query, words, place):
    with pytest.raises(QueryError) as caught:
        read_query(query)
    assert words in str(caught.value)
    assert caught.value.place == place


def test_the_limit_counts_symbols_and_not_spaces(small):
    assert matches(small, "* " * 197 + "apt") == ["adapt", "apt", "rapt"]


@pytest.mark.parametrize(
    ("query", "reading"),
    [
        (
            Query("_a__a_", "eiou"),
            "Six letters, with A second and fifth. No E, I, O or U in the blanks.",
        ),
        (Query("_hot_"), "Five letters, with H second, O third, T fourth."),
        (Query("th???ugh?"), "Five to nine letters, starting with TH, then UGH."),
        (
            Query("+apt", "^rad"),
            "Four or more letters, ending in APT. Only R, A and D in the blanks.",
        ),
        (Query("*q*z_"), "Three or more letters, containing Q, ending in Z and one more letter."),
        (Query("*"), "Any length."),
        (Query("cafe"), "Exactly CAFE."),
        (
            Query("@[bc][!d]"),
            "Three letters, with a vowel first, B/C second, anything but D third.",
        ),
        (Query(rack="worl_"), "One to five letters. Made from some of WORL and one blank."),
        (
            Query(anagram="dormitory", words=2),
            "Nine letters. An anagram of DORMITORY in two words.",
        ),
        (
            Query(length="3,5", names=False),
            "Eight letters. Words of three and five letters. No names.",
        ),
        (Query("___", length="7"), "No length fits all of this."),
        (
            Query("?", crossword=True, hangman=True, meaning="me", min_score=40),
            "One letter. No revealed letter is in a blank. Meaning “me”. Scoring 40 or more.",
        ),
    ],
)
def test_a_query_is_read_back(query, reading):
    assert describe(read_query(query)) == reading


def test_crossing_letters():
    listed = dictionary_of("cat", "cot", "cob", "cart")
    assert crossing_letters(search(listed, Query("c_#"))) == {
        1: {"o": 2, "a": 1},
        2: {"t": 2, "b": 1},
    }
    assert crossing_letters(search(listed, Query("c*"))) == {}
    assert filled_in(read_query(Query("1[ab]_1")), 0, "d") == "d[ab]_d"


def test_a_range_follows_the_alphabet():
    assert matches(dictionary_of("кіт", "кат", "кят"), "к[а-к]т") == ["кіт", "кат"]
    spanish = dictionary_of("año", "amo", distinct="ñ")
    assert matches(spanish, "a[m-o]o") == ["año", "amo"]
    assert matches(spanish, "a[m-n]o") == ["amo"]


def test_an_unknown_sort_names_the_known_ones(small):
    with pytest.raises(QueryError, match="rank, alpha, length or longest"):
        matches(small, "*", sort="best")
