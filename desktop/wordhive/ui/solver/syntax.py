"""The template syntax, by example."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from wordhive.solver.query import Query
from wordhive.ui.widgets.controls import button, label
from wordhive.ui.widgets.layouts import column, panel
from wordhive.ui.widgets.scrolling import scrolling

EXAMPLES = {
    "_hot_": (Query("_hot_"), "_ or . is one unknown letter"),
    "th???ugh?": (Query("th???ugh?"), "? is one letter or none"),
    "+apt": (Query("+apt"), "+ is one or more letters"),
    "*q*z*": (Query("*q*z*"), "* is any number of letters, or none"),
    "_a__a_  eiou": (Query("_a__a_", "eiou"), "No blank may be an excluded letter"),
    "_e_  ^gnt": (Query("_e_", "^gnt"), "After ^ come the only letters a blank may be"),
    "[b-f]@##": (
        Query("[b-f]@##"),
        "[abc] is one of these, [!abc] any other; @ is a vowel, # is not",
    ),
    "1221": (Query("1221"), "The same digit is the same letter"),
    "snake": (
        Query("_______", meaning="snake"),
        "Stuck? Type the crossword’s clue too",
    ),
    "dormitory": (Query(anagram="dormitory", words=2), "Anagrams and racks are under More filters"),
}


def syntax_help(try_out: Callable[[Query], object]) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(6)
    grid.setColumnStretch(1, 1)
    for place, (title, (query, lesson)) in enumerate(EXAMPLES.items()):
        example = button(title, partial(try_out, query), "example")
        example.setAccessibleDescription(lesson)
        grid.addWidget(example, place, 0)
        grid.addWidget(label(lesson, "muted", wrap=True), place, 1)
    heading = label("Type the letters you know, or click an example", "heading", wrap=True)
    return scrolling(panel(column(heading, grid, None, spacing=10, margin=10)))
