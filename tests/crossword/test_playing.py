from datetime import date
from random import Random

import pytest

from tests.crossword.samples import grid, letters, sample, slot_of
from tests.games.conftest import Table
from wordhive.games.crossword.clueing import fair_articles
from wordhive.games.crossword.game import Action, Game, move
from wordhive.games.crossword.making import SIZES, daily_puzzle, new_puzzle
from wordhive.games.crossword.pen import SKIP_FILLED, SYMMETRY, Scope
from wordhive.games.crossword.puzzle import Purpose, Puzzle
from wordhive.games.rules import Move
from wordhive.storage.user_data import UserData
from wordhive.words.crosswords.crossword import Mark
from wordhive.words.crosswords.layout import Direction
from wordhive.words.job import UNWATCHED

ARROWS = {
    "<": (Direction.ACROSS, -1),
    ">": (Direction.ACROSS, 1),
    "^": (Direction.DOWN, -1),
    "v": (Direction.DOWN, 1),
}


class Sitting(Table):
    def keys(self, text):
        pen = self.controller.pen
        named = {" ": pen.turn, "\t": pen.next_clue, "\b": pen.backspace, ".": pen.toggle_block}
        for key in text:
            if key in ARROWS:
                pen.arrow(*ARROWS[key])
            else:
                named[key]() if key in named else pen.write(key.strip("_"))
        return letters(self.game.crossword), pen.cursor.square, pen.cursor.direction[0]


@pytest.fixture
def sit(data):
    def sit(crossword, purpose=Purpose.SOLVE):
        return Sitting("crossword", data).do("start", lambda _: Puzzle.to_edit(crossword, purpose))

    return sit


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("CAT", ("CAT/.../...", 3, "a")),
        (" CAW", ("C../A../W..", 1, "d")),
        ("v", (".../.../...", 0, "d")),
        ("vv>>", (".../.../...", 4, "a")),
        (">A<<CT", ("CAT/.../...", 3, "a")),
        (">>T", ("..T/.../...", 0, "a")),
        ("CAT\b", ("CA./.../...", 2, "a")),
        ("CA\b\b\b", (".../.../...", 0, "a")),
        ("CAT\t\t", ("CAT/.../...", 3, "d")),
        ("CAT\t\t\t\t\t", ("CAT/.../...", 3, "a")),
        ("CAT^^ XY", ("XYT/.../...", 2, "a")),
        (".", (".../.../...", 0, "a")),
    ],
)
def test_the_keys(sit, puzzle, keys, expected):
    assert sit(puzzle).keys(keys) == expected


def test_filled_squares_need_not_be_skipped(sit, puzzle, data):
    data.settings.set(SKIP_FILLED, False)
    assert sit(puzzle).keys(">A<<CAT")[0] == "CAT/.../..."


def test_arrows_jump_blocks_and_turn_where_they_must(sit):
    assert sit(sample("CAT/A#E/WED")).keys("vv>") == (".../.#./...", 5, "d")


def test_check_reveal_and_undo(sit, puzzle):
    sitting = sit(puzzle)
    controller = sitting.controller
    assert controller.check(Scope.WORD) == "There is nothing to check yet."
    controller.pen.is_pencil = True
    sitting.keys("CO")
    assert controller.check(Scope.WORD) == "1 wrong letter."
    assert [square.marks for square in sitting.game.crossword.squares[:2]] == [
        0,
        Mark.PENCILLED | Mark.WRONG,
    ]
    controller.reveal(Scope.WORD)
    assert sitting.keys("X<\b")[0] == "CAT/.../..."
    for action, expected in (Action.UNDO, "CO."), (Action.REDO, "CAT"):
        assert letters(sitting.do("play", move(action)).game.crossword)[:3] == expected


def test_a_solved_puzzle_stays_solved_with_its_time(sit, data):
    sitting = sit(sample("[CAT]É/GO"))
    sitting.controller.seconds = 42
    assert sitting.keys("CEGOX\b")[0] == "CE/GO"
    assert (sitting.game.is_solved, sitting.game.seconds) == (True, 42)
    assert sitting.summary.chart["Unaided"] == 1
    assert (letters(sitting.do("clear").game.crossword), sitting.game.seconds) == ("../..", 0)
    assert sitting.summary.chart["Unaided"] == 1


