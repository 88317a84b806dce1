import re
from collections import Counter

import pytest

from wordhive.games.word_match.bundled_puzzles import bundled_recipes
from wordhive.games.word_match.choosing import crafted
from wordhive.words.bundled import data_lines, data_rows, key_set
from wordhive.words.letters import fold
from wordhive.words.meanings.exam import exam_senses
from wordhive.words.meanings.glossary import word_meaning
from wordhive.words.meanings.masking import gives_away


@pytest.fixture(scope="module")
def puzzles(small):
    return [crafted(row, small) for row in bundled_recipes()]


def words_in(text):
    return re.findall(r"[a-z]+", text.lower())


def share(puzzles, has):
    return sum(map(bool, map(has, puzzles))) / len(puzzles)


def test_headers():
    assert data_lines("resources/word_match/puzzles.tsv")[0].startswith("level\ttemplate\texcluded")


def test_there_are_enough(puzzles):
    levels = Counter(puzzle.level for puzzle in puzzles)
    assert len(puzzles) >= 2200
    assert sorted(levels) == [1, 2, 3, 4, 5]
    assert min(levels.values()) >= 100
    assert {"_hot_", "th???ugh?"} <= {puzzle.template for puzzle in puzzles}


def test_answers(puzzles):
    rows = data_rows("resources/word_match/puzzles.tsv")
    unfit = key_set("curation/offensive") | key_set("curation/sensitive")
    for puzzle, row in zip(puzzles, rows, strict=True):
        assert puzzle.is_sound, row
        assert 2 - (row[3] == "trap") <= len(puzzle.answers) <= 8, row
        assert unfit.isdisjoint(map(fold, puzzle.answers)), row
    assert share(puzzles, lambda p: 2 <= len(p.answers) <= 5) > 0.85
    assert len({frozenset(puzzle.answers) for puzzle in puzzles}) == len(puzzles)
    assert max(Counter(word for puzzle in puzzles for word in puzzle.answers).values()) <= 5


def test_levels_rise(puzzles):
    exam = key_set("curation/exam-words")
    levels = [[puzzle for puzzle in puzzles if puzzle.level == n] for n in range(1, 6)]
    loose = [share(level, lambda p: set(p.template) & set("?+*")) for level in levels]
    assert loose[0] == 0
    assert loose == sorted(set(loose))
    assert max(len(word) for puzzle in levels[0] for word in puzzle.answers) <= 5
    for group in (*levels[2:], puzzles):
        assert share(group, lambda p: exam & {*p.answers, *words_in(" ".join(p.hints))}) > 0.5


def test_every_answer_has_a_hint_of_its_own(puzzles):
    exam = exam_senses()
    for puzzle in puzzles:
        for answer, hint in zip(map(fold, puzzle.answers), puzzle.hints, strict=True):
            assert hint == (exam[answer].hint if answer in exam else word_meaning(answer))
        assert len(set(puzzle.hints)) == len(puzzle.hints)
        assert not {w for w in words_in(" ".join(puzzle.hints)) if len(w) > 3} & set(puzzle.answers)


def test_nine_exam_words_in_ten_are_in_play(puzzles):
    exam = key_set("curation/exam-words")
    in_play = exam & {answer for puzzle in puzzles for answer in puzzle.answers}
    assert len(in_play) >= 0.9 * len(exam)
    assert {"obdurate", "garrulous", "enervate"} <= in_play


def test_every_exam_word_has_a_hint_and_a_sentence():
    assert exam_senses().keys() == key_set("curation/exam-words")
    for word, (part, hint, sentence) in exam_senses().items():
        assert part in ("noun", "verb", "adjective", "adverb")
        assert not any(gives_away(seen, word) for seen in words_in(hint)), word
        assert words_in(sentence).count(word) == 1, word
