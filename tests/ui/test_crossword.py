from itertools import count
from random import Random

import puz
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent
from PySide6.QtWidgets import QLabel

from tests.crossword.samples import grid, letters, sample
from wordhive.games.crossword.patterns import patterns
from wordhive.ui.theme import theme
from wordhive.words.crosswords.crossword import Crossword, Mark
from wordhive.words.crosswords.files import read_crossword, to_bytes
from wordhive.words.dictionary import Personal


def shown(page):
    return letters(page.game.crossword)


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "a.puz").write_bytes(to_bytes(sample(_1_Across="<b>Feline</b> pet"), path))
    return path


@pytest.fixture
def page(user, path):
    user.open()
    user.window.open_crossword(path)
    user.wait()
    return user.window.page


@pytest.fixture
def make(user):
    def make(draft):
        page = user.open("crossword")
        page.controller.make(draft)
        user.wait()
        return page

    return make


def test_it_opens_on_todays_mini_which_can_be_solved(user):
    page = user.open("crossword")
    crossword = page.game.crossword
    assert (page.status, page.words.isVisible()) == ("Daily puzzle, 8 March 2026", False)
    user.type("".join(square.answer.lower() for square in crossword.squares))
    assert page.feedback.text().startswith("Solved in 0:0")
    assert not page.tools.clock.ticker.isActive()
    assert user.restart().game.is_solved


def test_keys_clicks_and_what_a_screen_reader_is_told(user, page):
    user.type("c")
    assert page.grid.accessibleDescription().startswith(
        "1 Across: <b>Feline</b> pet. 3 letters: C, blank, blank. Letter 2 of 3: blank."
    )
    assert page.clue_bar.clue.textFormat() == Qt.TextFormat.PlainText
    for keys, name in (
        ("Space", "2 Down"),
        ("Tab", "3 Down"),
        ("Shift+Tab", "2 Down"),
        ("Right", "1 Across"),
    ):
        user.press(keys)
        assert page.clue_bar.name.text() == name
    for name in ("5 Across", "3 Down"):
        user.click(page.grid, page.grid.box_of(8).center())
        assert page.clue_bar.name.text() == name
    corner = page.grid.box_of(8).bottomRight()
    assert page.grid.grab().toImage().pixelColor(corner.x() - 2, corner.y() - 2) == QColor(
        theme.colours.honey
    )
    down = page.clues.lists["down"]
    user.click(down.viewport(), down.visualRect(down.model().index(0)).center())
    user.type("*")
    user.type("ab\n")
    user.press("Ctrl+P")
    user.type("w")
    assert (shown(page), page.game.crossword.squares[6].marks) == ("C../AB../W..", Mark.PENCILLED)
    user.press("Ctrl+Z")
    user.press("Esc")
    assert (shown(page), page.grid.hasFocus()) == ("C../AB../...", False)


def test_a_dropped_file_resumes_and_is_listed(user, page, path):
    user.type("cat")
    user.press("Ctrl+T")
    user.window.go_to("solver")
    (dropped := QMimeData()).setUrls([QUrl.fromLocalFile(str(path))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *buttons))
    user.wait()
    assert shown(user.window.page) == "CAT/.../..."
    user.press("Ctrl+T")
    user.click(user.button("My puzzles"))
    line = (dialog := user.dialog()).table.topLevelItem(0)
    assert [line.text(column) for column in range(3)] == ["Sample", "3×3", "Solving, 33% filled"]
    user.click(dialog.remove_button)
    dialog.close()
    page = user.restart()
    user.click(user.button("My puzzles"))
    assert (page.game.day, user.dialog().table.topLevelItemCount()) == ("2026-03-08", 0)


def test_a_bad_file_keeps_the_game_and_a_locked_one_cannot_be_checked(user, page, path):
    file = puz.read(path)
    path.write_bytes(b"?!")
    page.open_file(path)
    user.wait()
    user.type("c")
    assert ("Cannot open a.puz" in page.notice.message.text(), shown(page)) == (True, "C../.../...")
    file.lock_solution(4321)
    file.save(path)
    page.open_file(path)
    user.wait()
    assert ("solution is locked" in page.notice.message.text(), page.tools.check.isEnabled()) == (
        True,
        False,
    )


def test_the_clock_stops_out_of_sight_and_can_be_hidden(user, page):
    clock = page.tools.clock
    assert not clock.ticker.isActive()
    user.type("c")
    page.controller.seconds = 64
    clock.ticker.timeout.emit()
    assert clock.text() == "1:05"
    user.window.go_to("solver")
    assert (clock.ticker.isActive(), page.game.seconds) == (False, 65)
    user.click(user.window.go_to("crossword").tools.clock)
    assert user.restart().tools.clock.text() == "Timer"


def test_a_sketch_gets_suggestions_and_enter_never_writes_a_stale_one(user):
    page = user.open("crossword")
    user.choose(page.tools.new.menu(), "Sketch")
    user.type("n_a_o")
    user.click(page.grid, page.grid.box_of(1).center())
    user.press("F2")
    user.type("Chip with cheese\n")
    user.press("Ctrl+I")
    assert page.words.heading.text().startswith("1 Across")
    user.press("Ctrl+Z")
    user.press("Ctrl+Y")
    user.click(page.grid, page.grid.box_of(5).center())
    user.type("hone\n")
    assert page.game.crossword.squares[0].across == "Chip with cheese"
    assert shown(page).startswith("N.A.O/HONE")
    assert page.game.crossword.squares[9].letters


