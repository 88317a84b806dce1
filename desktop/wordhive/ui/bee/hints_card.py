"""Hints, each hidden until it is asked for."""

from html import escape
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from wordhive.games.bee.game import Game
from wordhive.games.bee.hints import clue_for, totals, words_left
from wordhive.ui.bee.word_list import BeeWords
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button, label
from wordhive.ui.widgets.dialog import reading_pane
from wordhive.ui.widgets.layouts import column, growing, row
from wordhive.ui.widgets.segments import Segments
from wordhive.words.letters import upper

TOTALS, GRID, PAIRS, CLUES, ANSWERS = VIEWS = ("Totals", "Grid", "Two letters", "Clues", "Answers")
_WARNING = "Showing the answers ends this puzzle: your score stays as it is now."


class HintsCard(QFrame):
    view_changed = Signal()

    def __init__(self, reveal: Action) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._game: Game | None = None
        self._clued = ""
        self.views = Segments(VIEWS, self._draw)
        self.pane = reading_pane("Hints")
        self.answers = BeeWords("All answers")
        self.next_button = button("Another clue", self.next_clue)
        self.reveal_button = button("Show all answers", reveal, "primary")
        title = label("Hints", "heading")
        heading = row(title, growing(self.views), spacing=4)
        title.setMinimumHeight(theme.px(26))
        heading.setAlignment(title, Qt.AlignmentFlag.AlignTop)
        buttons = row(self.next_button, self.reveal_button, None)
        layout = column(
            heading, growing(self.pane), growing(self.answers), buttons, spacing=4, margin=12
        )
        self.setLayout(layout)
        theme.changed.connect(self._draw)
        self._draw()

    def show_game(self, game: Game, is_new: bool) -> None:
        self._game = game
        self.views.choose((ANSWERS if game.revealed else "") if is_new else self.views.chosen)

    def next_clue(self) -> None:
        if self._game and self.views.chosen == CLUES and (unfound := self._game.unfound):
            self._clued = unfound[(unfound.index(self._clued) + 1) % len(unfound)]
        self.views.choose(CLUES)

    def _draw(self) -> None:
        game, view = self._game, self.views.chosen if self._game else ""
        is_open = bool(game and view == ANSWERS and (game.revealed or not game.unfound))
        self.pane.setVisible(bool(view) and not is_open)
        self.answers.setVisible(is_open)
        self.reveal_button.setVisible(view == ANSWERS and not is_open)
        self.next_button.setVisible(bool(game and view == CLUES and len(game.unfound) > 1))
        is_tall = is_open or view in (GRID, PAIRS)
        self.pane.setMaximumHeight(theme.px(9999 if is_tall else 92 if view == CLUES else 48))
        policy = QSizePolicy.Policy.Expanding if is_tall else QSizePolicy.Policy.Maximum
        self.setSizePolicy(QSizePolicy.Policy.Preferred, policy)
        self.is_tall = is_tall
        self.view_changed.emit()
        if game and is_open:
            self.answers.show_words(game, game.puzzle.words, mark_found=True)
        elif game and view:
            scroll = self.pane.verticalScrollBar().value()
            self.pane.setHtml(self._markup(game, view))
            self.pane.verticalScrollBar().setValue(scroll)

    def _markup(self, game: Game, view: str) -> str:
        if view == CLUES and (unfound := game.unfound):
            self._clued = self._clued if self._clued in unfound else unfound[0]
            shape, meaning = map(escape, clue_for(game, self._clued, self.answers.dictionary))
            return f'<p style="font-size: {theme.px(18)}px"><b>{shape}</b></p><p>{meaning}</p>'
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