def test_a_revealed_mini_earns_no_streak(data):
    sitting = Sitting("crossword", data).do("play_daily").do("reveal", Scope.PUZZLE, True)
    assert (sitting.summary.chart["With reveals"], sitting.summary.figures["Daily streak"]) == (
        1,
        0,
    )


def test_a_sketch_is_typed_as_one_reads(sit):
    sitting = sit(grid(".../.../..."), Purpose.SKETCH)
    assert sitting.keys("N_A.R.\b_X")[0] == "N.A/#R./X.."
    sitting.do("play", move(Action.RESIZE, [2, 2]))
    assert sitting.keys("") == ("N./#R", 0, "a")


@pytest.mark.parametrize(
    ("symmetry", "expected"),
    [("rotational", "#../.../..#"), ("mirror", "#.#/.../..."), ("none", "#../.../...")],
)
def test_symmetry(sit, data, symmetry, expected):
    data.settings.set(SYMMETRY, symmetry)
    sitting = sit(grid(".../.../..."), Purpose.MAKE)
    assert sitting.keys(".")[0] == expected
    assert sitting.keys("<.")[0] == ".../.../..."
    assert sitting.keys("<.<A")[0] == "A../.../..."


def test_clues_stay_with_their_slots_as_numbers_change(sit):
    sitting = sit(grid("..../..../...."), Purpose.MAKE)
    sitting.controller.pen.set_clue(slot_of(sitting.game.crossword, "3 Down"), " A\nclue ")
    sitting.keys(".")
    assert sitting.game.crossword.clue(slot_of(sitting.game.crossword, "2 Down")) == "A clue"


def test_every_move_is_saved_and_two_windows_merge(sit, puzzle, data):
    first = sit(puzzle)
    first.keys("CAT")
    with UserData(pytest.fail) as other:
        second = Sitting("crossword", other).do("resume")
        assert second.game == first.game
        second.keys("A")
    assert first.keys("\tW")[0] == "CAT/A../W.."


def test_a_move_does_not_replay_those_before_it(sit, puzzle, monkeypatch):
    sitting, played, after = sit(puzzle), [], Game.after
    sitting.keys("X\b" * 30)
    monkeypatch.setattr(Game, "after", lambda *both: played.append(1) or after(*both))
    sitting.keys("C")
    assert len(played) < 6


@pytest.mark.parametrize("value", ["", "{", "[]", "[99]", '{"99":"A"}', "[0,0]", "null", '"x"'])
def test_a_senseless_move_changes_nothing(puzzle, value):
    game = Game.start(Puzzle.to_edit(puzzle, Purpose.SKETCH))
    senseless = set(Action) - {
        Action.PUT_AWAY,
        *([Action.BLOCK, Action.CIRCLE] * (value == "[0,0]")),
    }
    assert all(game.after(Move(action, value)) == game for action in senseless)


@pytest.mark.parametrize("side", SIZES)
def test_new_puzzles_have_fair_clues_and_no_hidden_word(side):
    first = new_puzzle(5, [], Random(1), UNWATCHED).crossword
    hidden = [first.answer(slot).lower() for slot in first.layout.slots]
    crossword = new_puzzle(side, hidden, Random(1), UNWATCHED).crossword
    assert (crossword.width, crossword.has_solution) == (side, True)
    for slot in crossword.layout.slots:
        key = crossword.answer(slot).lower()
        assert key not in hidden
        assert any(crossword.clue(slot) in article.clues for article in fair_articles(key))


def test_a_days_mini_is_the_same_for_everyone():
    assert daily_puzzle(date(2026, 3, 8)) == daily_puzzle(date(2026, 3, 8))
    assert daily_puzzle(date(2026, 3, 8)).crossword != daily_puzzle(date(2026, 3, 9)).crossword
