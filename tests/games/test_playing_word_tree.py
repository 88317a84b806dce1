import pytest

from tests.helpers import game_kind
from wordhive.games.word_tree.making import Difficulty

TINY = "a\nat\nact\ncat\ntar\nart\ncart\ncar\n"


@pytest.fixture
def tree(table, add_list):
    add_list(TINY, game_kind("word tree").dictionaries)
    return table("word tree").do("play_word", "cart")


@pytest.mark.parametrize(("help_taken", "unaided"), [("undo", 1), ("hint", 0), ("peek", 0)])
def test_a_hint_or_uncovering_the_tree_ends_unaided(tree, help_taken, unaided):
    figures = tree.enter("cat").do(help_taken).finish().summary.figures
    assert (figures["Solved"], figures["Unaided"]) == (1, unaided)


def test_exploring_counts_as_help_and_offers_the_way_back(tree):
    tree.enter("cat").do("explore", "act")
    assert (tree.game.helped, tree.controller.is_tree_covered) == (True, False)
    ((_, go_back),) = tree.offers
    go_back()
    assert (tree.settle().game.chain, tree.controller.is_tree_covered) == (("cart", "cat"), True)


def test_only_the_first_solution_can_be_unaided(tree):
    tree.do("hint").finish().do("play_word", "cart")
    assert tree.game.steps == ()
    assert tree.finish().summary.figures["Unaided"] == 0


def test_help_after_the_end_takes_nothing_away(tree):
    tree.finish().do("play_word", "cart").do("hint").finish()
    assert tree.summary.figures["Unaided"] == 1


def test_the_tree_is_covered_only_while_there_is_a_puzzle(tree):
    assert tree.controller.is_tree_covered
    assert tree.finish().controller.is_tree_covered  # It may be tried again.
    assert not tree.do("play_word", "car").controller.is_tree_covered


def test_an_unfinished_word_resumes(tree):
    assert tree.enter("cat").do("play_word", "act").do("play_word", "CART").game.steps == ("cat",)


def test_no_hint_at_a_dead_end_and_no_undo_at_the_start(tree):
    assert not tree.game.can_undo
    tree.enter("car").do("hint")
    assert (tree.game.can_undo, tree.controller.can_hint, tree.game.helped) == (True, False, False)


def test_each_step_has_its_own_hints(tree):
    tree.do("hint").do("hint").enter("act")
    assert tree.controller.referee.hint(tree.game) == ""
    assert tree.do("hint").do("undo").controller.referee.hint(tree.game) == "Try ART."


def test_hard_mode_is_remembered_and_changes_the_hint(tree, table):
    tree.do("set_hard", True)
    again = table("word tree").do("resume").enter("art")
    assert again.said[0].startswith("Hard mode")
    assert again.controller.right_answers()[0] in ("act", "tar")
    assert again.do("set_hard", False).enter("art").game.steps == ("art",)


def test_a_daily_is_played_on_large(tree, table, add_list):
    assert tree.do("play_word", "planet").controller.referee.graph.dictionary.title == "Mine"
    chain = tree.do("play_daily").finish().game.chain
    add_list("\n".join(chain), game_kind("word tree").dictionaries, "Enough")
    assert table("word tree").do("play_daily").controller.referee.graph.dictionary.title == "Large"


def test_the_daily_is_english_whatever_the_list(tree):
    assert tree.do("play_daily").finish().game.is_complete


def test_an_unsolved_daily_is_no_part_of_a_streak(tree):
    tree.do("play_daily").enter(tree.controller.right_answers()[0])
    assert tree.summary.figures["Daily streak"] == 0


def test_enter_after_the_end_asks_for_a_new_word(table):
    ended = table("word tree").do("play_random", 5, Difficulty.EASY).finish()
    game = ended.enter("").game
    assert (len(game.puzzle.key), game.steps) == (5, ())


def test_undo_takes_back_one_step(tree):
    assert tree.enter("cat", "at").do("undo").game.steps == ("cat",)
