"""What to guess next, in hangman or Wordle."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from wordhive.solver.query import Mode
from wordhive.ui.widgets.bars import BarChart, Datum
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.layouts import column
from wordhive.ui.widgets.scrolling import scrolling
from wordhive.words.letters import upper
from wordhive.words.prose import percent

if TYPE_CHECKING:
    from wordhive.ui.solver.searching import Outcome

_MOST_GUESSES = 6


class AdviceCard(QFrame):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.caption = label(role="small", wrap=True)
        self.chart = BarChart(lambda bar: self.picked.emit(self._choices[bar]))
        self._choices: list[str] = []
        heading = label("Best next guess", "heading")
        self.setLayout(column(heading, self.caption, scrolling(self.chart), margin=12, spacing=5))

    def show_outcome(self, outcome: "Outcome | None") -> None:
        self._choices, data, caption = [], [], "Advice appears while some word still fits."
        if outcome and outcome.search.conditions.query.mode is Mode.WORDLE and outcome.tries:
            self._choices = [each.word for each in outcome.tries]
            data = [
                Datum(
                    upper(outcome.dictionary.fold(word)),
                    left + 1,
                    f"{left:,.{int(left < 100)}f}" + " ✓" * wins,
                    wins,
                )
                for word, left, wins in outcome.tries
            ]
            caption = "Words left after it, on average. One with a ✓ could be the answer."
        elif outcome and (guesses := outcome.guesses[:_MOST_GUESSES]):
            self._choices = [guess.letter for guess in guesses]
            best = self._choices[0]
            data = [Datum(upper(c), share, percent(share), c == best) for c, share in guesses]
            caption = "Safest first, with the chance of a hit. Common words count for more."
        elif outcome and outcome.search.results:
            caption = "There is nothing left to guess."
        self.caption.setText(caption)
        self.chart.show_data(data)
