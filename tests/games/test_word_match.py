from datetime import date
from random import Random

import pytest

from tests.helpers import dictionary_of
from wordhive.games.rules import Move
from wordhive.games.word_match.bundled_puzzles import Recipe
from wordhive.games.word_match.choosing import (
    _hint,
    crafted,
    endless_puzzle,
    next_recipe,
    shared_puzzle,
)
from wordhive.games.word_match.game import AGAIN, GIVE_UP, Action, Game
from wordhive.games.word_match.puzzle import Puzzle
from wordhive.games.word_match.referee import Referee
from wordhive.games.word_match.statistics import Standing, record_of, summary
from wordhive.words.errors import WordhiveError
from wordhive.words.meanings.masking import MASK, gives_away

PUZZLE = Puzzle(2, "_oi_", "cl", ["join", "void"], ["to link", "empty"], "Small", crafted=True)


def after(*moves, puzzle=PUZZLE):
    game = Game(puzzle)
    for move in moves:
        game = game.after(Move(Action.WORD, move) if isinstance(move, str) else move)
    return game


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("VOID", "VOID is right!  +40"),
        ("join", "You have already found JOIN."),
        ("joint", "JOINT does not fit: it needs four letters, not five."),
        ("vain", "VAIN does not fit: its second letter should be O."),
        ("coil", "COIL uses an excluded letter: no blank may be C or L."),
        ("doit", "DOIT is a real word, but not one of these. No harm done."),
        ("zoiz", "ZOIZ fits, but is not a word that Wordhive knows."),
    ],
)
def test_feedback(word, message):
    referee = Referee(Standing(after(), []), [dictionary_of("doit")], "Small")
    assert referee.judge(after("join"), word).message == message


@pytest.mark.parametrize(
    ("template", "word", "where"),
    [
        ("+ent", "agenda", "its fourth letter should be E"),
        ("th???ugh?", "thrash", "it has no UGH where the template has it"),
        ("*a*bc*", "bcd", "it has no A where the template has it"),
        ("*a*bc*", "acb", "it has no BC where the template has it"),
    ],
)
def test_a_misfit_says_where(template, word, where):
    assert PUZZLE._replace(template=template).misfit(word) == f"does not fit: {where}"


def test_the_score_grows_with_level_and_with_no_help():
    assert after("join", "void").score == 60
    assert after("join", "void", puzzle=PUZZLE._replace(level=5)).score == 150
    helped = after(Move(Action.SHOW, "join"))
    assert helped.letters_on_show("join") == "joi_"
    assert after(Move(Action.SHOW, "join"), "join", "void").score == 30
    assert after(*[Move(Action.SHOW, "join")] * 5, "join").score == 0


def test_replaying_earns_nothing_more():
    assert after("join", "void", AGAIN, "join", "void").score == 60
    game = after("join", GIVE_UP, "void")
    assert (game.found, record_of(game).missed) == (("join",), {"void": "empty"})
    game = after("join", GIVE_UP, AGAIN, "join", "void")
    assert (game.score, game.ever_solved, game.missed) == (20, True, ())
    twin = after("join", "void", puzzle=PUZZLE._replace(template="?oi?", level=5))
    assert (
        summary([record_of(after("join", "void")), record_of(twin)], date.today()).figures["Score"]
        == 60
    )


def test_a_solved_puzzle_can_be_played_once_as_the_daily():
    daily = Move(Action.DAILY, "2026-05-05")
    assert after("join", "void", daily).found == ()
    assert after(daily, "join", "void", daily).days_solved == ("2026-05-05",)
    assert after(daily, "join", "void", daily).is_solved


def test_no_puzzle_repeats_until_all_are_seen(small, monkeypatch):
    rows = [
        Recipe(1, "_hot_", ""),
        Recipe(1, "+apt", ""),
        Recipe(1, "?apt", ""),
        Recipe(2, "*apt", ""),
    ]
    monkeypatch.setattr("wordhive.games.word_match.choosing.bundled_recipes", lambda: rows)
    games, random = [], Random(1)
    for _ in range(3):
        recipe = next_recipe([1], list(map(record_of, games)), "", random)
        games.append(Game(crafted(recipe, small)))
    assert len({game.puzzle.template for game in games}) == 3
    solved = [record_of(after(*game.puzzle.answers, puzzle=game.puzzle)) for game in games]
    left = next_recipe([1], [*solved[:2], record_of(games[2])], "", random)
    assert left.template == games[2].puzzle.template
    assert summary(solved, date.today()).figures["Solved"] == 3
    with pytest.raises(WordhiveError, match="solved every puzzle"):
        next_recipe([1], solved, "", random)


def test_share_codes(small):
    assert PUZZLE.code == "MATCH-1OI1-CL"
    assert shared_puzzle("try match-1hot1!", small, small) == crafted(Recipe(2, "_hot_", ""), small)
    own = shared_puzzle("MATCH-4APT", small, small)
    assert (own.answers, after(*own.answers, puzzle=own).score) == (["adapt", "apt", "rapt"], 0)
    for code, cause in (("hello", "not a Word Match code"), ("MATCH-4", "needs 1 to 8")):
        with pytest.raises(WordhiveError, match=cause):
            shared_puzzle(code, small, small)


@pytest.mark.parametrize("level", [1, 3, 5])
def test_endless_puzzles_mask_their_hints(large, level):
    puzzle = endless_puzzle(level, large, [], Random(level))
    assert puzzle.is_sound
    assert (puzzle.level, puzzle.dictionary) == (level, "Large")
    for answer, hint in zip(puzzle.answers, puzzle.hints, strict=True):
        assert not any(gives_away(word, answer) for word in hint.replace(MASK, "").split())


def test_endless_without_meanings_and_without_words():
    listed = dictionary_of("кот", "кит")
    puzzle = endless_puzzle(4, listed, [], Random(1))
    assert (puzzle.answers, puzzle.hints[0]) == (["кит", "кот"], "3 letters")
    with pytest.raises(WordhiveError, match="too few"):
        endless_puzzle(1, listed, [record_of(Game(puzzle))], Random(1))


def test_a_hint_without_a_meaning_never_fills_the_only_blank():
    words = dictionary_of("кит", "кот", "шкаф")
    assert (_hint("кит", 2, words), _hint("шкаф", 2, words)) == (
        "3 letters",
        "4 letters, starting with Ш",
    )
