"""Rules that no whole game happens to meet: odd moves from another window, and wording."""

from datetime import date

import pytest

from tests.games.test_bee import BOARD, played
from tests.games.test_word_match import PUZZLE, after
from tests.games.test_word_tree import TINY
from tests.helpers import dictionary_of, matches
from wordhive.games import daily
from wordhive.games.bee import game as bee
from wordhive.games.bee.board import solve
from wordhive.games.bee.referee import Referee as BeeReferee
from wordhive.games.rules import Move
from wordhive.games.word_match import game as match
from wordhive.games.word_match.referee import Referee as MatchReferee
from wordhive.games.word_match.statistics import Standing, record_of, summary
from wordhive.games.word_tree import game as tree
from wordhive.games.word_tree import statistics as tree_statistics
from wordhive.games.word_tree.graph import Graph
from wordhive.games.word_tree.making import familiar_words
from wordhive.games.word_tree.referee import Referee as TreeReferee
from wordhive.words.dictionary import Personal

DAILY = Move(match.Action.DAILY, "2026-05-05")


def test_a_daily_has_a_caption():
    assert list(map(daily.caption, ("2026-03-08", ""))) == ["Daily puzzle, 8 March 2026", ""]


def test_a_bee_word_from_two_windows_counts_once():
    assert played("rain").after(Move(bee.Action.WORD, "rain")).played == ("rain",)


def test_what_the_bee_says():
    board = BOARD._replace(words=["rain", "mantra", "martini", "varmint"], day="2026-03-08")
    praise = [BeeReferee().judge(played(board=board), word).message for word in board.words]
    assert praise == ["Good!  +1", "Nice!  +6", "Awesome!  +7", "Pangram!  +14"]
    assert played().after(bee.REVEAL).outlook == "Answers shown, score final"


@pytest.mark.parametrize(
    "puzzle",
    [
        BOARD._replace(letters="rtinavv"),
        BOARD._replace(letters="rtinav"),
        BOARD._replace(words=[]),
        BOARD._replace(day="soon"),
        tree.Start(""),
        tree.Start("Cart"),
        tree.Start("a" * 65),
        tree.Start("cart", "soon"),
    ],
)
def test_an_unsound_puzzle(puzzle):
    assert not puzzle.is_sound


@pytest.mark.parametrize(
    "move",
    [
        Move(match.Action.WORD, "join"),
        Move(match.Action.WORD, "coin"),
        Move(match.Action.WORD, "2026-05-05"),
        Move(match.Action.SHOW, "join"),
        Move(match.Action.DAILY, "void"),
        match.AGAIN,
    ],
)
def test_a_word_match_move_that_makes_no_sense_changes_nothing(move):
    assert after("join", move) == after("join")


def test_another_round_hides_the_letters_and_is_no_daily():
    game = after(DAILY, Move(match.Action.SHOW, "join"), match.GIVE_UP, match.AGAIN)
    assert (game.letters_on_show("join"), game.day, game.rounds) == ("_oi_", "", 2)


def test_answers_are_claimed_by_earning_not_by_looking():
    twin = PUZZLE._replace(template="?oi?", level=5)
    solved = after("join", "void", puzzle=twin)
    assert summary([record_of(after()), record_of(solved)], date.today()).figures["Score"] == 150
    standing = Standing(solved, [record_of(after("join", "void"))])
    assert standing.total_score(solved) == 60


def test_where_a_word_match_puzzle_belongs():
    begun = record_of(after("join", puzzle=PUZZLE._replace(template="?oi?")))
    lines = [
        Standing(game := after(puzzle=PUZZLE._replace(**change)), [begun]).line(game)
        for change in ({}, {"crafted": False}, {"crafted": False, "level": 0})
    ]
    assert lines[0].startswith("Level 2  ·  0 of ")
    assert lines[1:] == ["Endless  ·  Level 2", "A shared puzzle, played for no points"]
    figures, _, chart = summary([begun], date.today())
    assert figures["Solved"] == sum(chart.values()) == 0


