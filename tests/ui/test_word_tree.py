from PySide6.QtWidgets import QApplication

from wordhive.storage.settings import TREE_DICTIONARIES
from wordhive.ui.tabs import WORD_TREE

TINY = "a\nat\nact\ncat\ntar\nart\ncart\ncar\n"


def start_from(user, word):
    page = user.open(WORD_TREE)
    user.type(f"{word}\n", page.tools.start_field)
    return page


def children(item):
    return {c.text(0): (c.text(1), c.text(2)) for c in map(item.child, range(item.childCount()))}


def test_a_whole_game_by_keys_and_clicks(user):
    page = start_from(user, "Planet")
    user.type("plane\nplanx\n")
    assert page.feedback.text() == "PLANE has no X."
    for place in (0, 1, 2, 4):
        user.click(page.pyramid, page.pyramid.tile(1, place).center().toPoint())
    user.click(page.pyramid, page.pyramid.tile(2, 3).center().toPoint())
    user.type("n")
    user.click(page.enter_button)
    page = user.restart()
    assert page.pyramid.chain == ("planet", "plane", "plan")
    assert page.explorer.is_covered
    user.type("pan\nan\nn\n")
    assert page.feedback.text() == "A chain ends only on A, I or O."
    user.type("a\n")
    assert page.feedback.text() == "All the way down, in five steps!"
    assert not page.explorer.is_covered
    user.press("Ctrl+5")
    assert user.dialog().summaries["Word Tree"].figures["Unaided"] == 1


def test_dead_end_undo_hints_and_hard_mode(user, add_list):
    add_list(TINY, TREE_DICTIONARIES)
    page = start_from(user, "cart")
    user.type("car\n")
    assert page.feedback.text().startswith("There is no way down from CAR")
    user.press("Ctrl+Z")
    user.click(page.tools.hint_button)
    assert page.feedback.text() == "Drop the C."
    user.click(page.tools.hint_button)
    assert page.feedback.text() == "Try ART."
    user.click(page.tools.hard)
    user.type("art\n")
    assert page.feedback.text().startswith("Hard mode")
    user.type("tar\n")
    assert page.status == "2 steps to go"


def test_exploring(user, add_list, save_as):
    add_list(TINY, TREE_DICTIONARIES)
    explorer = start_from(user, "cart").explorer
    assert explorer.tree.topLevelItemCount() == 0
    user.click(explorer.uncover_button)
    root = explorer.tree.topLevelItem(0)
    assert (root.text(2), children(root)["car"], children(root)["cat"]) == (
        "4 ways",
        ("− t", "dead end"),
        ("− r", "1 way"),
    )
    assert root.child(0).childCount() == 0
    user.click(explorer.hide_dead_ends)
    assert "car" not in children(explorer.tree.topLevelItem(0))
    user.click(explorer.familiar_button)
    assert [item.text(0) for item in explorer.tree.chain] == ["cart", "art", "at", "a"]
    assert explorer.meaning.text().startswith("a — ")
    user.choose(explorer.export_button.menu(), "Copy")
    user.choose(explorer.export_button.menu(), "Save")
    text = (save_as / "cart.txt").read_text(encoding="utf-8")
    assert text.startswith("cart\n├── art\n")
    assert QApplication.clipboard().text() == text.strip()
    user.click(explorer.longest_button)
    assert user.dialog().list.item(0).text() == "cart  ·  4 letters"


def test_daily_random_and_a_list_with_no_end(user, add_list):
    page = user.open(WORD_TREE)
    assert page.status.startswith("Daily puzzle, 8 March 2026")
    user.choose(user.button("Random").menu().actions()[2].menu(), "8 letters")
    assert len(page.pyramid.chain[0]) == 8
    add_list("cat\nat\n", TREE_DICTIONARIES)
    user.context.dictionaries_changed.emit()
    user.wait()
    assert "Mine has no one-letter word" in page.feedback.text()


def test_a_refused_word_can_be_added_and_is_then_played(user):
    page = start_from(user, "cart")
    user.type("tca\n")
    user.click(page.add_word_button)
    assert page.pyramid.chain == ("cart", "tca")
