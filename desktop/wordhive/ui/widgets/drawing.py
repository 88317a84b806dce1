"""What custom-painted widgets share: tiles, hexagons and motion."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from wordhive.ui.theme import theme
from wordhive.words.letters import upper


class Tween(QVariantAnimation):
    """Runs `progress` from 0 to 1, repainting its widget. It rests at 1, the finished look."""

    def __init__(
        self, widget: QWidget, milliseconds: int, repaint: Callable[[], object] | None = None
    ) -> None:
        super().__init__(widget)
        self.progress = 1.0
        self._repaint = repaint or widget.update
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(QEasingCurve.Type.OutQuad)
        self.valueChanged.connect(self._advance)

    def play(self) -> None:
        self.finish()
        if theme.motion:
            self.progress = 0.0
            self.start()

    def finish(self) -> None:
        self.stop()
        self._advance(1.0)

    def between(self, start: float, end: float) -> float:
        return start + (end - start) * self.progress

    def shake(self) -> float:
        return 9 * math.sin(self.progress * 5 * math.pi) * (1 - self.progress)

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self._repaint()


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def fill(painter: QPainter, colour: str, outline: str = "", width: float = 1.5) -> None:
    painter.setBrush(QColor(colour))
    painter.setPen(QPen(QColor(outline), width) if outline else QPen(Qt.PenStyle.NoPen))


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    pixels: float,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    painter.setFont(theme.font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, text)


def paint_tile(painter: QPainter, box: QRectF, letter: str, style: str = "plain") -> None:
    """`style` is one of those below. Wordle's are marked, so that colour is not the only sign."""
    colours = theme.colours
    ground, ink = {
        "plain": (colours.tile, colours.ink),
        "honey": (colours.honey, colours.on_honey),
        "soft": (colours.soft, colours.ink),
        "faint": (colours.tile, colours.muted),
        "empty": (colours.card, colours.muted),
        "struck": (colours.page, colours.bad),
        "grey": (colours.tile, colours.ink),
        "yellow": (colours.honey, colours.on_honey),
        "green": (colours.good, colours.card),
    }[style]
    fill(painter, ground, colours.edge if style == "empty" else "", 1.2)
    radius = box.height() * 0.16
    painter.drawRoundedRect(box.adjusted(0.7, 0.7, -0.7, -0.7), radius, radius)
    write(painter, box, upper(letter), ink, box.height() * 0.52, bold=True)
    unit = box.height() / 10
    if style == "struck":
        fill(painter, ink, ink, unit / 2)
        corner = QPointF(2.6 * unit, -2.6 * unit)
        painter.drawLine(box.center() - corner, box.center() + corner)
    elif style in ("yellow", "green"):
        mark = QRectF(0, 0, unit * (5 if style == "green" else 0.9), 0.9 * unit)
        mark.moveCenter(QPointF(box.center().x(), box.bottom() - 1.4 * unit))
        fill(painter, ink)
        painter.drawRoundedRect(mark, unit / 2, unit / 2)


def hexagon(centre: QPointF, radius: float) -> QPolygonF:
    """With a flat top."""
    turns = [math.pi / 3 * corner for corner in range(6)]
    return QPolygonF([centre + QPointF(math.cos(t), math.sin(t)) * radius for t in turns])
