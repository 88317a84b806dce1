"""Letter tiles: a word or template as a row of them, and one that can be clicked."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy

from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action
from wordhive.ui.widgets.drawing import Tween, paint_tile, smooth_painter

_PITCH = 1.1


class TileRow(QLabel):
    """A label, so that screen readers treat it as text. Tiles shrink to fit."""

    def __init__(self, side: int, centred: bool = False) -> None:
        super().__init__()
        self.tiles: Sequence[tuple[str, str]] = []
        self._side = side
        self._centred = centred
        self.arrival = Tween(self, 260)
        self.refusal = Tween(self, 300)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_tiles(self, tiles: Sequence[tuple[str, str]], spoken: str) -> None:
        """Each tile is a letter and a style of `paint_tile`."""
        self.tiles = tiles
        self.setAccessibleName(spoken)
        self.updateGeometry()
        self.update()

    def set_side(self, side: int) -> None:
        self._side = side
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        side = theme.px(self._side)
        return QSize(round(side * _PITCH * len(self.tiles)), side)

    def minimumSizeHint(self) -> QSize:
        return QSize(14 * len(self.tiles), theme.px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self.tiles)
        side = min(self.height(), self.width() / (_PITCH * max(1, count)))
        left = (self.width() - side * (_PITCH * (count - 1) + 1)) / 2 if self._centred else 0
        left += self.refusal.shake()
        with smooth_painter(self) as painter:
            for place, (letter, style) in enumerate(self.tiles):
                painter.setOpacity(min(1, max(0, 2 * self.arrival.progress - place / count)))
                box = QRectF(left + place * side * _PITCH, (self.height() - side) / 2, side, side)
                paint_tile(painter, box, letter, style)


class TileButton(QAbstractButton):
    def __init__(self, side: int, action: Action) -> None:
        super().__init__()
        self.style_name = "empty"
        self._side = side
        self._is_ringed = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: action())

    def show_letter(self, letter: str, style: str, spoken: str, is_ringed: bool = False) -> None:
        self.style_name, self._is_ringed = style, is_ringed
        self.setText(letter)
        self.setAccessibleName(spoken)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._side), theme.px(self._side))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(0, 0, self.width(), self.width())
        box.moveCenter(QRectF(self.rect()).center())
        is_ringed = self._is_ringed or self.hasFocus()
        with smooth_painter(self) as painter:
            paint_tile(painter, box, self.text(), self.style_name)
            if is_ringed or (self.underMouse() and self.isEnabled()):
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(theme.colours.ink), 2 if is_ringed else 1))
                radius = box.height() * 0.16
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), radius, radius)
