"""The chain as a pyramid of tiles, with the row being typed and the empty rows below it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import Tween, paint_tile, smooth_painter

_PITCH = 1.14
_SMALLEST, _LARGEST = 17, 96


class Pyramid(QLabel):
    picked = Signal(str)
    unpicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.chain: tuple[str, ...] = ()
        self.typed = ""
        self.hinted = ""
        self.descent = Tween(self, 300)
        self.refusal = Tween(self, 300)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_chain(self, chain: tuple[str, ...]) -> None:
        is_step = chain[:-1] == self.chain
        self.chain = chain
        self.setAccessibleName(f"Chain: {', '.join(chain)}")
        self.descent.play() if is_step else self.descent.finish()
        self.updateGeometry()

    def show_typed(self, typed: str) -> None:
        self.typed = typed
        self.update()

    def tile(self, row: int, place: int) -> QRectF:
        rows = len(self.chain[0])
        side = min(_LARGEST, min(self.width(), self.height()) / (rows * _PITCH))
        left = (
            self.width() / 2 + side * _PITCH * (place - (rows - row) / 2) + side * (_PITCH - 1) / 2
        )
        top = (self.height() - side * _PITCH * rows) / 2 + side * _PITCH * row
        return QRectF(left, top, side, side)

    def minimumSizeHint(self) -> QSize:
        side = round(len(self.chain[0]) * theme.gap(_SMALLEST) * _PITCH) if self.chain else 0
        return QSize(side, side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.chain:
            return
        last, used = len(self.chain) - 1, _sources(self.chain[-1], self.typed)
        for place, letter in enumerate(self.chain[-1]):
            if self.tile(last, place).contains(event.position()):
                is_spare = self.typed.count(letter) < self.chain[-1].count(letter)
                self.picked.emit(letter) if is_spare else self.unpicked.emit(used.index(place))
            elif place < len(self.typed) and self.tile(last + 1, place).contains(event.position()):
                self.unpicked.emit(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for row in range(len(self.chain[0]) if self.chain else 0):
                if row < len(self.chain):
                    self._paint_word(painter, row)
                else:
                    self._paint_waiting(painter, row)

    def _paint_word(self, painter: QPainter, row: int) -> None:
        word, is_last = self.chain[row], row == len(self.chain) - 1
        kept = _sources(word, self.typed if is_last else self.chain[row + 1])
        is_arriving = is_last and row > 0 and self.descent.progress < 1
        origins = _sources(self.chain[row - 1], word) if is_arriving else []
        for place, letter in enumerate(word):
            box = self.tile(row, place)
            if is_arriving:
                start = self.tile(row - 1, origins[place]).topLeft()
                box.moveTopLeft(start + (box.topLeft() - start) * self.descent.progress)
            if len(word) == 1:
                style = "honey"
            elif is_last:
                style = "soft" if place == word.find(self.hinted or " ") else "plain"
                painter.setOpacity(0.45 if place in kept else 1)
            else:
                style = "plain" if place in kept else "soft"
            paint_tile(painter, box, letter, style)
            painter.setOpacity(1)
            if row == len(self.chain) - 2 and place not in kept and self.descent.progress < 1:
                painter.setOpacity(1 - self.descent.progress)
                fall = QPointF(0, 3 * box.height() * self.descent.progress**2)
                paint_tile(painter, box.translated(fall), letter, "honey")
                painter.setOpacity(1)

    def _paint_waiting(self, painter: QPainter, row: int) -> None:
        is_next = row == len(self.chain)
        for place in range(len(self.chain[0]) - row):
            letter = self.typed[place : place + 1] if is_next else ""
            box = self.tile(row, place).translated(self.refusal.shake() * is_next, 0)
            painter.setOpacity(1 if is_next else 0.5)
            paint_tile(painter, box, letter, "honey" if letter else "empty")


def _sources(word: str, shorter: str) -> list[int]:
    """For each letter of the shorter word, its place in the longer; -1 if it has none."""
    for gone in reversed(range(len(word))):  # Letters that keep their order should not swap.
        if word[:gone] + word[gone + 1 :] == shorter:
            return [place for place in range(len(word)) if place != gone]
    places: list[int] = []
    for letter in shorter:
        places.append(next((p for p, c in enumerate(word) if c == letter and p not in places), -1))
    return places
