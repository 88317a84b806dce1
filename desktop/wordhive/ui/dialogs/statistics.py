"""One view of progress in all three games."""

from PySide6.QtWidgets import QWidget

from wordhive.games import daily
from wordhive.games.bee import game as bee
from wordhive.games.bee import statistics as bee_statistics
from wordhive.games.rules import Summary
from wordhive.games.word_match import game as word_match
from wordhive.games.word_match import statistics as word_match_statistics
from wordhive.games.word_tree import game as word_tree
from wordhive.storage.progress import Progress
from wordhive.storage.store import Store
from wordhive.ui.context import Context
from wordhive.ui.widgets.bars import BarChart, Datum
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.layouts import card, column, row


class StatisticsDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "Statistics", 880, 560)
        self._cards = row(spacing=12)
        self.summaries: dict[str, Summary] = {}
        context.tasks.run(self, lambda _: _summaries(context.data.store), self._show)
        self.finished.connect(lambda: context.tasks.cancel(self))
        self.present(self._cards)

    def _show(self, summaries: dict[str, Summary]) -> None:
        self.summaries = summaries
        for title, (figures, chart_title, counts) in summaries.items():
            lines = [
                row(label(name, "muted"), None, label(f"{n:,}", "heading"))
                for name, n in figures.items()
            ]
            chart = BarChart()
            chart.show_data([Datum(name, n, f"{n:,}", n > 0) for name, n in counts.items()])
            heading = label(
                chart_title if any(counts.values()) else "Play a puzzle to fill this in", "small"
            )
            body = card(
                label(title, "title"), column(*lines, spacing=5), heading, chart, None, spacing=12
            )
            self._cards.addWidget(body, 1)


def _summaries(store: Store) -> dict[str, Summary]:
    today = daily.today()
    return {
        "Word Match": word_match_statistics.summary(
            Progress(store, word_match.RULES).history(), today
        ),
        "Spelling Bee": bee_statistics.summary(Progress(store, bee.RULES).history(), today),
        "Word Tree": word_tree.summary(Progress(store, word_tree.RULES).history(), today),
    }
