"""The view of the results."""

import math

from PySide6.QtCore import QItemSelectionModel, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from wordhive.ui.solver.model import LEFTOVERS, MEANING, ORIGIN, SCORE, WORD, Place, ResultsModel
from wordhive.ui.solver.searching import Outcome
from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import fill
from wordhive.ui.widgets.keyboard import is_letter_key

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_PADDING = 10


class ResultsTable(QTableView):
    word_chosen = Signal(str)
    copy_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName("Results")
        self.setTabKeyNavigation(False)
        self.results = ResultsModel(self)
        self.setModel(self.results)
        self.setItemDelegate(_Cells(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setDefaultAlignment(_LEFT)
        header.setStretchLastSection(True)
        header.setSectionsClickable(False)
        header.setAccessibleName("Columns")
        # A header that knows the selection tests every row of it on each paint.
        for each in (header, self.verticalHeader()):
            each.setSelectionModel(QItemSelectionModel(self.results, self))
        self.selectionModel().currentRowChanged.connect(self._announce_word)
        theme.changed.connect(self._size_cells)

    def show_outcome(self, outcome: Outcome | None) -> None:
        if self.results.show_outcome(outcome):
            self._size_cells()
            self.scrollToTop()
            if self.results.rowCount():
                self.selectRow(0)
            else:
                self.word_chosen.emit("")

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
            self.selectRow(ends[Qt.Key(event.key())])
        elif is_letter_key(event):
            event.ignore()  # Qt would search every row for it; the page types it instead.
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Does nothing: it would read every row."""

    def _announce_word(self, current: Place) -> None:
        self.word_chosen.emit(self.results.text(current.row(), WORD) if current.isValid() else "")

    def _size_cells(self) -> None:
        self.verticalHeader().setDefaultSectionSize(theme.px(34))
        if outcome := self.results.outcome:
            dictionary, conditions = outcome.dictionary, outcome.search.conditions
            longest = max(
                outcome.search.found,
                default=conditions.anagram.size + 2 if conditions.anagram else 0,
            )
            self.setColumnWidth(WORD, theme.px(40 + 9.5 * min(max(longest, 9), 19)))
            for place, width in ((SCORE, 96), (LEFTOVERS, 100), (ORIGIN, 140)):
                self.setColumnWidth(place, theme.px(width))
            self.setColumnHidden(LEFTOVERS, conditions.rack is None)
            self.setColumnHidden(ORIGIN, len(dictionary.titles) == 1)


class _Cells(QStyledItemDelegate):
    """Paints straight from the model. Qt's own would call into Python a dozen times a cell."""

    def __init__(self, table: ResultsTable) -> None:
        super().__init__(table)
        self._model = table.results

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Place) -> None:
        row, column, box = index.row(), index.column(), QRectF(option.rect)
        assert self._model.outcome
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(box)
        if option.state & QStyle.StateFlag.State_Selected:
            fill(painter, theme.colours.soft)
            left, right = -9 * (column != WORD), 9 * (column != MEANING)
            painter.drawRoundedRect(box.adjusted(left, 1, right, -1), 7, 7)
        box.adjust(_PADDING, 0, -4, 0)
        if column == WORD:
            _paint_runs(painter, box, self._model.runs(row), theme.colours.ink, 16)
        elif column == SCORE and not self._model.outcome.dictionary.index.scored:
            _paint_dots(painter, box, float(self._model.text(row, SCORE) or 0))
        else:
            _paint_runs(
                painter, box, [(self._model.text(row, column), False)], theme.colours.muted, 13
            )
        painter.restore()


def _paint_runs(
    painter: QPainter, box: QRectF, runs: list[tuple[str, bool]], colour: str, size: int
) -> None:
    painter.setPen(QColor(colour))
    for text, bold in runs:
        font = theme.font(theme.px(size), bold)
        metrics = QFontMetrics(font)
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.setFont(font)
        painter.drawText(box, _LEFT, shown)
        if shown != text:
            break
        box.setLeft(box.left() + metrics.horizontalAdvance(text))


def _paint_dots(painter: QPainter, box: QRectF, score: float) -> None:
    lit = math.ceil(score / 15)
    for dot in range(5 if score else 0):
        fill(painter, theme.colours.honey if dot < lit else theme.colours.line)
        radius = theme.px(4 if dot < lit else 2)
        painter.drawEllipse(
            QPointF(box.left() + theme.px(4 + 12 * dot), box.center().y()), radius, radius
        )
