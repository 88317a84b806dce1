"""Results as a table. Rows are made a page at a time, when they come into view."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from wordhive.solver import details
from wordhive.solver.alignment import spelled_positions
from wordhive.solver.results import Row
from wordhive.ui.solver.searching import Outcome
from wordhive.ui.widgets.controls import tooltip

WORD, SCORE, LEFTOVERS, ORIGIN, MEANING = range(5)
Place = QModelIndex | QPersistentModelIndex

LESS_LIKELY = "Less likely"

_DETAILS = {
    SCORE: details.score,
    LEFTOVERS: details.leftovers,
    ORIGIN: details.origin,
    MEANING: details.meaning,
}
_PAGE = 64
_MOST_ROWS_KEPT = 2048
_TOP = QModelIndex()
_TEXT_ROLES = (int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.AccessibleTextRole))


class ResultsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.outcome: Outcome | None = None
        self._count = 0
        self._rows: dict[int, Row] = {}

    def show_outcome(self, outcome: Outcome | None) -> bool:
        """More of the same search keeps the selection and the scroll. True if it is a new one."""
        count = len(outcome.search.results) if outcome else 0
        if outcome and self.outcome and outcome.search.conditions is self.outcome.search.conditions:
            self.outcome = outcome
            if count > self._count:
                self.beginInsertRows(_TOP, self._count, count - 1)
                self._count = count
                self.endInsertRows()
            return False
        self.beginResetModel()
        self.outcome, self._count, self._rows = outcome, count, {}
        self.endResetModel()
        return True

    def rowCount(self, parent: Place = _TOP) -> int:
        return self._count

    def columnCount(self, parent: Place = _TOP) -> int:
        return MEANING + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        scored = self.outcome and self.outcome.dictionary.index.scored
        return ("Word", "Score" if scored else "Common", "Left over", "From", "Meaning")[section]

    def data(self, index: Place, role: int = 0) -> Any:
        if role in _TEXT_ROLES:
            return self.text(index.row(), index.column())
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and self.is_unlikely(index.row()):
            return LESS_LIKELY
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self.text(index.row(), index.column()))
        return None

    def text(self, row: int, column: int) -> str:
        assert self.outcome
        if column == WORD:
            return self.row(row).text
        return _DETAILS[column](self.outcome.search, self.row(row))

    def is_unlikely(self, row: int) -> bool:
        likely = self.outcome and self.outcome.likely
        return likely is not None and row >= likely

    def runs(self, row: int) -> list[tuple[str, bool]]:
        """The word in pieces, each marked if the template spells it."""
        assert self.outcome
        fold, word = self.outcome.dictionary.fold, self.row(row).text
        spelled = spelled_positions(self.outcome.search.conditions.template, fold(word)) or []
        runs: list[tuple[str, bool]] = []
        position = 0
        for character in word:
            width = len(fold(character))
            marked = bool(width) and position in spelled
            position += width
            if runs and runs[-1][1] == marked:
                character = runs.pop()[0] + character
            runs.append((character, marked))
        # Scripts that join their letters, or run right to left, cannot be drawn in pieces.
        return runs if max(word) < "\u0530" else [(word, False)]

    def row(self, row: int) -> Row:
        if row not in self._rows:
            assert self.outcome
            if len(self._rows) > _MOST_ROWS_KEPT:
                self._rows.clear()
            start = row - row % _PAGE
            self._rows.update(
                enumerate(self.outcome.search.results.rows(start, start + _PAGE), start)
            )
        return self._rows[row]
