"""The view of the results."""

from PySide6.QtCore import QItemSelectionModel, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QTableView,
)

from wordhive.ui.solver.model import LEFTOVERS, MEANING, ORIGIN, SCORE, WORD, Place, ResultsModel
from wordhive.ui.solver.painting import LEFT, paint_cell, paint_heading
from wordhive.ui.solver.searching import Outcome
from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import fill, smooth_painter
from wordhive.ui.widgets.keyboard import is_letter_key


class ResultsTable(QTableView):
    word_chosen = Signal(str)
    copy_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName("Results")
        self.setTabKeyNavigation(False)
        self.results = ResultsModel(self)
        self.setModel(self.results)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setStretchLastSection(True)
        header.setSectionsClickable(False)
        header.setAccessibleName("Columns")
        # A header that knows the selection tests every row of it on each paint.
        for each in (header, self.verticalHeader()):
            each.setSelectionModel(QItemSelectionModel(self.results, self))
        self.selectionModel().currentRowChanged.connect(self._announce_word)
        theme.changed.connect(self._size_cells)

    def show_outcome(self, outcome: Outcome | None) -> None:
        before = self.results.outcome
        row, scroll = self.currentIndex().row(), self.verticalScrollBar().value()
        if not self.results.show_outcome(outcome):
            return
        self._size_cells()
        if not (outcome and (count := self.results.rowCount())):
            self.word_chosen.emit("")
            return
        # Hiding a word runs the same search again, and the user should keep their place.
        is_again = before and before.search.conditions.query == outcome.search.conditions.query
        self.updateGeometries()
        self.verticalScrollBar().setValue(scroll if is_again else 0)
        self._choose_row(min(max(row, 0), count - 1) if is_again else 0)

    def selected_ranges(self) -> list[range]:
        """Ranges, since listing half a million selected rows takes seconds."""
        selection = self.selectionModel().selection()
        ranges = (selection.at(number) for number in range(selection.count()))
        return sorted((range(r.top(), r.bottom() + 1) for r in ranges), key=lambda r: r.start)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: self.results.rowCount() - 1}
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_wanted.emit()
        elif event.key() in ends and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._choose_row(ends[Qt.Key(event.key())])
        elif is_letter_key(event):
            event.ignore()  # Qt would search every row for it; the page types it instead.
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """All in one call. Qt's own would enter Python several times a cell, and each time wait
        for a busy worker to let go of the interpreter."""
        height, width = self.verticalHeader().defaultSectionSize(), self.viewport().width()
        first, selected = max(0, self.rowAt(0)), self.selected_ranges()
        rows = range(first, self.results.rowCount())[: self.viewport().height() // height + 2]
        shown = [column for column in range(MEANING + 1) if not self.isColumnHidden(column)]
        columns = {c: (self.columnViewportPosition(c), self.columnWidth(c)) for c in shown}
        start = self.rowViewportPosition(first)
        with smooth_painter(self.viewport()) as painter:
            for row in rows:
                top = start + (row - first) * height
                if any(row in some for some in selected):
                    fill(painter, theme.colours.soft)
                    painter.drawRoundedRect(QRectF(0, top + 1, width, height - 2), 7, 7)
                for column, (left, span) in columns.items():
                    paint_cell(painter, QRectF(left, top, span, height), self.results, row, column)
                if heading := self.results.heading_at(row):
                    paint_heading(painter, heading, top, width)

    def keyboardSearch(self, search: str) -> None:
        """Does nothing: it would read every row."""

    def _choose_row(self, row: int) -> None:
        """Not `selectRow`, which extends the selection while Shift is down for typing a _."""
        flag = QItemSelectionModel.SelectionFlag
        place = self.results.index(row, WORD)
        self.selectionModel().setCurrentIndex(place, flag.ClearAndSelect | flag.Rows)

    def _announce_word(self, current: Place) -> None:
        self.word_chosen.emit(self.results.text(current.row(), WORD) if current.isValid() else "")

    def _size_cells(self) -> None:
        self.verticalHeader().setDefaultSectionSize(theme.px(34))
        if outcome := self.results.outcome:
            dictionary, conditions = outcome.dictionary, outcome.search.conditions
            longest = max(outcome.search.found, default=conditions.lengths.start + 2)
            self.setColumnWidth(WORD, theme.px(40 + 9.5 * min(max(longest, 9), 19)))
            if conditions.equation:
                self.setColumnWidth(WORD, theme.px(60 + 125 * len(conditions.equation.terms)))
            for place, width in ((SCORE, 96), (LEFTOVERS, 100), (ORIGIN, 140)):
                self.setColumnWidth(place, theme.px(width))
            self.setColumnHidden(SCORE, not (dictionary.is_ranked or dictionary.scores.own))
            self.setColumnHidden(LEFTOVERS, conditions.rack is None)
            self.setColumnHidden(ORIGIN, len(dictionary.titles) == 1)
