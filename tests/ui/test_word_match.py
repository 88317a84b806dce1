from PySide6.QtWidgets import QApplication

from tests.helpers import game_kind
from wordhive.games.word_match.bundled_puzzles import Recipe


def play_code(user, code):
    page = user.open("word match")
    user.choose(user.button("Share").menu(), "Enter a code")
    user.type(f"{code}\n")
    return page


def tiles(row):
    return "".join(letter or "_" for letter, _ in row.tiles.tiles)


def test_a_whole_game(user):
    page = play_code(user, "MATCH-TH222UGH2")
    assert page.view.explanation.text() == "Find all four words. Each ? is one letter or none."
    user.type("though, Thought though tough")
    user.click(page.view.check_button)
    assert page.feedback.text().split("\n") == [
        "THOUGH is right!  +30",
        "THOUGHT is right!  +30",
        "You have already found THOUGH.",
        "TOUGH does not fit: its second letter should be H.",
    ]
    user.click(page.view.rows[0].show_button)
    assert list(map(tiles, page.view.rows)) == ["tho__ugh", "though", "thought", ""]
    user.type("thorough through\n")
    assert (page.feedback.text(), page.score.text()) == ("Solved, for 110 points!", "Score 110")
    assert page.status.startswith("Level 3  ·  1 of ")
    user.type("\n")
    assert (page.game.puzzle.level, page.game.found) == (1, ())


def test_a_real_word_outside_small_costs_nothing(user):
    page = play_code(user, "MATCH-1HOT1")
    user.type("shots zhotz\n")
    assert "SHOTS is a real word, but not in Small" in page.feedback.text()
    assert "ZHOTZ fits, but is not a word" in page.feedback.text()
    user.click(page.add_word_button)
    user.type("zhotz\n")
    assert "real word" in page.feedback.text()
    user.type("photo\n")
    assert page.score.text() == "Score 40"


def test_giving_up_review_and_no_farming(user):
    page = play_code(user, "MATCH-1HOT1")
    user.click(page.view.give_up_button)
    assert (tiles(page.view.rows[0]), page.view.rows[0].mark.text()) == ("photo", "✗")
    user.click(user.button("Review"))
    assert user.dialog().pane.toPlainText().split("\n")[1:3] == ["photo", page.game.puzzle.hints[0]]
    user.dialog().close()
    user.activate(user.window)
    user.choose(user.button("Share").menu(), "Copy")
    user.choose(user.button("Share").menu(), "Enter a code")
    user.type(f"{QApplication.clipboard().text()}\n")
    user.type("photo\n")
    assert (page.game.is_solved, page.score.text()) == (True, "Score 0")


def test_progress_survives_a_restart_and_a_new_puzzle_file(user, monkeypatch):
    page = play_code(user, "MATCH-TH222UGH2")
    user.click(page.how_to.action_button)
    user.type("though\n")
    for module in ("choosing", "statistics"):
        monkeypatch.setattr(
            f"wordhive.games.word_match.{module}.bundled_recipes", lambda: [Recipe(1, "+apt", "")]
        )
    page = user.restart()
    assert (page.game.found, page.score.text()) == (("though",), "Score 30")
    assert not page.how_to.isVisible()
    user.press("Ctrl+0")
    assert user.dialog().summaries["word match"].figures["Score"] == 30


def test_levels_and_the_daily_puzzle(user):
    page = user.open("word match")
    user.click(page.levels.boxes[1])
    assert page.levels.boxes[1].isChecked()
    user.click(page.levels.boxes[4])
    user.click(page.levels.boxes[1])
    assert page.game.puzzle.level == 4
    user.click(user.button("Daily"))
    assert page.status.startswith("Daily puzzle, 8 March 2026")
    user.type(f"{' '.join(page.game.puzzle.answers)}\n")
    user.window.open_statistics()
    assert user.dialog().summaries["word match"].figures["Daily streak"] == 1


def test_endless_uses_the_chosen_dictionary(user, add_list):
    add_list("кот\nкит\n", game_kind("word match").dictionaries)
    page = user.open("word match")
    user.click(page.levels.endless)
    assert page.view.rows[0].hint.text() == "3 letters, starting with К"
    user.type("КОТ кит\n")
    assert page.game.is_solved
    user.click(page.view.next_button)
    assert "too few" in page.notice.message.text()
