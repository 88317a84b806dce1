"""Draws a grid, on the screen or on paper."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from wordhive.ui.theme import DARK, Colours
from wordhive.words.crosswords.crossword import Crossword, Mark, Square

_Align = Qt.AlignmentFlag
_SMALLEST_NUMBERED = 13


class Inks(NamedTuple):
    square: str
    block: str
    line: str
    frame: str
    letter: str
    faint: str
    wrong: str
    revealed: str

    @staticmethod
    def of(colours: Colours) -> "Inks":
        is_dark = colours == DARK
        return Inks(
            square=mixed(colours.tile, colours.ink, 0.11) if is_dark else colours.card,
            block="#0C0C0A" if is_dark else colours.ink,
            line="#0C0C0A" if is_dark else colours.edge,
            frame=colours.edge if is_dark else colours.ink,
            letter=colours.ink,
            faint=colours.muted,
            wrong=colours.bad,
            revealed=colours.good,
        )


ON_PAPER = Inks(
    "#FFFFFF", "#000000", "#000000", "#000000", "#000000", "#000000", "#000000", "#000000"
)


@lru_cache(1024)
def mixed(ground: str, tint: str, share: float) -> str:
    a, b = QColor(ground), QColor(tint)
    pairs = (a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue())
    return "#" + "".join(f"{round(x + (y - x) * share):02X}" for x, y in pairs)


def font_of(pixels: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    font = QFont("Inter")
    font.setPixelSize(max(1, round(pixels)))
    font.setWeight(weight)
    return font


class GridPainter:
    """In whole device pixels, so that every line is as sharp and as thick as the next."""

    def __init__(self, crossword: Crossword, room: QRect, largest: int, line: int) -> None:
        self._crossword, self._line = crossword, line
        across, down, frame = crossword.width, crossword.height, 3 * line
        fitting = min((room.width() - frame) // across, (room.height() - frame) // down)
        self.side = max(line + 1, min(fitting, largest))
        self.frame = QRect(0, room.top(), self.side * across + frame, self.side * down + frame)
        self.frame.moveLeft(room.left() + (room.width() - self.frame.width()) // 2)
        self._letter_font = font_of(self.side * 0.58, QFont.Weight.DemiBold)
        self._pencil_font = font_of(self.side * 0.52)
        self._number_font = font_of(min(self.side * 0.33, self.side * 0.1 + 8 * line))

    def box(self, square: int) -> QRect:
        """Inside its lines."""
        row, column = divmod(square, self._crossword.width)
        left, top = (edge + 2 * self._line for edge in (self.frame.left(), self.frame.top()))
        inside = self.side - self._line
        return QRect(left + column * self.side, top + row * self.side, inside, inside)

    def square_at(self, point: QPointF) -> int | None:
        column = int((point.x() - self.frame.left() - self._line) // self.side)
        row = int((point.y() - self.frame.top() - self._line) // self.side)
        is_inside = 0 <= column < self._crossword.width and 0 <= row < self._crossword.height
        return row * self._crossword.width + column if is_inside else None

    def paint(
        self,
        painter: QPainter,
        inks: Inks,
        grounds: Mapping[int, tuple[str, Inks]],
        is_numbered: bool = True,
    ) -> None:
        """`grounds` has the squares that are to be coloured, and the inks that suit each."""
        line, labels = self._line, self._crossword.layout.labels if is_numbered else {}
        squares = [
            (at, s) for at, s in enumerate(self._crossword.squares) if not s.marks & Mark.VOID
        ]
        boxes = {at: self.box(at) for at, _ in squares}
        for inside in boxes.values():
            painter.fillRect(inside.adjusted(-2 * line, -2 * line, 2 * line, 2 * line), inks.frame)
        for at, square in squares:
            plain = inks.block if square.is_block else inks.square
            ground, its_inks = grounds.get(at) or (plain, inks)
            if square.marks & Mark.SHADED:
                ground = mixed(ground, "#808080", 0.35)
            painter.fillRect(boxes[at].adjusted(-line, -line, 0, 0), ground)
            if not square.is_block:
                box = QRectF(boxes[at])
                self._paint_marks(painter, box, square, its_inks)
                self._paint_label(painter, box, labels.get(at, ""), square, ground, its_inks)
                self._paint_letters(painter, box, square, its_inks)
        # Last, and as strokes, which no PDF viewer lets vanish.
        pen = QPen(QColor(inks.line), line)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        half = line / 2
        painter.drawRects(
            [QRectF(box).adjusted(-half, -half, half, half) for box in boxes.values()]
        )

    def _paint_marks(self, painter: QPainter, box: QRectF, square: Square, inks: Inks) -> None:
        if not square.marks:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if square.marks & Mark.CIRCLED:
            painter.setPen(QPen(QColor(inks.faint), self._line))
            painter.drawEllipse(box.adjusted(0.5, 0.5, -0.5, -0.5))
        if square.marks & Mark.WRONG:
            painter.setPen(QPen(QColor(inks.wrong), max(1.5 * self._line, self.side / 26)))
            painter.drawLine(box.bottomLeft() + QPointF(2, -2), box.topRight() + QPointF(-2, 2))
        if square.marks & Mark.REVEALED:
            corner, reach = box.topRight(), self.side * 0.26
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(inks.revealed))
            ends = corner - QPointF(reach, 0), corner + QPointF(0, reach)
            painter.drawPolygon(QPolygonF([corner, *ends]))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def _paint_label(
        self, painter: QPainter, box: QRectF, label: str, square: Square, ground: str, inks: Inks
    ) -> None:
        if not label or self.side < _SMALLEST_NUMBERED:
            return
        size, inset = self._number_font.pixelSize(), self.side * 0.045
        if square.marks & Mark.CIRCLED:
            width = QFontMetricsF(self._number_font).horizontalAdvance(label) + 1.5 * inset
            painter.fillRect(QRectF(box.left(), box.top(), width, size + inset), ground)
        painter.setFont(self._number_font)
        painter.setPen(QColor(inks.faint))
        painter.drawText(QPointF(box.left() + inset, box.top() + inset + size * 0.78), label)

    def _paint_letters(self, painter: QPainter, box: QRectF, square: Square, inks: Inks) -> None:
        if not (text := square.letters):
            return
        is_pencilled = square.marks & Mark.PENCILLED
        font = self._pencil_font if is_pencilled else self._letter_font
        if len(text) > 1:
            lines = [text] if len(text) < 6 else [text[: len(text) // 2], text[len(text) // 2 :]]
            width = max(map(QFontMetricsF(font).horizontalAdvance, lines))
            scale = min(0.9 * box.width() / max(width, 1), 1 / len(lines))
            font, text = font_of(font.pixelSize() * scale, font.weight()), "\n".join(lines)
        elif is_pencilled:
            font = QFont(font)
            font.setItalic(True)
        painter.setFont(font)
        painter.setPen(QColor(inks.faint if is_pencilled else inks.letter))
        painter.drawText(box.adjusted(0, box.height() * 0.16, 0, 0), _Align.AlignCenter, text)
