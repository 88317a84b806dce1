"""The template, and a row for each answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.games.word_match.game import Game
from wordhive.games.word_match.puzzle import WILDCARDS
from wordhive.ui.widgets.basics import column, empty_out, label
from wordhive.ui.widgets.tiles import TileRow
from wordhive.ui.word_match.answer_row import AnswerRow

_SPOKEN = {"_": "blank", "?": "question mark", "+": "plus", "*": "star"}


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles = TileRow(54, centred=True)
        self.explanation = label(role="muted", wrap=True, centred=True)
        self.setLayout(column(self.tiles, self.explanation, spacing=10))

    def show_game(self, game: Game) -> None:
        template = game.puzzle.template
        tiles = [(symbol, "faint" if symbol in WILDCARDS else "honey") for symbol in template]
        self.tiles.show_tiles(tiles, " ".join(_SPOKEN.get(symbol, symbol) for symbol in template))
        self.tiles.arrival.play()
        self.explanation.setText(game.puzzle.explanation)


class Answers(QWidget):
    def __init__(self, show_letter: Callable[[str], object]) -> None:
        super().__init__()
        self.rows: list[AnswerRow] = []
        self._show_letter = show_letter
        self._layout = column(spacing=6)
        self.setLayout(self._layout)

    def show_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            empty_out(self._layout)
            pairs = zip(game.puzzle.answers, game.puzzle.hints, strict=True)
            self.rows = [AnswerRow(a, hint, partial(self._show_letter, a)) for a, hint in pairs]
            for answer_row in self.rows:
                self._layout.addWidget(answer_row)
        for answer_row in self.rows:
            answer_row.show_game(game)
