from PySide6.QtGui import QAction

from wordhive.ui.dialogs.statistics import StatisticsDialog
from wordhive.ui.settings.dictionaries import DictionariesPage
from wordhive.ui.tour import expect


def play(tour, page):
    tour.type(page.entry, "the\r")
    statistics = StatisticsDialog(tour.context, page)
    tour.settle()
    expect("statistics", statistics.summaries["echo"].figures, {"Said": 1})
    statistics.close()
    expect("dictionary", DictionariesPage(tour.context).boxes["echo"].currentText(), "Small")
    actions = [a for a in page.window().findChildren(QAction) if not a.shortcut().isEmpty()]
    keys = {action.shortcut().toString(): action.text() for action in actions}
    expect("a shortcut of its own", (keys["Ctrl+6"], len(keys)), ("Echo", len(actions)))
