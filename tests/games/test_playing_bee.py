from datetime import date

import pytest

from tests.helpers import game_kind
from wordhive.games.bee.game import REVEAL
from wordhive.words.dictionary import Personal
from wordhive.words.job import UNWATCHED


@pytest.fixture
def bee_table(table):
    return table("bee")


def with_a_word(playing):
    return playing.enter(playing.controller.right_answers()[0])


def test_archive_play_does_not_mend_a_streak(bee_table, set_today):
    with_a_word(bee_table.do("play_daily"))
    set_today("2026-03-10")
    assert bee_table.do("play_daily").controller.streak == 0
    assert with_a_word(bee_table).controller.streak == 1
    with_a_word(bee_table.do("play_day", date(2026, 3, 9)))
    assert (bee_table.controller.streak, bee_table.summary.figures["Best streak"]) == (1, 1)
    assert bee_table.summary.figures["Puzzles"] == 3


def test_a_word_after_midnight_counts_for_the_day_it_was_opened(bee_table, set_today):
    bee_table.do("play_daily")
    set_today("2026-03-09")
    with_a_word(bee_table)
    assert with_a_word(bee_table.do("play_daily")).controller.streak == 2


def test_renaming_a_list_keeps_its_games_and_their_meanings(table, data, add_list):
    listing = add_list("rain\twet weather\nvarmint\ta pest\n", game_kind("bee").dictionaries)
    table("bee").do("play_letters", "rtinavm", pytest.fail).enter("rain")
    data.added_lists.rename(listing, "Renamed")
    resumed = table("bee").do("resume")
    assert resumed.controller.own_list.title == "Renamed"
    assert resumed.do("play_letters", "rmvanit", pytest.fail).game.played == ("rain",)


def test_the_same_letters_on_another_list_are_another_game(bee_table, add_list):
    bee_table.do("play_letters", "rtinavm", pytest.fail).enter("rain")
    add_list("rain\nvarmint\n", game_kind("bee").dictionaries)
    assert bee_table.do("play_letters", "rtinavm", pytest.fail).game.played == ()


def test_own_words_touch_only_the_bonus_and_never_the_daily(table, data):
    answer = table("bee").do("play_daily").game.puzzle.words[0]
    data.personal.add(Personal.HIDDEN, answer)
    data.personal.add(Personal.HIDDEN, "airn")
    data.personal.add(Personal.MINE, "rarra")
    assert table("bee").do("play_daily").enter(answer).game.score > 0
    playing = table("bee").do("play_letters", "rtinavm", pytest.fail).enter("rarra", "airn")
    assert (playing.said, playing.game.score) == (["Bonus word", "Not in word list"], 0)


def test_yesterdays_answers_leave_that_puzzle_open(bee_table, set_today):
    with_a_word(bee_table.do("play_daily"))
    set_today("2026-03-09")
    assert len(bee_table.controller.yesterday(UNWATCHED).played) == 1
    assert len(with_a_word(bee_table).game.played) == 2


def test_statistics_count_only_counted_words(bee_table):
    bee_table.do("play_daily").do("play_letters", "rtinavm", pytest.fail)
    bee_table.enter("varmint", "airn", "rain").do("play", REVEAL).enter("train")
    assert list(bee_table.summary.figures.values())[:3] == [1, 2, 1]


def test_letters_without_a_pangram_are_played_with_a_warning(bee_table):
    assert bee_table.do("play_letters", "rtinavm", pytest.fail).offers == []
    assert "no pangram" in bee_table.do("play_letters", "rainzqx", pytest.fail).offers[0][0]


def test_yesterday_has_answers_even_if_it_was_not_played(bee_table):
    game = bee_table.controller.yesterday(UNWATCHED)
    assert (game.day, game.played, len(game.unfound) >= 20) == ("2026-03-07", (), True)
