"""One view of progress in every game."""

from PySide6.QtWidgets import QWidget

from wordhive.games.controller import summary_of
from wordhive.games.kinds import GAMES, GameKind
from wordhive.games.rules import Summary
from wordhive.ui.context import Context
from wordhive.ui.widgets.bars import BarChart, Datum
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.layouts import card, column, row


class StatisticsDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "Statistics", 1040, 560)
        self._cards = row(spacing=12)
        self.summaries: dict[str, Summary] = {}
        context.tasks.run(
            self,
            lambda job: {game: summary_of(game, context.data, job) for game in GAMES},
            self._show,
        )
        self.finished.connect(lambda: context.tasks.cancel(self))
        self.present(self._cards)

    def _show(self, summaries: dict[GameKind, Summary]) -> None:
        self.summaries = {game.id: summary for game, summary in summaries.items()}
        for game, (figures, chart_title, counts) in summaries.items():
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
                label(game.title, "title"),
                column(*lines, spacing=5),
                heading,
                chart,
                None,
                spacing=12,
            )
            self._cards.addWidget(body, 1)
