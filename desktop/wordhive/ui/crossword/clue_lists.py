"""The clues across and down, under the puzzle's title."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QStyledItemDelegate, QStyleOptionViewItem

from wordhive.games.crossword.pen import Pen
from wordhive.ui.crossword.painting import mixed
from wordhive.ui.crossword.side_list import SideList
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.drawing import fill
from wordhive.ui.widgets.layouts import column, growing, row, turn
from wordhive.words.crosswords.layout import Direction, Slot

_Index = QModelIndex | QPersistentModelIndex
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_SIDE_BY_SIDE = 380


class _Line(NamedTuple):
    slot: Slot
    text: str
    is_faint: bool


class ClueList(SideList):
    picked = Signal(object)

    def __init__(self, direction: Direction) -> None:
        super().__init__(f"Clues {direction}")
        self.direction = direction
        self.lines: list[_Line] = []
        self.active: Slot | None = None
        self.crossing: Slot | None = None
        self._spoken = QStringListModel(self)
        self.setModel(self._spoken)
        self.setItemDelegate(_LinePainter(self))
        self.setWordWrap(True)
        self.pressed.connect(lambda index: self._pick(index.row()))
        self.taken.connect(self._pick)

    def show_lines(self, lines: list[_Line], active: Slot | None, crossing: Slot | None) -> None:
        has_moved = (active, crossing) != (self.active, self.crossing)
        self.lines, self.active, self.crossing = lines, active, crossing
        spoken = [f"{line.slot.label}. {line.text}" for line in lines]
        if spoken != self._spoken.stringList():
            scrolled = self.verticalScrollBar().value()
            self._spoken.setStringList(spoken)
            self.executeDelayedItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        if has_moved:
            self._scroll_to_cursor()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.oldSize() != event.size():
            QTimer.singleShot(0, self, self._scroll_to_cursor)

    def _scroll_to_cursor(self) -> None:
        self.executeDelayedItemsLayout()
        for place, line in enumerate(self.lines):
            if line.slot in (self.active, self.crossing):
                self.setCurrentIndex(self._spoken.index(place))
                self.scrollTo(self._spoken.index(place))

    def _pick(self, place: int) -> None:
        self.picked.emit(self.lines[place].slot)


class _LinePainter(QStyledItemDelegate):
    def __init__(self, view: ClueList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        width = self._view.viewport().width()
        room = self._text_box(QRect(0, 0, width, 0)).width()
        text = self._view.lines[index.row()].text or " "
        return QSize(width, _height_of(text, room, theme.px(14)) + 2 * theme.px(5))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, colours, box = self._view, theme.colours, option.rect
        slot, text, is_faint = view.lines[index.row()]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if slot == view.active or (view.hasFocus() and index == view.currentIndex()):
            fill(painter, colours.soft if slot == view.active else colours.tile)
            painter.drawRoundedRect(box, 6, 6)
        elif slot == view.crossing:
            fill(painter, colours.honey)
            painter.drawRoundedRect(QRect(box.left(), box.top() + 3, 4, box.height() - 6), 2, 2)
        faint = mixed(colours.edge, colours.muted, 0.6)
        painter.setPen(QColor(faint if is_faint and slot != view.active else colours.ink))
        painter.setFont(theme.font(theme.px(14), bold=True))
        number = QRect(box.left(), box.top() + theme.px(5), theme.px(32), box.height())
        painter.drawText(number, Qt.AlignmentFlag.AlignRight, slot.label)
        painter.setFont(theme.font(theme.px(14)))
        painter.drawText(self._text_box(box), _WRAPPED, text)

    @staticmethod
    def _text_box(box: QRect) -> QRect:
        return box.adjusted(theme.px(41), theme.px(5), -4, 0)


@lru_cache(2048)
def _height_of(text: str, width: int, pixels: int) -> int:
    """While a grid is made, each key lays out every clue again."""
    room = QRect(0, 0, width, 10_000)
    return QFontMetrics(theme.font(pixels)).boundingRect(room, _WRAPPED, text).height()


class ClueLists(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.lists = {direction: ClueList(direction) for direction in Direction}
        halves = [
            growing(column(label(direction.title(), "heading"), growing(its_list), spacing=4))
            for direction, its_list in self.lists.items()
        ]
        self._halves = row(*halves, margin=12)
        self.setLayout(self._halves)

    def show_pen(self, pen: Pen, is_editable: bool) -> None:
        """A solver's finished clues fade; so do a setter's that are still to write."""
        crossword, cursor = pen.crossword, pen.cursor

        def line(slot: Slot) -> _Line:
            clue = crossword.clue(slot)
            if not is_editable:
                return _Line(slot, clue, bool(crossword.word(slot)))
            letters = "".join(crossword.squares[at].letters or "•" for at in slot.squares)
            return _Line(slot, f"{letters}  {clue}", not clue)

        crossing = crossword.layout.slot_at(cursor.square, cursor.direction.other)
        for direction, its_list in self.lists.items():
            lines = [line(slot) for slot in crossword.layout.slots if slot.direction is direction]
            its_list.show_lines(lines, pen.slot, crossing)

    def minimumSizeHint(self) -> QSize:
        return QSize(150, 130)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_low = self.height() < theme.px(260)
        turn(self._halves, self.width() >= theme.px(_SIDE_BY_SIDE * (0.7 if is_low else 1)))
