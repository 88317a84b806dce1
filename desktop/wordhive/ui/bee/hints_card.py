"""Hints, each hidden until it is asked for."""

from functools import partial
from html import escape
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from wordhive.games.bee.controller import BeeController
from wordhive.games.bee.game import REVEAL, Game
from wordhive.games.bee.hints import totals, words_left
from wordhive.ui.bee.clue_list import ClueList
from wordhive.ui.bee.word_list import BeeWords
from wordhive.ui.context import Context
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, label
from wordhive.ui.widgets.dialog import reading_pane
from wordhive.ui.widgets.layouts import column, growing, row
from wordhive.ui.widgets.segments import Segments
from wordhive.words.letters import upper

TOTALS, GRID, PAIRS, CLUES, ANSWERS = VIEWS = ("Totals", "Grid", "Two letters", "Clues", "Answers")
_WARNING = "Showing the answers ends this puzzle: your score stays as it is now."


class HintsCard(QFrame):
    view_changed = Signal()

    def __init__(self, context: Context, controller: BeeController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._controller = controller
        self._game: Game | None = None
        self.views = Segments(VIEWS, self._view_chosen)
        self.pane = reading_pane("Hints")
        self.answers = BeeWords(context, "All answers")
        self.clues = ClueList(controller.show_letter)
        self.letter_button = button("One more letter", self.next_hint)
        self.reveal_button = button("Show all answers", partial(controller.play, REVEAL), "primary")
        self.clues.currentItemChanged.connect(self._offer_letter)
        title = label("Hints", "heading")
        heading = row(title, growing(self.views), spacing=4)
        title.setMinimumHeight(theme.px(26))
        heading.setAlignment(title, Qt.AlignmentFlag.AlignTop)
        buttons = row(self.letter_button, self.reveal_button, None)
        # The card grows upwards, so its tabs are at its foot, where they stay still.
        parts = map(growing, (self.pane, self.answers, self.clues))
        self.setLayout(column(*parts, buttons, heading, spacing=4, margin=12))
        theme.changed.connect(self._draw)
        self._draw()

    def show_game(self, game: Game, is_new: bool) -> None:
        self._game = game
        if is_new:
            self.views.mark(ANSWERS if game.revealed else "")
        self._draw()

    def next_hint(self) -> None:
        """The clues; and then a letter of the chosen one."""
        if self.views.chosen == CLUES:
            self._controller.show_letter(self.clues.word)
        else:
            self.views.choose(CLUES)

    def _view_chosen(self) -> None:
        if self.views.chosen not in ("", ANSWERS):
            self._controller.note_hint(self.views.chosen.lower())
        self._draw()

    def _offer_letter(self) -> None:
        self.letter_button.setEnabled(bool(self._game and self._game.can_show(self.clues.word)))

    def _draw(self) -> None:
        game, view = self._game, self.views.chosen if self._game else ""
        is_open = bool(game and view == ANSWERS and (game.revealed or not game.unfound))
        has_clues = bool(game and view == CLUES and game.unfound)
        self.pane.setVisible(bool(view) and not (is_open or has_clues))
        self.answers.setVisible(is_open)
        self.clues.setVisible(has_clues)
        self.letter_button.setVisible(has_clues)
        self.reveal_button.setVisible(view == ANSWERS and not is_open)
        self.is_tall = is_open or has_clues or view in (GRID, PAIRS)
        self.pane.setMaximumHeight(theme.px(9999 if self.is_tall else 48))
        policy = QSizePolicy.Policy.Expanding if self.is_tall else QSizePolicy.Policy.Maximum
        self.setSizePolicy(QSizePolicy.Policy.Preferred, policy)
        self.view_changed.emit()
        if game and is_open:
            self.answers.show_words(game, game.puzzle.words, mark_found=True)
        elif game and has_clues:
            self.clues.show_game(game, self.answers.dictionary)
            self._offer_letter()
        elif game and view:
            scroll = self.pane.verticalScrollBar().value()
            self.pane.setHtml(_markup(game, view))
            self.pane.verticalScrollBar().setValue(scroll)


def _markup(game: Game, view: str) -> str:
    if view == GRID:
        return _grid(words_left(game).grid)
    if view == PAIRS:
        return _pairs(words_left(game).pairs)
    return _WARNING if view == ANSWERS else escape(totals(game))


def _count(left: int | None) -> str:
    colours = theme.colours
    if left is None:
        return f'<span style="color: {colours.muted}">·</span>'
    return str(left) if left else f'<span style="color: {colours.good}">✓</span>'


def _grid(grid: dict[tuple[str, int], int]) -> str:
    letters, lengths = (sorted(set(side)) for side in zip(*grid, strict=True))
    table = [["", *(f"<b>{length}</b>" for length in lengths), "<b>Σ</b>"]]
    for letter in letters:
        counts = [grid.get((letter, length)) for length in lengths]
        total = sum(filter(None, counts))
        table.append([f"<b>{escape(upper(letter))}</b>", *map(_count, [*counts, total])])
    sums = [sum(grid.get((letter, length), 0) for letter in letters) for length in lengths]
    table.append(["<b>Σ</b>", *map(_count, [*sums, sum(sums)])])
    cell = f'<td align="center" width="{100 // len(table[0])}%">'
    rows = "".join(f"<tr>{''.join(f'{cell}{text}</td>' for text in line)}</tr>" for line in table)
    return f'<table width="100%" cellpadding="2" cellspacing="0">{rows}</table>'


def _pairs(pairs: dict[str, int]) -> str:
    lines = (
        " &nbsp;&nbsp; ".join(
            f"<b>{escape(upper(pair))}</b>&nbsp;{_count(pairs[pair])}" for pair in group
        )
        for _, group in groupby(pairs, key=lambda pair: pair[0])
    )
    return "".join(f'<p style="margin: 5px 0">{line}</p>' for line in lines)
