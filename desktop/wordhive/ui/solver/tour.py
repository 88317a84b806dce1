"""This tab's part of the self-test."""

import sys

from wordhive.solver.query import Mode, Query
from wordhive.ui.solver.model import WORD
from wordhive.ui.solver.page import SolverPage
from wordhive.ui.tour import Tour, expect


def play(tour: Tour, page: SolverPage) -> None:
    tour.type(page.entry, "_hot_")
    expect("first match", page.word_card.word, "photo")
    expect("a meaning", "photo" in (text := page.word_card.pane.toPlainText()), True)
    expect("WordNet's meaning", "print or transparent slide" in text, True)
    page.entry.clear()
    tour.type(page.entry, "_a__a_")
    tour.type(page.form.fields["excluded"], "eiou")
    tour.photograph(page.window(), "solver")
    tour.type(page.form.fields["meaning"], "warm-blooded")
    expect("search by meaning", page.word_card.word, "mammal")
    page.show_query(Query(mode=Mode.WORDPLAY, equation="A;~A;A=(stressed)"))
    tour.settle()
    expect("wordplay", page.word_card.word, "stressed\tdesserts")
    page.show_query(Query(mode=Mode.WORDLE, guesses="speed:--y-y"))
    tour.settle()
    expect("advice for Wordle", page.advice_card.chart.data[0].name, "DRAIN")
    if getattr(sys, "frozen", False):  # An installer has the model and every vector.
        few_enough_to_learn = "rad_o" if tour.lacks_vectors else ""
        clue = "the thing you use to listen to the news"
        page.show_query(Query(few_enough_to_learn, meaning=clue))
        tour.settle()
        expect("advice on clues", page.results.advice.line.text(), "")
        results = page.results.table.results
        words = [results.text(row, WORD) for row in range(min(10, results.rowCount()))]
        expect("a described word", "radio" in words, True)
