"""What every game gets from the controller."""

import pytest

from wordhive.games.kinds import GAMES

pytestmark = pytest.mark.parametrize("game_id", [game.id for game in GAMES])


def test_a_daily_is_played_from_start_to_end(table, game_id):
    ended = table(game_id).do("play_daily").finish()
    assert (ended.game.day, ended.summary.figures["Daily streak"]) == ("2026-03-08", 1)
    assert sum(ended.summary.chart.values()) == 1
    assert table(game_id).do("resume").game == ended.game
    assert ended.do("play_new").game.day == ""
    assert sum(ended.finish().summary.chart.values()) == 2


def test_what_is_typed_during_a_load_is_judged_in_order(table, game_id):
    rehearsal = table(game_id).do("play_daily")
    word = rehearsal.controller.right_answers()[0]
    playing = rehearsal.do("play_new")
    left = playing.game
    playing.controller.play_daily()
    for text in ("zzzzzz", "", word):
        playing.controller.submit(text)
    assert (playing.said, playing.game) == ([], left)
    playing.settle()
    assert (len(playing.said), playing.game.day, playing.game.is_begun) == (2, "2026-03-08", True)
    assert not playing.controller.saves.load(left.puzzle.id).is_begun


def test_what_is_typed_while_the_dictionaries_change_waits_too(table, game_id):
    playing = table(game_id).do("play_daily")
    word = playing.controller.right_answers()[0]
    playing.controller.call_referee()
    playing.controller.submit(word)
    assert not playing.game.is_begun
    assert playing.settle().game.is_begun


def test_what_waits_is_not_carried_to_another_puzzle(table, game_id):
    playing = table(game_id)
    playing.controller.play_daily()
    playing.controller.submit("zzzzzz")
    assert playing.do("play_new").said == []


def test_a_failed_start_keeps_the_game_and_what_was_typed(table, game_id, data):
    playing = table(game_id).do("play_daily")
    word = playing.controller.right_answers()[0]
    playing.controller.start(lambda _: data.opener.open(["no such list"]))
    playing.enter(word)
    assert (playing.game.day, playing.game.is_begun) == ("2026-03-08", True)
    assert "no such list" in playing.offers[0][0]


def test_a_begun_daily_outlasts_midnight_and_an_untouched_one_does_not(table, game_id, set_today):
    table(game_id).do("play_daily")
    set_today("2026-03-09")
    playing = table(game_id).do("resume")
    assert (playing.game.day, playing.offers) == ("2026-03-09", [])
    playing.enter(playing.controller.right_answers()[0])
    assert table(game_id).do("resume").offers == []
    set_today("2026-03-10")
    playing = table(game_id).do("resume")
    ((_, play_it),) = playing.offers
    assert playing.game.day == "2026-03-09"
    play_it()
    assert playing.settle().game.day == "2026-03-10"


def test_only_a_daily_is_interrupted_by_the_next(table, game_id):
    assert table(game_id).do("play_new").do("offer_daily").offers == []


def test_a_second_window_is_caught_up_with_before_judging(table, game_id):
    first, second = (table(game_id).do("play_daily") for _ in range(2))
    first.enter(first.controller.right_answers()[0])
    second.enter("zzzzzz")
    assert second.game == first.game


def test_a_move_reads_only_its_own_game(table, game_id, data, monkeypatch):
    playing = table(game_id).do("play_daily")
    asked, read = [], data.store.read
    monkeypatch.setattr(data.store, "read", lambda *query: asked.append(query) or read(*query))
    playing.enter(playing.controller.right_answers()[0])
    about_games = [query for query in asked if "settings" not in query[0]]
    assert about_games
    assert all(playing.game.puzzle.id in query for query in about_games)


def test_a_start_can_say_where_its_failure_goes(table, game_id, data):
    playing, heard = table(game_id), []
    playing.controller.start(lambda _: data.opener.open(["nowhere"]), on_error=heard.append)
    playing.enter("zzzzzz")
    assert (len(heard), playing.offers, playing.game, playing.said) == (1, [], None, [])


def test_a_referee_that_comes_late_judges_nothing_meant_for_the_next_puzzle(table, game_id):
    playing = table(game_id).do("play_new")
    playing.controller.call_referee()
    playing.controller.play_daily()
    playing.controller.submit("zzzzzz")
    judged_on, playing.show_verdicts = [], lambda before, *_: judged_on.append(before)
    playing.settle()
    assert [game.day for game in judged_on] == ["2026-03-08"]


def test_coming_back_to_a_puzzle_saves_nothing(table, game_id, data):
    playing = table(game_id).do("play_daily")
    saved = data.store.read("SELECT * FROM moves")
    playing.do("play_daily")
    assert data.store.read("SELECT * FROM moves") == saved
