"""The board: the template, a row for each answer, and the controls at its foot."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from wordhive.games.word_match.game import Game
from wordhive.games.word_match.puzzle import WILDCARDS
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, label, restyle
from wordhive.ui.widgets.effects import Toast
from wordhive.ui.widgets.layouts import column, empty_out, growing, panel, row
from wordhive.ui.widgets.scrolling import scrolling
from wordhive.ui.widgets.tiles import TileRow
from wordhive.ui.word_match.answer_row import AnswerRow

_SPOKEN = {"_": "blank", "?": "question mark", "+": "plus", "*": "star"}
_SMALLEST_TILE, _LARGEST_TILE = 18, 90


class PuzzleView(QWidget):
    letter_wanted = Signal(str)
    answer_chosen = Signal(str)

    def __init__(self, entry: QLineEdit, add_word_button: QPushButton) -> None:
        super().__init__()
        self._entry = entry
        self.tiles = TileRow(54, centred=True)
        self.explanation = label(role="muted", wrap=True, centred=True)
        self.rows: list[AnswerRow] = []
        self.toast = Toast()
        self.check_button = button("Check", entry.returnPressed.emit, "primary", "Check my answer")
        self.give_up_button = button("Give up")
        self.next_button = button("Next puzzle")
        self.next_button.setMinimumWidth(theme.px(116))  # It turns bold, and must not move.
        self._rows = column(spacing=6)
        board = column(None, self.tiles, self.explanation, self._rows, None, spacing=10)
        self._board = scrolling(panel(board))
        remark = row(growing(self.toast), add_word_button)
        controls = row(growing(entry), self.check_button, self.give_up_button, self.next_button)
        self.setLayout(column(growing(self._board), remark, controls, spacing=2))

    def show_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            self._show_puzzle(game)
        for answer_row in self.rows:
            answer_row.show_game(game)
        self.give_up_button.setEnabled(not game.is_over)
        self.check_button.setEnabled(not game.is_over)
        restyle(self.next_button, "role", "primary" if game.is_over else "")
        invitation = "Press Enter for the next puzzle" if game.is_over else "One word, or several"
        self._entry.setPlaceholderText(invitation)
        self._fit()

    def mark_chosen(self, answer: str) -> None:
        for answer_row in self.rows:
            restyle(answer_row, "chosen", answer_row.answer == answer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Tiles are as large as the rows' height and half of their width allow."""
        longest = max((len(each.tiles.tiles) for each in self.rows), default=1)
        count = len(self.rows)
        by_height = (self._board.height() / theme.scale - 60 - 20 * count) / (count + 1.5)
        by_width = 0.46 * self.width() / theme.scale / (1.1 * max(longest, 6))
        side = round(max(_SMALLEST_TILE, min(by_height, by_width, _LARGEST_TILE)))
        self.tiles.set_side(round(max(30, min(1.5 * by_height, 1.6 * side + 14))))
        for answer_row in self.rows:
            answer_row.fit(side, longest, max(13, min(24, 8 + side / 5)))

    def _show_puzzle(self, game: Game) -> None:
        puzzle = game.puzzle
        tiles = [(s, "faint" if s in WILDCARDS else "honey") for s in puzzle.template]
        self.tiles.show_tiles(tiles, " ".join(_SPOKEN.get(s, s) for s in puzzle.template))
        self.tiles.arrival.play()
        self.explanation.setText(puzzle.explanation)
        self.toast.clear()
        empty_out(self._rows)
        self.rows = [
            AnswerRow(answer, hint, partial(self.letter_wanted.emit, answer))
            for answer, hint in zip(puzzle.answers, puzzle.hints, strict=True)
        ]
        for answer_row in self.rows:
            answer_row.chosen.connect(self.answer_chosen)
            self._rows.addWidget(answer_row)
