"""This tab's part of the self-test, with a question of Study."""

from wordhive.ui.study.dialog import StudyDialog
from wordhive.ui.today.page import STUDY, TodayPage
from wordhive.ui.tour import Tour, expect


def play(tour: Tour, page: TodayPage) -> None:
    tour.settle()
    expect("words to study", page.cards[STUDY].state.text(), "5 new")
    dialog = StudyDialog(tour.context, page)
    tour.settle()
    dialog.overview.start_button.click()
    while (asked := dialog.quiz.round) and asked.question:
        tour.type(dialog.quiz.entry, f"{asked.question.note.word}\r\r")
    dialog.close()
    tour.photograph(page.window(), "today")
    expect("a round studied", page.cards[STUDY].state.text(), "Nothing due")
