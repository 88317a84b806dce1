"""Seven hexagonal buttons."""

import math
import random

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import Tween, fill, hexagon, smooth_painter, write
from wordhive.words.letters import upper

_PITCH = math.sqrt(3) * 1.07
"""From centre to centre, in radii."""
_LARGEST_RADIUS = 96


class Cell(QAbstractButton):
    def __init__(self, comb: "Honeycomb", is_centre: bool) -> None:
        super().__init__(comb)
        self.letter = self.fading_letter = ""
        self.centre, self.radius = QPointF(), 1.0
        self.press = Tween(self, 160)
        self._comb = comb
        self._is_centre = is_centre
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_letter(self, letter: str) -> None:
        self.fading_letter, self.letter = self.letter, letter
        self.setAccessibleName(
            f"{upper(letter)}, centre letter" if self._is_centre else upper(letter)
        )
        self.update()

    def place(self, centre: QPointF, radius: float) -> None:
        box = hexagon(centre, radius + 2).boundingRect().toAlignedRect()
        self.setGeometry(box)
        self.centre, self.radius = centre - box.topLeft(), radius
        # A little larger than the cell, since a mask has whole pixels and would show as steps.
        self.setMask(QRegion(hexagon(self.centre, radius + 2).toPolygon()))

    def hitButton(self, position: QPoint) -> bool:
        shape = hexagon(self.centre, self.radius)
        return shape.containsPoint(QPointF(position) + QPointF(0.5, 0.5), Qt.FillRule.OddEvenFill)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours
        radius = self.radius * (0.88 if self.isDown() else self.press.between(0.88, 1))
        ground, ink = (
            (colours.honey, colours.on_honey) if self._is_centre else (colours.tile, colours.ink)
        )
        fade = 1 if self._is_centre else 2 * self._comb.fade.progress - 1
        with smooth_painter(self) as painter:
            fill(painter, ground, colours.ink if self.hasFocus() else "", 2.5)
            painter.drawPolygon(hexagon(self.centre, radius - self.hasFocus()))
            painter.setOpacity(abs(fade))
            box = QRectF(
                self.centre - QPointF(radius, radius), self.centre + QPointF(radius, radius)
            )
            write(
                painter,
                box,
                upper(self.letter if fade > 0 else self.fading_letter),
                ink,
                radius * 0.6,
                True,
            )


class Honeycomb(QWidget):
    picked = Signal(str)
    shuffled = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Letters")
        self.fade = Tween(self, 280)
        self.cells = [Cell(self, is_centre=place == 0) for place in range(7)]
        for cell in self.cells:
            cell.clicked.connect(lambda _=False, cell=cell: self.picked.emit(cell.letter))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_letters(self, letters: str) -> None:
        for cell, letter in zip(self.cells, letters, strict=True):
            cell.set_letter(letter)

    def shuffle(self) -> None:
        centre, *outer = (cell.letter for cell in self.cells)
        if centre:
            while (shuffled := random.sample(outer, len(outer))) == outer:
                pass
            self.show_letters(letters := "".join([centre, *shuffled]))
            self.shuffled.emit(letters)
            self.fade.play()

    def press_in(self, letter: str) -> None:
        for cell in self.cells:
            if cell.letter == letter:
                cell.press.play()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, down = _PITCH * math.sqrt(3) + 2, 2 * _PITCH + math.sqrt(3)
        radius = min(0.92 * self.width() / across, 0.92 * self.height() / down, _LARGEST_RADIUS)
        middle = QRectF(self.rect()).center()
        self.cells[0].place(middle, radius)
        for place, cell in enumerate(self.cells[1:]):
            turn = math.pi / 3 * place
            cell.place(middle + QPointF(math.sin(turn), -math.cos(turn)) * radius * _PITCH, radius)
