"""This tab's part of the self-test."""

from wordhive.ui.bee.hints_card import GRID
from wordhive.ui.bee.page import BeePage
from wordhive.ui.tour import Tour, expect


def play(tour: Tour, page: BeePage) -> None:
    page.prompt.ask()
    tour.type(page.prompt.field, "rtinavm\r")
    tour.type(page.entry, "rain\rtrain\rmantra\rnirvana\rtart\rairn\rvarmint\rmarti")
    expect("score", page.game and page.game.score, 34)
    page.hints.views.choose(GRID)
    tour.set_theme("dark")
    tour.photograph(page.window(), "spelling-bee")
    tour.set_theme("light")
