"""Nothing that is volunteered is coarse, on any day of any schedule."""

import pytest

from tests.data.test_schedules import DAYS
from tests.helpers import dictionary_of, matches
from wordhive.games.bee.board import solve
from wordhive.games.bee.hints import clue_for
from wordhive.games.crossword import making as crosswords
from wordhive.games.daily import scheduled
from wordhive.games.word_match.choosing import daily_puzzle
from wordhive.games.word_tree.graph import Graph
from wordhive.words.letters import fold
from wordhive.words.meanings.exam import exam_senses
from wordhive.words.meanings.glossary import word_meaning
from wordhive.words.meanings.masking import MASK, masked_meaning
from wordhive.words.meanings.senses import first_sense, senses
from wordhive.words.meanings.taste import is_coarse, is_sensitive


def days_that_differ(game):
    return {tuple(scheduled(game, day)): day for day in DAYS}


def test_what_counts_as_coarse():
    assert all(map(is_coarse, ["sexually unresponsive", "(ethnic slur) a person", "Make love"]))
    assert not any(map(is_coarse, ["a sextant", "a bunch of grapes", "Essex town", "a cluster"]))


def test_every_daily_bee_clue_is_the_glossarys_and_in_good_taste(bee):
    boards = [solve(letters, bee) for (letters,) in days_that_differ("bee")]
    clues = {word: board for board in boards for word in board.words}
    clues = {word: clue_for(board, word) for word, board in clues.items()}
    assert [word for word, clue in clues.items() if is_coarse(clue)] == []
    others = [word for word, clue in clues.items() if clue != word_meaning(fold(word))]
    assert [word for word in others if not is_sensitive(word)] == []


def test_every_daily_word_match(small):
    for day in days_that_differ("word_match").values():
        puzzle = daily_puzzle(day, small)
        assert not any(map(is_sensitive, puzzle.answers)), day
        assert not any(map(is_coarse, [*puzzle.hints, *map(first_sense, puzzle.answers)])), day


def test_every_daily_trees_familiar_chain(large):
    for (word,) in [*days_that_differ("word_tree"), ("reaped",)]:
        keys = [word, *(step.key for step in Graph(word, large).easiest_chain(word))]
        assert not any(map(is_sensitive, keys)), word


def test_every_daily_mini():
    for day in DAYS:
        mini = crosswords.daily_puzzle(day).crossword
        assert not any(is_sensitive(fold(mini.answer(slot))) for slot in mini.layout.slots), day
        assert not any(map(is_coarse, map(mini.clue, mini.layout.slots))), day


def test_exam_hints_and_sentences():
    for word, (_, hint, sentence) in exam_senses().items():
        assert not is_coarse(f"{hint}. {sentence.replace(word, MASK)}"), word


def test_a_first_meaning_is_coarse_only_if_every_meaning_is(large):
    for word in ["frigid", "cuddling", "aflame", *matches(large, "*")[::7]]:
        verdicts = [is_coarse(sense.text) for sense in senses(word)]
        assert verdicts == sorted(verdicts), word
    assert not any(is_coarse(first_sense(word)) for word in ("frigid", "cuddling", "aflame"))


@pytest.mark.parametrize("word", ["navigational", "tactically", "governmental", "lobsterman"])
def test_a_hint_is_never_mostly_masks(word):
    hint = masked_meaning(word)
    assert hint.count(MASK) <= 1
    assert not hint.endswith(f"to {MASK}")


def test_a_lists_own_meaning_stays_the_hint():
    listed = dictionary_of("tactic", meanings={"tactic": "a tactical move"})
    assert masked_meaning("tactic", listed) == f"a {MASK} move"
