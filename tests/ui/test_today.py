import csv

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from tests.helpers import game_kind
from wordhive.games.kinds import GAMES
from wordhive.games.study.cards import Cards
from wordhive.ui.tabs import TABS
from wordhive.words.job import UNWATCHED


def finish(user):
    controller = user.window.page.controller
    while answers := controller.right_answers():
        controller.submit(answers[0])
    user.wait()


def test_one_daily_leads_to_the_next_and_all_show_on_today(user):
    today = user.open("today")
    assert today.cards["bee"].state.text() == "Not begun"
    user.click(today.cards[GAMES[0].id].button)
    for kind in GAMES:
        page = user.window.page
        assert (page.controller.kind, page.game.day) == (kind, "2026-03-08")
        finish(user)
        assert page.result_card.aid.text().endswith("1-day streak")
        user.click(page.result_card.copy_button)
        shared = QApplication.clipboard().text()
        assert shared.startswith(f"Wordhive {kind.title}, 8 March 2026\n")
        user.click(page.result_card.next_button)
    assert (user.window.page, today.status) == (today, "4 of 4 dailies done")
    assert today.cards["bee"].state.text() == "Queen Bee  ·  1-day streak"


@pytest.mark.parametrize("game_id", [kind.id for kind in GAMES])
def test_a_dailys_code_opens_that_daily_on_its_own_list(user, add_list, game_id):
    add_list("año\nniño\nmontar\n", game_kind(game_id).dictionaries)
    page = user.open(game_id)
    user.press("Ctrl+T")
    finish(user)
    finished = page.game
    user.click(page.result_card.copy_button)
    user.click(user.button("Archive"))
    days = user.dialog().days
    assert (bool(days[7].state), days[6].state) == (True, "")
    user.click(days[2])
    assert page.game.day == "2026-03-03"
    user.activate(user.window)
    user.press("Ctrl+Shift+T")
    user.press("Ctrl+V")
    user.type("\n")
    assert (user.window.page, page.game) == (page, finished)


def test_what_is_no_code_is_said(user):
    today = user.open("today")
    user.type("hello\n")
    assert "no share code" in today.problem.text()
    user.type("MINI-2031-01-01\n", today.code)
    assert "no mini for 1 January 2031" in user.window.notice.message.text()


def test_words_are_starred_anywhere_studied_and_exported(user, data, save_as):
    solver = user.open("solver")
    user.type("obdurate")
    assert "model-written" in solver.word_card.pane.toPlainText()
    user.click(user.button("☆ Study"))
    assert user.button("★ Study")
    bee = user.window.go_to("bee")
    finish_one = bee.controller.right_answers
    user.wait()
    user.type(f"{(bee_word := finish_one()[0])}\n")
    bee.found.words.list.setCurrentRow(0)
    user.click(bee.found.words.star.button)
    crossword = user.window.go_to("crossword")
    user.wait()
    first = crossword.controller.pen.slot
    user.type(answer := crossword.game.crossword.answer(first).lower())
    crossword.controller.pen.enter(first)
    user.choose(crossword.tools.more.menu(), "☆ Study")
    due = [record.note.id for record in Cards(data).agenda(UNWATCHED).due]
    assert due == ["obdurate", bee_word, answer]

    user.press("Ctrl+Shift+S")
    study = user.dialog()
    user.click(study.overview.start_button)
    user.activate(study)
    user.type("obdurat\n")
    assert study.quiz.entry.text() == "obdurat"
    user.type("e\n")
    assert "obdurate" in study.quiz.more.text()
    user.type("\n")
    user.click(study.quiz.give_up_button)
    user.type("\n")
    while question := study.quiz.round.question:
        user.type(f"{question.note.id}\n\n")
    assert study.overview.feedback.text() == "Round done: 7 of 8 words unaided."
    user.click(study.overview.export_button)
    lines = (save_as / "Wordhive words.txt").read_text(encoding="utf-8").splitlines()
    notes = {back: front for front, back, _ in csv.reader(lines[4:], "excel-tab")}
    assert (lines[0], len(notes), "____" in notes["obdurate"]) == ("#separator:tab", 8, True)


@pytest.mark.parametrize("tab", TABS)
def test_at_the_smallest_size_no_tab_has_to_scroll(user, tab):
    page = user.open(tab)
    user.window.resize(1, 1)
    if tab == "word match":
        user.click(page.how_to.action_button)
    for is_finished in (False, True):
        if is_finished and TABS[tab].game:
            finish(user)
        for _ in range(3):
            user.wait()
        area = page.parent().parent().parent()
        assert isinstance(area, QScrollArea)
        assert (user.window.width(), user.window.height()) == (680, 520)
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)
    assert user.window.tab_bar.width() >= user.window.tab_bar.sizeHint().width()
