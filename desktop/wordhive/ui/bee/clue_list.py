"""A clue for each word that is still to be found."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from wordhive.games.bee.game import Game
from wordhive.games.bee.hints import clue_for, shape_of
from wordhive.ui.theme import theme
from wordhive.ui.widgets.keyboard import is_letter_key
from wordhive.words.dictionary import Dictionary

_WORD = Qt.ItemDataRole.UserRole
_MOST_CLUES = 300


class ClueList(QTreeWidget):
    def __init__(self, show_letter: Callable[[str], object]) -> None:
        super().__init__(columnCount=2)
        self.setRootIsDecorated(False)
        self.setHeaderHidden(True)
        self.setWordWrap(True)
        self.setAccessibleName("Clues")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(40)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.header().sectionResized.connect(lambda: self.scheduleDelayedItemsLayout())
        self.itemActivated.connect(lambda: show_letter(self.word))
        self._listed: object = None

    @property
    def word(self) -> str:
        item = self.currentItem()
        return str(item.data(0, _WORD)) if item else ""

    def show_game(self, game: Game, dictionary: Dictionary | None) -> None:
        """The chosen clue and the scroll stay where they are."""
        words, chosen = game.unfound[:_MOST_CLUES], self.word
        if (words, dictionary) != self._listed:
            place, scroll = self.currentIndex().row(), self.verticalScrollBar().value()
            self._listed = words, dictionary
            self.clear()
            for word in words:
                item = QTreeWidgetItem(self, ["", clue_for(game.puzzle, word, dictionary)])
                item.setData(0, _WORD, word)
            place = words.index(chosen) if chosen in words else min(max(place, 0), len(words) - 1)
            self.setCurrentIndex(self.model().index(place, 0))
            self.verticalScrollBar().setValue(scroll)
        for place, word in enumerate(words):
            if listed := self.topLevelItem(place):
                listed.setText(0, shape_of(game, word))
                listed.setFont(0, theme.font(theme.px(14), bold=True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_letter_key(event):
            event.ignore()  # Letters are for the next word, not for searching the list.
        else:
            super().keyPressEvent(event)
