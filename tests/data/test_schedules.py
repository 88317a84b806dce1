from datetime import date, timedelta
from hashlib import sha256

import pytest

from wordhive.games.bee.board import solve
from wordhive.games.bee.making import has_common_ending
from wordhive.games.crossword.clueing import FAMILIAR, fair_articles
from wordhive.games.crossword.patterns import from_line
from wordhive.games.daily import FIRST_DAY, TEN_YEARS, scheduled
from wordhive.games.word_match.choosing import daily_puzzle
from wordhive.games.word_tree.graph import Graph
from wordhive.games.word_tree.making import familiar_words
from wordhive.words.bundled import data_lines, key_set
from wordhive.words.letters import fold
from wordhive.words.meanings.glossary import all_articles

DAYS = [FIRST_DAY + timedelta(day) for day in range(TEN_YEARS)]


@pytest.mark.parametrize(
    ("game", "digest"),
    [
        ("bee", "8adc761139184436"),
        ("crossword", "e9be252359319005"),
        ("word_match", "6076ea575feb2d55"),
        ("word_tree", "49736f40844233d8"),
    ],
)
def test_no_days_puzzle_ever_changes(game, digest):
    assert sha256(repr([scheduled(game, day) for day in DAYS]).encode()).hexdigest()[:16] == digest
    assert scheduled(game, date(2036, 1, 2)) == scheduled(game, date(2026, 1, 2))


def test_every_daily_bee(bee):
    boards = [scheduled("bee", day)[0] for day in DAYS]
    for letters in set(boards):
        board = solve(letters, bee)
        assert 20 <= len(board.words) <= 65, letters
        assert key_set("pangrams") & set(map(fold, board.pangrams)), letters
        assert "s" not in letters
        assert not {"e", "r"} <= set(letters)
    assert sum(map(has_common_ending, boards)) / len(boards) <= 0.25
    last_seen = {}
    for day, letters in enumerate(boards * 2):  # Twice, to cross the wrap.
        assert day - last_seen.get(frozenset(letters), -9999) > 3 * 366, (day, letters)
        last_seen[frozenset(letters)] = day


def test_every_daily_word_match(small):
    assert all(daily_puzzle(day, small).is_sound for day in DAYS)


def test_every_daily_word_tree_has_a_familiar_way_down(large):
    familiar = familiar_words(large)
    words = {scheduled("word_tree", day)[0] for day in DAYS}
    assert len(words) > 3 * 366
    assert [word for word in words if not Graph(word, large, familiar).chains(word)] == []


def test_minis_are_familiar_and_do_not_repeat():
    grids = [from_line(scheduled("crossword", day)[0]) for day in DAYS]
    answers = [frozenset(fold(grid.word(slot)) for slot in grid.layout.slots) for grid in grids]
    assert len(set(answers)) == len(DAYS)
    assert all(len(day) == 10 for day in answers)
    for day, today in enumerate(answers):
        assert all(today.isdisjoint(answers[day - back]) for back in range(1, 46))
    assert all(fair_articles(key)[0].score >= FAMILIAR for key in frozenset().union(*answers))


def test_what_is_called_unfair_is_in_the_glossary():
    known = {f"{a.spelling}\t{clue}".strip() for a in all_articles() for clue in ("", *a.clues)}
    assert set(data_lines("dictionaries/curation/unfair-in-crosswords.tsv")) <= known
