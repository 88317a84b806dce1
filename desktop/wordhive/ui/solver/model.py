"""Results as a table. Rows are made a page at a time, when they come into view."""

import re
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from wordhive.solver import details
from wordhive.solver.query import Sort
from wordhive.solver.results import Row
from wordhive.solver.search import Search
from wordhive.ui.solver.searching import Outcome
from wordhive.ui.widgets.controls import tooltip
from wordhive.words.prose import counted

WORD, SCORE, LEFTOVERS, ORIGIN, MEANING = range(5)
Runs = list[tuple[str, int]]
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
        self._headings: dict[int, str] = {}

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
        self._headings = _headings_by_length(outcome.search) if outcome else {}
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
        words = "Words" if self.outcome and self.outcome.search.solution else "Word"
        return (words, "Score" if scored else "Common", "Left over", "From", "Meaning")[section]

    def data(self, index: Place, role: int = 0) -> Any:
        if role in _TEXT_ROLES:
            return self.text(index.row(), index.column())
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and self.is_unlikely(index.row()):
            return LESS_LIKELY
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self.text(index.row(), index.column()).replace("\t", ", "))
        return None

    def text(self, row: int, column: int) -> str:
        assert self.outcome
        if column == WORD:
            return self.row(row).text
        return _DETAILS[column](self.outcome.search, self.row(row))

    def is_rescored(self, row: int) -> bool:
        assert self.outcome
        return self.row(row).entries[0] in self.outcome.dictionary.scores.own

    def is_unlikely(self, row: int) -> bool:
        likely = self.outcome and self.outcome.likely
        return likely is not None and row >= likely

    def runs(self, row: int) -> Runs:
        """The row in pieces, each with its mark: see `details.marks`."""
        assert self.outcome
        search, fold = self.outcome.search, self.outcome.dictionary.fold
        text = self.row(row).text
        conditions = search.conditions
        # Scripts that join their letters, or run right to left, cannot be drawn in pieces.
        if max(text) >= "\u0530" or not (conditions.equation or conditions.template.spelled):
            return [(part, 0) for part in re.split("(\t)", text)]
        marks = [mark for word in details.marks(search, self.row(row)) for mark in word]
        runs: Runs = []
        position = 0
        for character in text:
            width = len(fold(character))
            mark = marks[position] if width and position < len(marks) else 0
            position += width
            if runs and runs[-1][1] == mark and "\t" not in (character, runs[-1][0]):
                character = runs.pop()[0] + character
            runs.append((character, mark))
        return runs

    def heading_at(self, row: int) -> str:
        """Of the group of rows that starts there, if one does."""
        assert self.outcome
        if row and row == self.outcome.likely:
            return LESS_LIKELY
        return self._headings.get(row, "")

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


def _headings_by_length(search: Search) -> dict[int, str]:
    sort, headings, row = search.conditions.query.sort, {}, 0
    if sort in (Sort.LENGTH, Sort.LONGEST):
        for length in sorted(search.found, reverse=sort is Sort.LONGEST):
            count = search.found[length].bit_count()
            headings[row] = f"{counted(length, 'letter')} · {count:,}"
            row += count
    return headings
