"""This tab's part of the self-test."""

from wordhive.ui.tour import Tour, expect
from wordhive.ui.word_tree.page import WordTreePage


def play(tour: Tour, page: WordTreePage) -> None:
    page.tools.start_field.clear()
    tour.type(page.tools.start_field, "planet\r")
    tour.type(page.entry, "plane\rplan\rpa")
    expect("chain", page.game and page.game.chain, ("planet", "plane", "plan"))
    expect("a score", page.score_card.score.text(), "20 points")
    tour.photograph(page.window(), "word-tree")