def test_making_from_a_pattern_to_files(user, save_as, qtbot, monkeypatch):
    seeds = count()
    monkeypatch.setattr("wordhive.games.crossword.filling.Random", lambda: Random(next(seeds)))
    page = user.open("crossword")
    user.choose(page.tools.new.menu(), "Make my own")
    user.click((dialog := user.dialog()).usual.buttons["9×9"])
    user.click(dialog.thumbnails.widgets[1])
    user.activate(user.window)
    user.type("b")
    assert page.words.current.lower().startswith("b")
    typed = shown(page)
    user.press("Ctrl+Return")
    qtbot.waitUntil(lambda: page.game.is_full)
    assert "Improving" in page.feedback.text()
    user.click(user.button("Stop"))
    assert (page.feedback.text().count("mean score"), shown(page).strip("#")[0]) == (1, "B")
    user.press("Ctrl+Z")
    assert shown(page) == typed
    user.press("Ctrl+Y")
    before = shown(page)
    user.click(user.button("Another"))
    qtbot.waitUntil(lambda: shown(page) != before)
    user.press("Tab")
    page.filling.stop()
    user.wait()
    word = page.game.crossword.word(page.controller.pen.slot)
    user.press("Ctrl+R")
    qtbot.waitUntil(lambda: page.game.crossword.word(page.controller.pen.slot) != word)
    page.filling.stop()
    user.wait()
    assert (page.game.is_full, user.context.data.personal.words(Personal.HIDDEN)) == (
        True,
        [word.lower()],
    )
    idea = page.clue_bar.ideas.menu().actions()[0]
    clue = idea.text().replace("&&", "&")
    idea.trigger()
    user.press("Ctrl+S")
    user.choose(page.tools.findChildren(type(page.tools.more.menu()))[-1], "ipuz")
    saved = read_crossword(save_as / "New grid.ipuz").crossword
    assert (saved.as_draft(), saved.clue(page.controller.pen.slot)) == (page.game.crossword, clue)


def test_typing_stops_a_fill_and_is_kept(user, make, qtbot):
    page = make(patterns()[15][-1])
    user.press("Ctrl+Return")
    qtbot.waitUntil(lambda: page.game.is_full)
    user.type("7")
    assert (page.filling.is_running, shown(page).strip("#")[0]) == (False, "7")


def test_a_selection_is_filled_alone(user, make, qtbot):
    page = make(Crossword.blank(4, 4))
    for keys in ("Shift+Right", "Shift+Down"):
        user.press(keys)
    user.click(user.button("Fill selection"))
    qtbot.waitUntil(lambda: page.game.is_begun)
    assert [at for at, square in enumerate(page.game.crossword.squares) if square.letters] == [
        0,
        1,
        4,
        5,
    ]


def test_no_fill_points_at_the_slot_and_so_does_stopping(user, make, qtbot):
    page = make(grid("..../QX../..../...."))
    assert [warning.text() for warning in page.faults.widgets] == ["⚠ No word for 5 Across"]
    user.press("Ctrl+Return")
    qtbot.waitUntil(lambda: not page.filling.is_running)
    assert (page.feedback.text(), page.grid.flagged) == (
        "No unused word fits 5 Across, QX__.",
        (4, 5, 6, 7),
    )
    page.controller.make(Crossword.blank(8, 8))
    user.wait()
    user.press("Ctrl+Return")
    qtbot.wait(300)
    user.click(user.button("Stop"))
    assert page.feedback.text().startswith("Stopped. The trouble is mostly at")


def test_the_score_floor_narrows_the_words_and_is_remembered(user, make):
    page = make(Crossword.blank(4, 1))
    everything = len(page.words.model.words.entries)
    user.pick(page.advising.floor_box, "55 and up")
    assert 0 < (fewer := len(page.words.model.words.entries)) < everything
    assert len(user.restart().words.model.words.entries) == fewer


def test_no_label_reads_markup(page):
    assert {each.textFormat() for each in page.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_revealing_everything_asks_first_and_is_no_solve(user):
    page = user.open("crossword")
    user.choose(page.tools.check.menu(), "Reveal puzzle")
    assert not page.game.is_begun
    user.click(page.notice.action_button)
    assert (page.game.is_solved, page.feedback.text()[:8]) == (True, "Finished")


def test_a_clue_for_another_word_is_warned_of_and_a_reject_is_undone_whole(user):
    page = user.open("crossword")
    page.controller.make(grid("CAT/.../..."))
    user.wait()
    page.controller.pen.enter(page.game.crossword.layout.slots[0])
    user.press("F2")
    user.type("Pet\n")
    user.press("Ctrl+R")
    user.click(user.window.confirmation.action_button)
    assert (shown(page)[:3], user.context.data.personal.words(Personal.HIDDEN)) == ("CAT", [])
    user.type("b")
    assert [w.text() for w in page.faults.widgets] == ["⚠ 1 Across’s clue was for another word"]
    user.press("F2")
    user.type("\n")
    assert page.game.with_stale_clues == []
