from datetime import date
from random import Random

import pytest

from tests.helpers import dictionary_of
from wordhive.games.bee.board import Board, read_letters, solve, thresholds
from wordhive.games.bee.game import REVEAL, Action, Game
from wordhive.games.bee.hints import clue_for, shape_of, totals, words_left
from wordhive.games.bee.making import SIZES, own_board, random_board
from wordhive.games.bee.referee import Referee
from wordhive.games.bee.statistics import bee_streak, record_of, summary
from wordhive.games.rules import Move
from wordhive.words.bundled import key_set
from wordhive.words.dictionary import Personal
from wordhive.words.errors import WordhiveError

BOARD = Board("rtinavm", ["martini", "rain", "rant", "train", "varmint"], ["airn"])


def played(*words, board=BOARD):
    game = Game(board)
    for word in words:
        game = game.after(Referee().judge(game, word).move)
    return game


def test_points_and_ranks():
    assert [BOARD.points(w) for w in ("rain", "train", "martini", "varmint")] == [1, 5, 7, 14]
    assert list(thresholds(209).values()) == [0, 4, 10, 17, 31, 52, 84, 105, 146, 209]
    assert (played().rank, played().outlook) == ("Beginner", "1 point to Good Start")
    assert (played("train").rank, played("train").outlook) == ("Solid", "2 points to Nice")
    assert played(*BOARD.words).rank == "Queen Bee"
    assert played(board=BOARD._replace(words=["rain"])).rank == "Beginner"


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("rat", "Too short"),
        ("rains", "Bad letters"),
        ("main", "Missing centre letter"),
        ("rrrr", "Not in word list"),
        ("RAIN", "Already found"),
    ],
)
def test_refusals(word, message):
    assert Referee().judge(played("rain"), word)[:2] == (message, None)


def test_a_bonus_word_changes_no_rank():
    game = played("airn")
    assert (game.score, game.rank, game.tally) == (0, "Beginner", "0 words found, 1 bonus word")
    assert Referee(mine={"rrrr"}).judge(game, "rrrr").move == Move(Action.WORD, "rrrr")
    assert Referee(hidden={"airn"}).judge(played(), "airn").move is None
    assert Referee(hidden={"rain"}).judge(played(), "rain").move == Move(Action.WORD, "rain")


def test_an_obscenity_is_never_accepted(bee, extended):
    game = Game(solve("uckfdel", bee, extended))
    assert Referee(mine={"fuck"}).judge(game, "fuck") == ("Not in word list", None, False, False)
    assert "duck" in game.puzzle.words
    assert key_set("curation/offensive").isdisjoint(game.puzzle.words + game.puzzle.bonus)


def test_showing_the_answers_freezes_the_score():
    game = played("train").after(REVEAL)
    assert Referee().judge(game, "rain").move is None
    assert game.after(Move(Action.WORD, "rain")).score == 5


def test_hints_count_down():
    assert (
        totals(played())
        == "Still to find: 5 of 5 words, 28 of 28 points, 1 of 1 pangram (1 perfect)."
    )
    game = played("rain", "varmint")
    assert totals(game) == "Still to find: 3 of 5 words, 13 of 28 points, 0 of 1 pangram."
    assert words_left(game).grid == {("m", 7): 1, ("r", 4): 1, ("t", 5): 1, ("v", 7): 0}
    assert words_left(game).pairs == {"ma": 1, "ra": 1, "tr": 1, "va": 0}
    assert shape_of(game, "martini") == "M" + "\u2009_" * 6 + " (7)"
    assert "gin" in clue_for(game.puzzle, "martini")
    bingo = BOARD._replace(words=[*BOARD.words, "aria", "irritant", "nirvana"])
    assert totals(played("rain", board=bingo)).endswith("Bingo: 6 first letters to go.")


def test_sharing_spoils_nothing():
    game = played("train", "varmint")
    assert game.puzzle.code == "BEE-RAIMNTV"
    shared = game.result().shared("Spelling Bee", "")
    assert not any(word in shared.lower() for word in BOARD.words)
    assert "Amazing" in shared
    assert read_letters(shared) == "raimntv"


@pytest.mark.parametrize(
    ("text", "cause"), [("abc", "3 letters"), ("aabcdef", "A came more"), ("abcdef1", "“1” is not")]
)
def test_bad_letters(text, cause):
    with pytest.raises(WordhiveError, match=cause):
        read_letters(text)


def test_solving_agrees_with_a_plain_filter(large):
    words = large.words(large.playable)
    expected = [w for k, w in words.items() if len(k) > 3 and "r" in k and set(k) <= set("rtinavm")]
    assert solve("rtinavm", large).words == sorted(expected)


def test_in_a_users_list_every_word_counts(extended):
    listed = dictionary_of("airn", "rañt", "rain", "Iran", distinct="ñ")
    board = solve("rtiñavn", listed, extended)
    assert (board.words, board.bonus, board.total) == (["airn", "rain", "rañt"], [], 3)
    with pytest.raises(WordhiveError, match="no words"):
        own_board("zqxjkvw", listed, extended)
    with pytest.raises(WordhiveError, match="too small"):
        random_board("short", listed, extended, Random(1))


def test_my_words_are_bonus_words_on_a_bundled_list(data, extended):
    data.personal.add(Personal.MINE, "rarra")
    board = solve("rtinavm", data.opener.open(["bee"]), extended)
    assert "rarra" in board.bonus
    assert "rarra" not in board.words


@pytest.mark.parametrize("size", SIZES)
def test_random_boards(size, bee, extended):
    for seed in range(8):
        board = random_board(size, bee, extended, Random(seed))
        assert len(board.words) in SIZES[size]
        assert key_set("pangrams") & set(board.pangrams)
        assert "s" not in board.letters
        assert not {"e", "r"} <= set(board.letters)


def test_the_streak_is_not_mended_from_the_archive():
    def saved(day, begun, *words):
        return record_of(
            played(*words, board=BOARD._replace(day=f"2026-03-0{day}")), f"2026-03-0{begun}"
        )

    history = [saved(n, n, "rain") for n in (1, 2, 3, 5, 6)] + [saved(4, 6, "rain"), saved(7, 7)]
    assert bee_streak(history, date(2026, 3, 7)) == (2, 3)
    assert bee_streak(history, date(2026, 3, 8)) == (0, 3)
    assert summary(history, date(2026, 3, 7)).chart["Moving Up"] == 6
