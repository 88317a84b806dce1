"""This tab's part of the self-test."""

from wordhive.ui.tour import Tour, expect
from wordhive.ui.word_match.page import WordMatchPage


def play(tour: Tour, page: WordMatchPage) -> None:
    page.how_to.action_button.click()
    tour.context.code_wanted.emit("word match", "MATCH-TH222UGH2")
    tour.settle()
    tour.type(page.entry, "though, thought\r")
    expect("found", page.game and page.game.found, ("though", "thought"))
    page.view.rows[0].show_button.click()
    tour.type(page.entry, "throu")
    tour.photograph(page.window(), "word-match")
