from PySide6.QtWidgets import QApplication

from tests.helpers import game_kind
from wordhive.games.word_match.bundled_puzzles import Recipe


def play_code(user, code):
    user.open("word match")
    user.choose(user.button("Share").menu(), "Enter a code")
    user.type(f"{code}\n")
    return user.window.page


def tiles(row):
    return "".join(letter or "_" for letter, _ in row.tiles.tiles)


def test_a_whole_game(user):
    page = play_code(user, "MATCH-TH222UGH2")
    assert page.view.explanation.text() == "Find all four words. Each ? is one letter or none."
    places = [b.mapToGlobal(b.rect().topLeft()) for b in (page.entry, page.view.next_button)]
    user.type("though, Thought")
    user.click(page.view.check_button)
    assert page.toast.text() == "THOUGH is right!  +30  THOUGHT is right!  +30"
    user.type("tough\n")
    assert page.toast.text() == "TOUGH does not fit: its second letter should be H."
    user.click(page.view.rows[0].show_button)
    assert list(map(tiles, page.view.rows)) == ["tho__ugh", "though", "thought", "th__ugh"]
    user.type("thorough through\n")
    card = page.result_card
    assert (card.score.text(), card.aid.text(), page.score.text()) == (
        "110 points",
        "3 of 4 unaided",
        "Score 110",
    )
    assert places == [
        b.mapToGlobal(b.rect().topLeft()) for b in (page.entry, page.view.next_button)
    ]
    assert page.status.startswith("Level 3  ·  1 of ")
    user.click(page.view.rows[2], page.view.rows[2].rect().center())
    assert page.word_card.pane.toPlainText().startswith("thought")
    user.type("\n")
    assert (page.game.puzzle.level, page.game.found, card.isVisible()) == (1, (), False)


def test_other_real_words_cost_nothing_and_a_near_miss_stays(user):
    page = play_code(user, "MATCH-1HOT1")
    user.type("shots\n")
    assert page.toast.text() == "SHOTS is a real word, but not one of these. No harm done."
    user.type("zhotz\n")
    user.click(user.button("Add “zhotz” to my words"))
    user.type("zhotz\n")
    assert "real word" in page.toast.text()
    user.type("phota\n")
    assert (page.entry.text(), "very close" in page.toast.text()) == ("phota", True)
    user.press("Backspace")
    user.type("o\n")
    assert page.score.text() == "Score 40"


def test_giving_up_and_no_farming(user):
    page = play_code(user, "MATCH-1HOT1")
    user.click(page.view.give_up_button)
    assert page.view.rows[0].tiles.tiles == [(letter, "faint") for letter in "photo"]
    user.click(user.button("Study"))
    assert user.dialog().overview.words.topLevelItem(0).text(0) == "photo"
    user.dialog().close()
    user.activate(user.window)
    user.choose(user.button("Share").menu(), "Copy")
    user.choose(user.button("Share").menu(), "Enter a code")
    user.type(f"{QApplication.clipboard().text()}\n")
    user.type("photo\n")
    assert (page.game.is_solved, page.score.text()) == (True, "Score 0")


def test_the_board_grows_with_the_window(user):
    page = play_code(user, "MATCH-TH222UGH2")
    heights = []
    for size in (680, 520), (1366, 1108), (1920, 1050):
        user.window.resize(*size)
        user.wait()
        user.wait()
        heights.append(page.view.rows[0].tiles.height())
    assert heights[0] < 0.7 * heights[1] < 0.55 * heights[2]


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
    user.choose(page.levels.button.menu(), "Level 1")
    assert page.levels.ticks[1].isChecked()
    user.choose(page.levels.button.menu(), "Level 4")
    user.choose(page.levels.button.menu(), "Level 1")
    assert page.game.puzzle.level == 4
    user.click(user.button("Daily"))
    assert page.status.startswith("Daily puzzle, 8 March 2026")
    user.type(f"{' '.join(page.game.puzzle.answers)}\n")
    user.window.open_statistics()
    assert user.dialog().summaries["word match"].figures["Daily streak"] == 1


def test_endless_uses_the_chosen_dictionary(user, add_list):
    add_list("кот\nкит\n", game_kind("word match").dictionaries)
    page = user.open("word match")
    user.choose(page.levels.button.menu(), "Endless")
    assert page.view.rows[0].hint.text() == "3 letters"
    user.type("КОТ кит\n")
    assert page.game.is_solved
    user.click(page.view.next_button)
    assert "too few" in page.notice.message.text()


def test_giving_up_a_daily_is_asked_twice(user):
    page = user.open("word match")
    user.press("Ctrl+T")
    user.click(page.view.give_up_button)
    assert not page.game.is_over
    user.click(page.notice.action_button)
    assert page.game.gave_up


def test_a_dictionary_that_is_chosen_offers_its_first_puzzle(user):
    page = user.open("word match")
    user.choose(user.window.footer.dictionary.menu(), "Large")
    user.click(user.window.confirmation.action_button)
    assert page.game.puzzle.dictionary == "Large"
