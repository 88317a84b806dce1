"""The letters that fit one blank of a template."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from wordhive.solver.crossing import filled_in
from wordhive.ui.widgets.bars import BarChart, Datum
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column
from wordhive.ui.widgets.scrolling import scrolling
from wordhive.ui.widgets.tiles import TileButton
from wordhive.words.letters import upper
from wordhive.words.prose import ordinal

if TYPE_CHECKING:
    from wordhive.ui.solver.searching import Outcome

_MOST_LETTERS = 40


class CrossingCard(QFrame):
    picked = Signal(str)
    """The template with a letter filled in."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.caption = label(role="small", wrap=True)
        self.blanks = Flow(spacing=3)
        self.chart = BarChart(self._pick)
        self._outcome: Outcome | None = None
        self._blank = 0
        self._letters: list[str] = []
        parts = (label("Crossing letters", "heading"), self.blanks, self.caption)
        self.setLayout(column(*parts, scrolling(self.chart), margin=12, spacing=5))

    def show_outcome(self, outcome: "Outcome | None") -> None:
        self._outcome = outcome
        crossings = outcome.crossings if outcome else {}
        self.blanks.setVisible(bool(crossings))
        if outcome and crossings:
            count = len(outcome.search.conditions.template.symbols)
            if count != len(self.blanks.widgets):
                self.blanks.fill(*(TileButton(27, partial(self._choose, n)) for n in range(count)))
            self._choose(self._blank if self._blank in crossings else min(crossings))
        else:
            self.caption.setText("For a template of fixed length, this shows what fits each blank.")
            self.chart.show_data([])

    def _choose(self, blank: int) -> None:
        assert self._outcome
        self._blank, crossings = blank, self._outcome.crossings
        for place, symbol in enumerate(self._outcome.search.conditions.template.symbols):
            tile = self.blanks.widgets[place]
            assert isinstance(tile, TileButton)
            look = ("", "empty") if place in crossings else (symbol, "plain")
            tile.show_letter(
                *(("?", "honey") if place == blank else look), f"{ordinal(place)} letter"
            )
            tile.setEnabled(place in crossings)
        counts = crossings[blank]
        self._letters = list(counts)[:_MOST_LETTERS]
        self.chart.show_data(
            [Datum(upper(c), counts[c], f"{counts[c]:,}", True) for c in self._letters]
        )
        self.caption.setText(f"What the {ordinal(blank)} letter can be. Click one to fill it in.")

    def _pick(self, bar: int) -> None:
        assert self._outcome
        self.picked.emit(
            filled_in(self._outcome.search.conditions, self._blank, self._letters[bar])
        )
