"""The playing side of the tab: the entry, the honeycomb and their buttons."""

from PySide6.QtWidgets import QPushButton, QWidget

from wordhive.games.bee.board import Board
from wordhive.ui.bee.entry import WordEntry
from wordhive.ui.bee.honeycomb import Honeycomb
from wordhive.ui.widgets.controls import button
from wordhive.ui.widgets.effects import Toast
from wordhive.ui.widgets.layouts import column, growing, row, turn


class PlayArea(QWidget):
    def __init__(self, entry: WordEntry, add_word_button: QPushButton) -> None:
        super().__init__()
        self.toast = Toast()
        self.honeycomb = Honeycomb()
        self._entry = entry
        entry.letter_typed.connect(self.honeycomb.press_in)
        entry.shuffle_wanted.connect(self.honeycomb.shuffle)
        self.honeycomb.picked.connect(entry.insert)
        self.enter_button = button("Enter", entry.returnPressed.emit, "primary")
        self.delete_button = button("Delete", entry.backspace)
        shuffle = button("Shuffle", self.honeycomb.shuffle)
        # The honeycomb must not jump when the offer to add a word comes and goes.
        policy = add_word_button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        add_word_button.setSizePolicy(policy)
        self._buttons = row(None, self.delete_button, shuffle, self.enter_button, None, spacing=10)
        letters = column(self.toast, entry, growing(self.honeycomb), spacing=4)
        self._halves = column(growing(letters), self._buttons, spacing=6)
        self.setLayout(column(growing(self._halves), row(None, add_word_button, None), spacing=4))

    def make_compact(self, is_compact: bool) -> None:
        """The buttons go beside the honeycomb, which then has the height."""
        turn(self._halves, across=is_compact)
        turn(self._buttons, across=not is_compact)

    def show_board(self, board: Board, letters: str) -> None:
        self._entry.board = board
        self.toast.clear()
        self.honeycomb.show_letters(letters)
