from itertools import pairwise

import pytest

from tests.helpers import game_kind
from wordhive.games.word_match.bundled_puzzles import bundled_recipes
from wordhive.games.word_match.game import GIVE_UP

DICTIONARIES = game_kind("word match").dictionaries


@pytest.fixture
def match(table):
    return table("word match")


def play_code(playing, code):
    return playing.do("play_code", code, pytest.fail)


def score(playing):
    total = playing.controller.referee.standing.total_score(playing.game)
    assert total == playing.summary.figures["Score"]
    return total


def ending(playing):
    return playing.controller.result(playing.game).score


def test_a_puzzle_for_no_points_does_not_use_up_its_answers(match):
    play_code(match, "MATCH-PHOT1").finish()
    assert (ending(match), score(match)) == ("Played for no points", 0)
    play_code(match, "MATCH-1HOT1").finish()
    assert (ending(match), score(match)) == ("40 points", 40)
    assert match.said == ["PHOTO is right!", "PHOTO is right!  +40"]


def test_answers_that_have_scored_promise_no_more(match):
    twin = play_code(match, "MATCH-1HOT1").finish().game.puzzle._replace(template="p_o_o")
    match.do("start", lambda _: twin).finish()
    assert (match.said[-1], score(match)) == ("PHOTO is right!", 40)
    assert "scored before" in ending(match)


def test_a_second_round_earns_nothing(match):
    play_code(match, "MATCH-1HOT1").finish()
    assert play_code(match, "MATCH-1HOT1").game.found == ()
    assert (ending(match.finish()), score(match)) == ("These words have scored before", 40)


def test_giving_up_forfeits_and_enter_moves_on(match):
    play_code(match, "MATCH-1HOT1").do("play", GIVE_UP)
    assert match.enter("").game.puzzle.level == 1
    assert score(play_code(match, "MATCH-1HOT1").finish()) == 0
    assert match.summary.figures["Unaided"] == 0


def test_a_hint_costs_points_and_ends_unaided(match):
    play_code(match, "MATCH-1HOT1").do("hint")
    assert match.game.letters_on_show("photo") == "phot_"
    assert (score(match.finish()), match.summary.figures["Unaided"]) == (10, 0)


def test_the_bars_add_up_to_what_is_solved(match):
    match.do("resume").finish().do("set_endless", True).finish()
    figures, _, chart = play_code(match, "MATCH-PHOT1").finish().summary
    assert figures["Solved"] == sum(chart.values()) == 3
    assert (chart["Level 1"], chart["Endless"], chart["Shared"]) == (1, 1, 1)


def test_unticking_a_level_drops_an_untouched_puzzle(match):
    first = match.do("resume").game
    assert match.do("tick_level", 4, True).game == first
    assert match.do("tick_level", 1, False).game.puzzle.level == 4
    assert not match.controller.tick_level(4, False)
    assert match.controller.levels == [4]


@pytest.mark.parametrize("how", ["word", "letter", "daily"])
def test_unticking_a_level_keeps_a_begun_puzzle_and_the_daily(match, how):
    match.do("play_daily" if how == "daily" else "resume")
    if how != "daily":
        match.enter(match.game.unfound[0]) if how == "word" else match.do("hint")
    kept = match.game
    match.do("tick_level", 5, True)
    for level in range(1, 5):
        match.do("tick_level", level, False)
    assert (match.game, kept.puzzle.level < 5) == (kept, True)


def test_next_is_never_the_same_puzzle_while_there_is_another(match, monkeypatch):
    recipes = [recipe for recipe in bundled_recipes() if recipe.level == 1][:2]
    monkeypatch.setattr("wordhive.games.word_match.choosing.bundled_recipes", lambda: recipes)
    templates = [match.do("play_new").game.puzzle.template for _ in range(8)]
    assert all(a != b for a, b in pairwise(templates))


def test_a_daily_that_was_given_up_is_no_part_of_a_streak(match):
    match.do("play_daily").do("play", GIVE_UP).do("play_daily")
    assert (match.game.gave_up, match.summary.figures["Daily streak"]) == (True, 0)


def test_renaming_a_list_keeps_its_games(match, data, add_list):
    listing = add_list("кот\nкит\n", DICTIONARIES)
    play_code(match, "MATCH-К1Т").enter("кот")
    data.added_lists.rename(listing, "Renamed")
    assert play_code(match, "MATCH-К1Т").game.found == ("кот",)
    assert match.controller.referee.list_title == "Renamed"
