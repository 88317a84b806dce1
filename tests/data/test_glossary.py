import re
from collections import Counter

import pytest

from dictionaries.glossary_files import HEADER, MOST_LINES
from tests.helpers import matches
from wordhive.games.bee.board import solve
from wordhive.words.bundled import bundled_list, data_lines, data_rows, key_set
from wordhive.words.inflection import bases
from wordhive.words.letters import fold, is_phrase
from wordhive.words.meanings.glossary import (
    Kind,
    all_articles,
    articles_of,
    file_names,
    word_meaning,
)
from wordhive.words.meanings.masking import gives_away
from wordhive.words.meanings.senses import first_sense

ARTICLES = list(all_articles())


def words_in(text):
    return re.findall(r"[^\W\d_]+", text.lower())


def test_the_files_are_small_enough_to_review():
    for name in file_names():
        header, *lines = data_lines(name)
        assert (header, len(lines) <= MOST_LINES) == (HEADER, True), name
    assert max(Counter((article.spelling, article.kind) for article in ARTICLES).values()) == 1


def test_crossword_answers_have_three_or_four_short_clues():
    clued = [article for article in ARTICLES if article.clues]
    assert len(clued) >= 20_000
    assert [a.spelling for a in clued if len(set(a.clues)) not in (3, 4)] == []
    assert [clue for a in clued for clue in a.clues if len(clue) > 70] == []
    assert [a.spelling for a in clued if fold(a.spelling) in words_in(" ".join(a.clues))] == []


def test_meanings_are_short_and_a_words_gives_nothing_away():
    assert all(map(word_meaning, ("who", "it", "the", "an")))
    assert [a.spelling for a in ARTICLES if not 0 < len(a.meaning) <= 80] == []
    keys = {fold(article.spelling) for article in ARTICLES if article.kind is Kind.WORD}
    assert [(k, w) for k in keys for w in words_in(word_meaning(k)) if gives_away(w, k)] == []


def test_nothing_is_offensive():
    offensive = key_set("curation/offensive")
    for article in ARTICLES:
        words = words_in(" ".join([article.meaning, *article.clues]))
        assert offensive.isdisjoint([fold(article.spelling), *words]), article


def test_every_daily_bee_answer_is_covered(bee):
    boards = {letters for (letters,) in data_rows("resources/bee/schedule.tsv")}
    keys = {fold(word) for letters in boards for word in solve(letters, bee).words}
    assert len(keys) > 10_000
    assert sorted(k for k in keys if not any(map(word_meaning, [k, *bases(k)]))) == []


def test_the_commonest_phrases_are_covered():
    phrases = list(filter(is_phrase, data_lines("dictionaries/unabridged.txt")))[:3000]
    assert [phrase for phrase in phrases if not articles_of(fold(phrase))] == []
    assert first_sense("point of view")
    assert "Russia" not in first_sense("put in")


def test_the_lists_have_every_entry(unabridged):
    assert [a.spelling for a in ARTICLES if not unabridged.index.with_key(fold(a.spelling))] == []
    crossword = {entry.lower() for entry in bundled_list("crossword").spellings}
    printable = (a.spelling for a in ARTICLES if a.score >= 50 and 3 <= len(fold(a.spelling)) <= 25)
    assert [spelling for spelling in printable if spelling.lower() not in crossword] == []


@pytest.mark.parametrize(
    "entry",
    "SNL|Etsy|Enya|Beyoncé|venti|as one|ask me|I guess|tie-ins|mic drop|break a leg"  # noqa: SIM905
    "|once in a blue moon|tank top|Paris|era|eras".split("|"),
)
def test_a_setter_gets_familiar_entries_as_they_are_written(opener, entry):
    assert entry in matches(opener.as_shipped("crossword"), fold(entry), min_score=50)


def test_the_crossword_list_is_in_order_and_has_no_junk():
    spellings, scores, scored, *_ = bundled_list("crossword")
    assert scored
    assert list(scores) == sorted(scores, reverse=True)
    keys = set(map(fold, spellings))
    assert keys.isdisjoint(key_set("curation/offensive"))
    assert keys.isdisjoint(["aa", "genusaloe", "aalii", "inanenesses"])