def test_an_obscenity_is_no_real_word_to_word_match():
    game = after(puzzle=PUZZLE._replace(template="s___", excluded="", answers=["ship", "shot"]))
    referee = MatchReferee(Standing(game, []), [dictionary_of("shit")], "Small")
    assert "real word" not in referee.judge(game, "shit").message


@pytest.mark.parametrize("word", ["cxy", "ca", "trac", ""])
def test_a_word_tree_move_that_makes_no_sense_changes_nothing(word):
    game = tree.Game(tree.Start("cart"))
    assert game.after(Move(tree.Action.WORD, word)) == game


def test_what_word_tree_says_at_an_end():
    referee, game = TreeReferee("cart", TINY), tree.Game(tree.Start("cart"))
    stuck = game.after(Move(tree.Action.WORD, "car"))
    assert referee.outlook(stuck).endswith("Undo, and try another word.")
    for word in ("cat", "at", "a"):
        game = game.after(Move(tree.Action.WORD, word))
    assert referee.outlook(game) == "All the way down, in three steps!"
    assert referee.judge(game, "a").message == "The chain is complete."


def test_only_hard_mode_advises_rearranging():
    listed, game = dictionary_of("a", "at", "cat", "act", "cart"), tree.Game(tree.Start("cart"))
    advised = [
        TreeReferee("cart", listed, hard).advised_step(game).key
        for hard in (lambda: False, lambda: True)
    ]
    assert advised == ["cat", "act"]


def test_a_counted_word_is_never_a_bonus_word(data, extended):
    data.personal.add(Personal.MINE, "rain")
    board = solve("rtinavm", data.opener.open(["bee"]), extended)
    assert "rain" in board.words
    assert set(board.words).isdisjoint(board.bonus)


def test_word_tree_advises_familiar_words_where_it_can(large):
    def advised(word):
        return TreeReferee(word, large).advised_step(tree.Game(tree.Start(word))).key

    assert (advised("pal"), advised("sale")) == ("pa", "sea")
    rare = next(w for w in matches(large, "____") if has_only_a_rare_way_down(w, large))
    assert len(advised(rare)) == 3


def has_only_a_rare_way_down(word, large):
    familiar = Graph(word, large, familiar_words(large))
    return Graph(word, large).chains(word) and not familiar.chains(word)


def test_word_trees_refusals_by_list(large):
    def verdict(dictionary, start, typed):
        return TreeReferee(start, dictionary).judge(tree.Game(tree.Start(start)), typed)

    assert verdict(large, "at", "t").message == "A chain ends only on A, I or O."
    assert verdict(large, "cart", "tca")[:3] == ("TCA is not in Large.", None, True)
    assert verdict(TINY, "at", "t")[:3] == ("T is not in Word list.", None, True)
    listed = dictionary_of("a", "Ira", "shit")
    assert verdict(listed, "rain", "ira")[:3] == ("IRA is a name or a phrase.", None, True)
    assert verdict(listed, "shirt", "shit")[:3] == ("SHIT is not in Word list.", None, False)


def test_word_trees_bars_count_each_length_once():
    records = [tree_statistics.Record("", length, True, True) for length in range(2, 65)]
    figures, _, chart = tree_statistics.summary(records, date.today())
    assert figures["Solved"] == sum(chart.values()) == 63
    assert tree.Start("a" * 64).is_sound


def test_a_daily_tree_is_its_own_game_and_one_letter_is_no_win():
    assert tree.Start("cart", "2026-03-08").id != tree.Start("cart").id
    assert not tree.Game(tree.Start("a")).is_complete


def test_a_hidden_word_is_no_bonus_word(data, extended):
    data.personal.add(Personal.HIDDEN, "airn")
    assert "airn" not in solve("rtinavm", data.opener.open(["bee"]), extended).bonus
