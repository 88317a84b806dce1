"""The grid: it draws the pen's game, and passes keys and clicks on to the pen."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from wordhive.games.crossword.pen import Pen
from wordhive.ui.crossword import speech
from wordhive.ui.crossword.painting import GridPainter, Inks, mixed
from wordhive.ui.crossword.rebus_field import RebusField
from wordhive.ui.theme import LIGHT, theme
from wordhive.ui.widgets.controls import announce, copy_text
from wordhive.ui.widgets.keyboard import is_chord
from wordhive.words.crosswords.layout import Direction, Slot
from wordhive.words.letters import is_letter

_Key = Qt.Key
_ARROWS = {
    _Key.Key_Left: (Direction.ACROSS, -1),
    _Key.Key_Right: (Direction.ACROSS, 1),
    _Key.Key_Up: (Direction.DOWN, -1),
    _Key.Key_Down: (Direction.DOWN, 1),
}
_LARGEST_SQUARE = 150


class GridView(QWidget):
    entered = Signal()
    paged = Signal(int)
    pasted = Signal(str)

    def __init__(self, pen: Callable[[], Pen | None]) -> None:
        super().__init__()
        self._pen = pen
        self._shown: Pen | None = None
        self._spoken: tuple[Slot | None, str] = None, ""
        self._tightness: Mapping[int, float] = {}
        self.flagged: Collection[int] = ()
        self.rebus_field = RebusField(self)
        self.setAccessibleName("Crossword grid")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_pen(self, pen: Pen) -> None:
        """Of a new slot, a screen reader says its clue; otherwise only the square."""
        self._shown = pen
        about_slot = speech.of_slot(pen.crossword, pen.slot) if pen.slot else ""
        about_square = speech.of_cursor(pen.crossword, pen.cursor)
        self.setAccessibleDescription(f"{about_slot} {about_square} Escape leaves the grid.")
        if self.hasFocus() and (pen.slot, about_square) != self._spoken:
            announce(self, f"{about_slot * (pen.slot != self._spoken[0])} {about_square}".strip())
        self._spoken = pen.slot, about_square
        self.update()

    def tint(self, tightness: Mapping[int, float]) -> None:
        if tightness != self._tightness:
            self._tightness = tightness
            self.update()

    def flag(self, squares: Collection[int]) -> None:
        self.flagged = squares
        self.update()

    def box_of(self, square: int) -> QRect:
        box, ratio = QRectF(self._painter().box(square)), self.devicePixelRatioF()
        return QRectF(box.topLeft() / ratio, box.size() / ratio).toRect()

    def ask_for_rebus(self) -> None:
        if pen := self._pen():
            square = pen.cursor.square
            self.rebus_field.ask(
                self.box_of(square), pen.crossword.squares[square].letters, pen.write
            )

    def minimumSizeHint(self) -> QSize:
        return QSize(140, 140)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown:
            with QPainter(self) as painter:
                painter.scale(shrink := 1 / self.devicePixelRatioF(), shrink)
                inks = Inks.of(theme.colours)
                self._painter().paint(painter, inks, self._grounds(self._shown, inks))

    def event(self, event: QEvent) -> bool:
        is_tab = isinstance(event, QKeyEvent) and event.key() in (_Key.Key_Tab, _Key.Key_Backtab)
        if is_tab and event.type() == QEvent.Type.KeyPress and self.hasFocus():
            assert isinstance(event, QKeyEvent)
            self.keyPressEvent(event)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (pen := self._pen()):
            return
        is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        key, text = _Key(event.key()), event.text()
        actions: dict[_Key, Callable[[], object]] = {
            _Key.Key_Space: pen.turn,
            _Key.Key_Tab: lambda: pen.next_clue(-1 if is_shifted else 1),
            _Key.Key_Backtab: lambda: pen.next_clue(-1),
            _Key.Key_Backspace: pen.backspace,
            _Key.Key_Delete: pen.erase,
            _Key.Key_Home: lambda: pen.to_end(False),
            _Key.Key_End: lambda: pen.to_end(True),
            _Key.Key_Insert: self.ask_for_rebus,
            _Key.Key_Return: self.entered.emit,
            _Key.Key_Enter: self.entered.emit,
            _Key.Key_PageUp: lambda: self.paged.emit(-1),
            _Key.Key_PageDown: lambda: self.paged.emit(1),
            _Key.Key_Escape: lambda: self._escape(pen),
        }
        if event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit(QApplication.clipboard().text()[:200])
        elif event.matches(QKeySequence.StandardKey.Copy) and pen.slot:
            copy_text("".join(pen.crossword.squares[at].letters or "_" for at in pen.slot.squares))
        elif key in _ARROWS:
            pen.arrow(*_ARROWS[key], is_shifted)
        elif key in actions:
            actions[key]()
        elif not is_chord(event):
            self._type(pen, text)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if pen := self._pen():
            self._type(pen, event.commitString())

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        if query == Qt.InputMethodQuery.ImCursorRectangle and self._shown:
            return self.box_of(self._shown.cursor.square)
        return super().inputMethodQuery(query)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pen, square = self._pen(), self._square_at(event.position())
        if pen is None or square is None:
            return
        if event.button() == Qt.MouseButton.LeftButton:
            pen.click(square, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif square not in (pen.cursor.square, *pen.selection):
            pen.click(square)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pen, square = self._pen(), self._square_at(event.position())
        is_dragging = event.buttons() & Qt.MouseButton.LeftButton
        if pen and is_dragging and square is not None and square != pen.cursor.square:
            pen.click(square, selecting=True)

    def _type(self, pen: Pen, text: str) -> None:
        for character in text:
            if character.isalnum() or is_letter(character):
                pen.write(character)
            elif character in ".#":
                pen.toggle_block()
            elif character in "_?-":
                pen.write("")
            elif character == "*":
                self.ask_for_rebus()

    def _escape(self, pen: Pen) -> None:
        if pen.selection:
            pen.go(pen.cursor)
        else:
            self.focusNextChild()

    def _square_at(self, point: QPointF) -> int | None:
        return self._painter().square_at(point * self.devicePixelRatioF()) if self._shown else None

    def _painter(self) -> GridPainter:
        assert self._shown
        ratio = self.devicePixelRatioF()
        room = QRect(0, 0, int(self.width() * ratio), int(self.height() * ratio))
        largest, line = round(theme.px(_LARGEST_SQUARE) * ratio), max(1, round(ratio))
        return GridPainter(self._shown.crossword, room, largest, line)

    def _grounds(self, pen: Pen, inks: Inks) -> dict[int, tuple[str, Inks]]:
        colours, squares, grounds = theme.colours, pen.crossword.squares, dict[int, str]()

        def tint(among: Collection[int], colour: str, share: float) -> None:
            for at in among:
                if at < len(squares):
                    plain = inks.block if squares[at].is_block else inks.square
                    grounds[at] = mixed(grounds.get(at, plain), colour, share)

        for at, tightness in self._tightness.items():
            tint([at], "#F0784A", 0.1 + 0.25 * tightness)
        tint(self.flagged, "#E5484D", 0.45)
        if pen.selection:
            tint(pen.selection, "#4C9BE8", 0.35)
        elif pen.slot:
            tint(pen.slot.squares, colours.honey, 0.27)
        coloured = {at: (ground, inks) for at, ground in grounds.items()}
        at = pen.cursor.square
        if squares[at].is_block:
            coloured[at] = mixed(inks.block, colours.honey, 0.45), inks
        else:
            has_focus = self.hasFocus() or not self.isActiveWindow()
            ground = colours.honey if has_focus else mixed(colours.honey, "#FFFFFF", 0.35)
            coloured[at] = ground, Inks.of(LIGHT)._replace(faint="#4A4222")
        return coloured
