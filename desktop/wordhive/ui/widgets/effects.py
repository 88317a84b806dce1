"""Praise and celebration. Neither takes a key or a click."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import announce
from wordhive.ui.widgets.drawing import Tween, fill, hexagon, smooth_painter, write


class Toast(QLabel):
    """A few words that float up, and go after a moment."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._style = ""
        self._rise = Tween(self, 240)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.clear)

    def say(self, text: str, style: str) -> None:
        """`style` is refusal, praise or triumph."""
        self._style = style
        self.setText(text)
        announce(self, text)
        self._rise.play()
        self._timer.start(max(4000 if style == "triumph" else 2200, 70 * len(text)))

    def sizeHint(self) -> QSize:
        return QSize(100, theme.px(38))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        colours = theme.colours
        ground, ink = {
            "refusal": (colours.ink, colours.page),
            "praise": (colours.soft, colours.ink),
            "triumph": (colours.honey, colours.on_honey),
        }[self._style]
        natural = QFontMetrics(theme.font(theme.px(14), bold=True)).horizontalAdvance(self.text())
        width = min(natural + 32, self.width())
        box = QRectF((self.width() - width) / 2, self._rise.between(9, 0), width, self.height() - 8)
        with smooth_painter(self) as painter:
            painter.setOpacity(self._rise.progress)
            fill(painter, ground)
            painter.drawRoundedRect(box, 6, 6)
            write(
                painter, box, self.text(), ink, theme.px(14) * min(1, width / (natural + 20)), True
            )


class Burst(QWidget):
    """Small hexagons thrown out from the middle of a widget."""

    def __init__(self, page: QWidget, source: QWidget) -> None:
        super().__init__(page)
        self._page, self._source = page, source
        self._count = 0
        self.flight = Tween(self, 900)
        self.flight.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def celebrate(self, count: int) -> None:
        if theme.motion:
            self._count = count
            self.setGeometry(self._page.rect())
            self.show()
            self.raise_()
            self.flight.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = QPointF(self._source.mapTo(self._page, self._source.rect().center()))
        progress = self.flight.progress
        with smooth_painter(self) as painter:
            painter.setOpacity(1 - progress**3)
            fill(painter, theme.colours.honey)
            for piece in range(self._count):
                turn = piece * 2.39996  # The golden angle spreads any number evenly.
                reach = (170 + self._count) * (1 + piece * 7 % 11 / 10) * (0.25 + 0.75 * progress)
                offset = QPointF(math.cos(turn) * reach, math.sin(turn) * reach + 50 * progress**2)
                painter.drawPolygon(hexagon(middle + offset, 4 + piece % 6))
