import threading

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.ui.solver import searching
from wordhive.ui.solver.model import LEFTOVERS, ORIGIN, WORD


def shown(page, column=WORD, most=50):
    model = page.results.table.model()
    return [model.index(row, column).data() for row in range(min(most, model.rowCount()))]


def test_words_appear_as_you_type(user):
    page = user.open()
    assert page.results.examples.isVisible()
    user.type("_hot_")
    assert shown(page)[:2] == ["photo", "shots"]
    assert user.window.footer.status.text() == f"{len(shown(page))} words"
    assert page.form.reading.text() == "Five letters, with H second, O third, T fourth."
    assert "camera" in page.word_card.pane.toPlainText()
    user.press("Down")
    user.press("Down")
    assert page.word_card.word == "shots"
    user.type("s")
    assert page.entry.text() == "_hot_s"


def test_a_bad_query_shows_the_cause_and_no_words(user):
    page = user.open()
    user.type("_hot_%")
    assert "“%” at position 6" in page.form.reading.text()
    assert (shown(page), page.word_card.word, page.entry.property("wrong")) == ([], "", True)
    user.type("zzzz_z", page.entry)
    assert "No word in Large matches" in page.results.message.text()


def test_a_stale_result_never_shows(user, monkeypatch):
    page = user.open()
    release, finished, real = threading.Event(), threading.Event(), searching.run_search

    def slow_for_one(dictionary, query, finder, task):
        outcome = real(dictionary, query, finder, task)
        if query.template == "c":
            release.wait(10)
            task.deliver(outcome)
            finished.set()
        return outcome

    monkeypatch.setattr(searching, "run_search", slow_for_one)
    page.entry.setText("c")
    user.type("at")
    release.set()
    finished.wait(10)
    user.qtbot.wait(30)
    assert shown(page) == ["cat"]


def test_sort_copy_and_export_of_everything(user, save_as, large):
    page = user.open()
    user.type("*")
    user.choose(page.results.sort_button.menu(), "A–Z")
    assert shown(page, most=2) == ["a", "aah"]
    page.results.table.setFocus()
    user.press("Ctrl+A")
    user.press("Ctrl+C")
    copied = QApplication.clipboard().text().split("\n")
    assert len(copied) == sum(map(int.bit_count, large.listed.values()))
    user.press("End")
    assert page.word_card.word == copied[-1]
    page.entry.setFocus()
    user.press("Ctrl+S")
    assert (save_as / "words.txt").read_text(encoding="utf-8").split() == copied
    user.type("photo", page.entry)
    user.choose(page.results.export_button.menu(), "Save as CSV")
    assert (
        (save_as / "words.csv").read_text(encoding="utf-8-sig").split("\n")[1].startswith("photo,")
    )


def test_examples_history_and_memory(user):
    page = user.open()
    user.click(user.button("1221"))
    assert "noon" in shown(page)
    user.type("\n")
    user.type("?apt", page.entry)
    user.click(page.form.pattern.crossword)
    assert shown(page) == ["rapt"]
    user.press("Alt+Left")
    assert page.entry.text() == "1221"
    user.click(page.results.history.forward_button)
    page = user.restart()
    assert (page.entry.text(), shown(page)) == ("?apt", ["rapt"])
    user.choose(page.results.history.recent_button.menu(), "\u2009".join("1221"))
    assert "noon" in shown(page)


def test_filters_combine_and_clear(user):
    page = user.open()
    assert not page.form.current.filters.isVisible()
    user.click(page.form.filters_button)
    user.type("l*")
    user.type("worl_", page.form.fields["rack"])
    assert dict(zip(shown(page), shown(page, LEFTOVERS), strict=True))["low"] == "r_"
    assert page.form.filters_button.text() == "More filters (1)"
    user.click(user.button("Clear"))
    assert shown(page)[0] == "like"


def test_crossing_letters_are_clicked_in_and_keep_the_groups(user, add_list):
    add_list("cat\ncot\ncob\ncub\ncup\nbob\n", SOLVER_DICTIONARIES)
    page = user.open()
    user.type("c_ _")
    card = page.crossing_card
    assert not page.advice_card.isVisible()
    user.click(card.blanks.widgets[2])
    assert [bar.name + bar.figure for bar in card.chart.data] == ["B2", "T2", "P1"]
    user.click(card.chart.bars[1])
    assert (page.entry.text(), sorted(shown(page))) == ("c_ t", ["cat", "cot"])


def test_hyphens_are_no_blanks_but_one_click_makes_them_so(user):
    page = user.open()
    user.type("b-a-d")
    assert shown(page) == ["bad"]
    user.click(user.button("For blanks, use b_a_d"))
    assert (shown(page)[0], page.form.offer_button.isVisible()) == ("board", False)


def test_a_saved_notice_neither_moves_the_fields_nor_stays(user, save_as):
    page = user.open()
    user.type("_hot_")
    notice, place = user.window.confirmation, page.entry.mapToGlobal(page.entry.pos())
    user.press("Ctrl+S")
    assert (notice.isVisible(), notice.message.text()[:5]) == (True, "Saved")
    assert page.entry.mapToGlobal(page.entry.pos()) == place
    assert notice.timer.isActive()
    notice.timer.start(1)
    user.qtbot.waitUntil(notice.isHidden)


def test_hide_undo_and_open_in_word_tree(user):
    page = user.open()
    user.type("_hot_")
    user.click(page.word_card.hide_button)
    assert "photo" not in shown(page)
    user.click(user.window.confirmation.action_button)
    assert shown(page)[0] == "photo"
    user.click(page.word_card.tree_button)
    tree = user.window.pages["word tree"]
    assert tree.isVisible()
    assert tree.explorer.tree.topLevelItem(0).text(0) == "photo"


def test_hiding_a_word_keeps_your_place(user):
    page = user.open()
    user.type("s*")
    page.results.table.selectRow(301)
    following, scroll = page.word_card.word, page.results.table.verticalScrollBar().value()
    page.results.table.selectRow(300)
    user.click(page.word_card.hide_button)
    assert (page.word_card.word, page.results.table.verticalScrollBar().value()) == (
        following,
        scroll,
    )


def test_a_users_text_stays_text(user, add_list, data):
    listing = add_list("<b>x</b>;50;<i>y</i>\ncat;40\n", SOLVER_DICTIONARIES, "A & b")
    data.settings.set(SOLVER_DICTIONARIES, ["small", listing.id])
    page = user.open()
    user.type("_b_x__b_")
    assert (shown(page), shown(page, ORIGIN)) == (["<b>x</b>"], ["A & b"])
    assert page.word_card.pane.toPlainText().split("\n")[0] == "<b>x</b>"
    assert "<i>y</i>" in page.word_card.pane.toPlainText()
    assert "&lt;b&gt;" in page.results.table.model().index(0, WORD).data(
        Qt.ItemDataRole.ToolTipRole
    )
    assert user.window.footer.dictionary.text() == "Dictionary: Small + A && b"


def test_the_first_word_is_chosen_even_while_shift_is_down(user):
    page = user.open()
    user.type("_hot")
    user.qtbot.keyPress(
        user.window.windowHandle(), Qt.Key.Key_Underscore, Qt.KeyboardModifier.ShiftModifier
    )
    user.wait()
    chosen = page.results.table.selected_ranges()
    user.qtbot.keyRelease(user.window.windowHandle(), Qt.Key.Key_Underscore)
    assert (page.word_card.word, chosen) == ("photo", [range(1)])
