"""A hangman phrase, with the candidates under each of its words."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from wordhive.solver.search import Search
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.layouts import column, empty_out, panel, row
from wordhive.ui.widgets.scrolling import squeezing
from wordhive.words.letters import upper
from wordhive.words.prose import counted

_MOST_SHOWN = 100


class WordColumns(QWidget):
    word_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.lists: list[QListWidget] = []
        self._columns = row(spacing=4, margin=6)
        self.setLayout(column(squeezing(panel(self._columns))))

    def show_words(self, phrase: Search, words: Sequence[Search]) -> None:
        empty_out(self._columns)
        self.lists = []
        if phrase.results:
            self._add("Whole phrase", phrase, "phrase")
        for word in words:
            self._add("\u2009".join(upper(word.conditions.query.template)), word, "word")

    def _add(self, title: str, found: Search, noun: str) -> None:
        count, words = len(found.results), QListWidget()
        words.setAccessibleName(title)
        words.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        words.setFont(theme.font(theme.px(16)))
        words.addItems(found.results[:_MOST_SHOWN])
        words.setMinimumWidth(theme.px(44 + 9 * min(found.conditions.lengths.start, 24)))
        words.currentTextChanged.connect(self.word_chosen)
        self.lists.append(words)
        note = label(counted(count, noun) if count else "None listed", "small")
        heading = label(title, "heading")
        for each in (heading, note):
            each.setIndent(theme.px(10))
        self._columns.addWidget(
            panel(column(heading, note, words, spacing=2)), words.minimumWidth()
        )
