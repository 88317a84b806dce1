"""The words for the current slot."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QFrame, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from wordhive.ui.crossword.side_list import SideList
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import announce, label
from wordhive.ui.widgets.drawing import fill, write
from wordhive.ui.widgets.layouts import column, growing, row

_Index = QModelIndex | QPersistentModelIndex
_Align = Qt.AlignmentFlag
_PAGE = 100
_ROOT = QModelIndex()


class Word(NamedTuple):
    spelling: str
    note: str = ""
    score: str = ""
    is_doubtful: bool = False


class Words(NamedTuple):
    heading: str
    entries: Sequence[int] = ()
    describe: Callable[[int], Word] = lambda _: Word("")
    when_empty: str = ""


class _Model(QAbstractListModel):
    """A row is described when it is first seen."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words, self._rows = Words(""), 0
        self._described: dict[int, Word] = {}

    def replace(self, words: Words) -> None:
        self.beginResetModel()
        self.words, self._rows, self._described = words, min(len(words.entries), _PAGE), {}
        self.endResetModel()

    def word(self, place: int) -> Word:
        if place not in self._described:
            self._described[place] = self.words.describe(self.words.entries[place])
        return self._described[place]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def canFetchMore(self, parent: _Index) -> bool:
        return self._rows < len(self.words.entries)

    def fetchMore(self, parent: _Index) -> None:
        rows = min(len(self.words.entries), 2 * self._rows)
        self.beginInsertRows(_ROOT, self._rows, rows - 1)
        self._rows = rows
        self.endInsertRows()

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return ", ".join(filter(None, self.word(index.row())[:3]))
        return None


class _RowPainter(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(60, theme.px(27))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        word, colours, size = self._model.word(index.row()), theme.colours, theme.px(14)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            fill(painter, colours.soft)
            painter.drawRoundedRect(option.rect, 6, 6)
        box = QRectF(option.rect).adjusted(8, 0, -8, 0)
        write(painter, box, word.score, colours.muted, theme.px(12), align=_Align.AlignRight)
        box.setRight(box.right() - painter.fontMetrics().horizontalAdvance(f"{word.score}  "))
        ink = colours.muted if word.is_doubtful else colours.ink
        write(painter, box, word.spelling, ink, size, not word.is_doubtful, _Align.AlignLeft)
        taken = painter.fontMetrics().horizontalAdvance(word.spelling) + 12
        box.setLeft(box.left() + max(taken, theme.px(92)))
        metrics = QFontMetrics(theme.font(theme.px(13)))
        note = metrics.elidedText(word.note, Qt.TextElideMode.ElideRight, int(box.width()))
        ink = colours.bad if word.is_doubtful else colours.muted
        write(painter, box, note, ink, theme.px(13), align=_Align.AlignLeft)


class WordsCard(QFrame):
    chosen = Signal(str)

    def __init__(self, beside_heading: QWidget, below: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.heading = label(role="heading")
        self.heading.setMinimumWidth(40)
        self.nothing = label(role="muted", wrap=True, centred=True)
        self.list = SideList("Words for this slot")
        self.model = _Model(self)
        self.list.setModel(self.model)
        self.list.setItemDelegate(_RowPainter(self.model))
        self.list.setUniformItemSizes(True)
        self.list.doubleClicked.connect(self.choose)
        self.list.taken.connect(self.choose)
        top = row(growing(self.heading), beside_heading)
        self.setLayout(
            column(top, growing(self.list), growing(self.nothing), below, spacing=4, margin=12)
        )

    @property
    def current(self) -> str:
        index = self.list.currentIndex()
        return self.model.word(index.row()).spelling if index.isValid() else ""

    def show_words(self, words: Words) -> None:
        self.heading.setText(words.heading)
        self.model.replace(words)
        self.list.setCurrentIndex(self.model.index(0))
        self.list.setVisible(bool(words.entries))
        self.nothing.setText(words.when_empty)
        self.nothing.setVisible(not words.entries)

    def step(self, by: int) -> None:
        index = self.model.index(self.list.currentIndex().row() + by)
        if self.isVisible() and index.isValid():
            self.list.setCurrentIndex(index)
            announce(self, index.data())

    def choose(self, *_: object) -> None:
        if self.current:
            self.chosen.emit(self.current)
