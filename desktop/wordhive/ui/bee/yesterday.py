"""Yesterday's answers."""

from datetime import date

from PySide6.QtWidgets import QWidget

from wordhive.games.bee.game import Game
from wordhive.games.daily import long_date
from wordhive.ui.bee.word_list import BeeWords
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.layouts import card, column, growing
from wordhive.ui.widgets.tiles import TileRow
from wordhive.words.letters import upper
from wordhive.words.prose import counted


class YesterdayDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget, game: Game) -> None:
        super().__init__(parent, "Yesterday’s answers", 640, 560)
        board = game.puzzle
        tiles = TileRow(36)
        styles = [(c, "honey" if c == board.center else "plain") for c in board.letters]
        tiles.show_tiles(styles, " ".join(map(upper, board.letters)))
        self.words = BeeWords(context, "Yesterday’s answers")
        self.words.show_words(game, board.words, mark_found=True)
        title = label(long_date(date.fromisoformat(board.day)), "title")
        tally = f"You found {len(game.found)} of {counted(len(board.words), 'word')}."
        note = label(
            f"{tally} ★ marks a pangram. Click a word for its meaning.", "muted", wrap=True
        )
        self.present(column(title, tiles, note, growing(card(self.words)), spacing=10))
        self.close_button.setFocus()
