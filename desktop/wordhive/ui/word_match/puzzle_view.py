"""The template, a row for each answer, and the controls below them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from wordhive.games.word_match.game import Game
from wordhive.games.word_match.puzzle import WILDCARDS
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, label, restyle
from wordhive.ui.widgets.layouts import column, empty_out, growing, padded, panel, row, turn
from wordhive.ui.widgets.messages import Feedback
from wordhive.ui.widgets.scrolling import snug
from wordhive.ui.widgets.tiles import TileRow
from wordhive.ui.word_match.answer_row import AnswerRow

_SPOKEN = {"_": "blank", "?": "question mark", "+": "plus", "*": "star"}


class PuzzleView(QWidget):
    letter_wanted = Signal(str)

    def __init__(self, entry: QLineEdit, add_word_button: QPushButton) -> None:
        super().__init__()
        self._entry = entry
        self.tiles = TileRow(54, centred=True)
        self.explanation = label(role="muted", wrap=True, centred=True)
        self.rows: list[AnswerRow] = []
        self.feedback = Feedback(centred=True)
        self.check_button = button("Check my answer", entry.returnPressed.emit, "primary")
        self.give_up_button = button("Give up")
        self.next_button = button("Next puzzle")

        self._rows = column(spacing=6)
        typing = row(growing(entry), self.check_button, spacing=10)
        buttons = row(None, self.give_up_button, self.next_button, None, spacing=10)
        self._controls = column(typing, buttons, spacing=14)
        remark = row(growing(self.feedback), add_word_button)
        parts = (self.tiles, self.explanation, snug(panel(self._rows)), self._controls, remark)
        self._parts = column(None, *parts, growing(None, share=2))
        self.setLayout(self._parts)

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

    def make_compact(self, is_compact: bool) -> None:
        turn(self._controls, across=is_compact)
        self._controls.setStretch(0, is_compact)
        inset = 0 if is_compact else 110
        padded(self._controls, left=inset, right=inset)
        self._parts.setSpacing(theme.gap(6 if is_compact else 13))
        self.tiles.set_side(36 if is_compact else 54)
        self.setMaximumWidth(theme.px(860))

    def _show_puzzle(self, game: Game) -> None:
        puzzle = game.puzzle
        tiles = [
            (symbol, "faint" if symbol in WILDCARDS else "honey") for symbol in puzzle.template
        ]
        self.tiles.show_tiles(tiles, " ".join(_SPOKEN.get(s, s) for s in puzzle.template))
        self.tiles.arrival.play()
        self.explanation.setText(puzzle.explanation)
        self.feedback.clear()
        empty_out(self._rows)
        longest = max(map(len, puzzle.answers))
        self.rows = [
            AnswerRow(answer, hint, partial(self.letter_wanted.emit, answer), longest)
            for answer, hint in zip(puzzle.answers, puzzle.hints, strict=True)
        ]
        for answer_row in self.rows:
            self._rows.addWidget(answer_row)
