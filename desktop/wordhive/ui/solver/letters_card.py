"""Letters worth trying: the best hangman guesses, or those that fit one blank."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame

from wordhive.solver.crossing import filled_in
from wordhive.ui.solver.searching import Outcome
from wordhive.ui.theme import theme
from wordhive.ui.widgets.bars import BarChart, Datum
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.drawing import paint_tile, smooth_painter
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column
from wordhive.ui.widgets.scrolling import scrolling
from wordhive.ui.widgets.segments import Segments
from wordhive.words.letters import upper
from wordhive.words.prose import ordinal, percent

GUESS, CROSSING = "Best next guess", "Crossing letters"
_MOST_GUESSES = 6
_MOST_CROSSINGS = 40


class LettersCard(QFrame):
    missed = Signal(str)
    filled = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.views = Segments([GUESS, CROSSING], self._draw, GUESS)
        self.caption = label(role="small", wrap=True)
        self.blanks = Flow(spacing=3)
        self.chart = BarChart(self._pick)
        self._outcome: Outcome | None = None
        self._blank = 0
        self._letters: list[str] = []
        layout = column(
            self.views, self.blanks, self.caption, scrolling(self.chart), margin=12, spacing=5
        )
        self.setLayout(layout)
        self._draw()

    def show_outcome(self, outcome: Outcome | None) -> None:
        self._outcome = outcome
        self._draw()

    def _draw(self) -> None:
        outcome = self._outcome
        self._letters, data = [], []
        self.blanks.setVisible(
            self.views.chosen == CROSSING and bool(outcome and outcome.crossings)
        )
        if self.views.chosen == GUESS:
            guesses = (outcome.guesses or [])[:_MOST_GUESSES] if outcome else []
            self._letters = [guess.letter for guess in guesses]
            data = [
                Datum(upper(c), share, percent(share), c == guesses[0].letter)
                for c, share in guesses
            ]
            caption = "Safest first, looking ahead. Bars show words with the letter; click a miss."
            self.caption.setText(
                caption if data else "Advice for hangman appears when single words match."
            )
        elif outcome and outcome.crossings:
            if self._blank not in outcome.crossings:
                self._blank = min(outcome.crossings)
            counts = outcome.crossings[self._blank]
            self._letters = list(counts)[:_MOST_CROSSINGS]
            data = [Datum(upper(c), counts[c], f"{counts[c]:,}", True) for c in self._letters]
            self._draw_blanks(outcome)
            self.caption.setText(
                f"What the {ordinal(self._blank)} letter can be. Click one to fill it in."
            )
        else:
            self.caption.setText("For a template of fixed length, this shows what fits each blank.")
        self.chart.show_data(data)

    def _draw_blanks(self, outcome: Outcome) -> None:
        tiles = []
        for place, symbol in enumerate(outcome.search.conditions.template.symbols):
            is_blank = place in outcome.crossings
            tile = _Tile("" if is_blank else symbol, f"{ordinal(place)} letter")
            tile.setEnabled(is_blank)
            tile.setChecked(place == self._blank)
            tile.clicked.connect(partial(self._choose_blank, place))
            tiles.append(tile)
        self.blanks.fill(*tiles)

    def _choose_blank(self, place: int, *_: object) -> None:
        had_focus = self.blanks.widgets[place].hasFocus()
        self._blank = place
        self._draw()
        if had_focus:
            self.blanks.widgets[place].setFocus()

    def _pick(self, bar: int) -> None:
        assert self._outcome
        if self.views.chosen == GUESS:
            self.missed.emit(self._letters[bar])
        else:
            template = self._outcome.search.conditions.template
            self.filled.emit(filled_in(template, self._blank, self._letters[bar]))


class _Tile(QAbstractButton):
    def __init__(self, letter: str, name: str) -> None:
        super().__init__(text=letter, checkable=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(27), theme.px(27))

    def paintEvent(self, event: QPaintEvent) -> None:
        blank = "honey" if self.isChecked() else "soft" if self.hasFocus() else "empty"
        mark = "?" if self.isChecked() else "·" if self.hasFocus() else self.text()
        with smooth_painter(self) as painter:
            paint_tile(painter, QRectF(self.rect()), mark, blank if self.isEnabled() else "plain")
