"""A bar chart. Each bar is a button, so that keys and screen readers reach it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import fill, smooth_painter, write
from wordhive.ui.widgets.layouts import column

_LEFT = Qt.AlignmentFlag.AlignLeft


class Datum(NamedTuple):
    name: str
    size: float
    figure: str
    marked: bool = False


class Bar(QAbstractButton):
    def __init__(self, chart: "BarChart") -> None:
        super().__init__()
        self.datum = Datum("", 0, "")
        self._chart = chart
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(160), theme.px(25))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, (name, size, figure, marked) = theme.colours, self.datum
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with smooth_painter(self) as painter:
            if self._chart.on_click and (self.hasFocus() or self.underMouse()):
                fill(painter, colours.card, colours.ink if self.hasFocus() else colours.edge)
                painter.drawRoundedRect(box, 6, 6)
            box.adjust(5, 0, 0, 0)
            write(painter, box, name, colours.ink, theme.px(13), bool(self._chart.on_click), _LEFT)
            box.adjust(self._chart.name_width() + 10, 0, 0, 0)
            length = (box.width() - theme.px(52)) * size / self._chart.largest
            fill(painter, colours.honey if marked else colours.tile)
            bar = QRectF(box.left(), box.top() + 4, max(3, length), box.height() - 8)
            painter.drawRoundedRect(bar, 3, 3)
            box.setLeft(bar.right() + 7)
            write(painter, box, figure, colours.muted, theme.px(12), align=_LEFT)


class BarChart(QWidget):
    def __init__(self, on_click: Callable[[int], object] | None = None) -> None:
        super().__init__()
        self.on_click = on_click
        self.bars: list[Bar] = []
        self.data: Sequence[Datum] = []
        self.largest = 1.0
        self._layout = column(None, spacing=0)
        self.setLayout(self._layout)

    def show_data(self, data: Sequence[Datum]) -> None:
        self.data = data
        self.largest = max((datum.size for datum in data), default=0) or 1
        while len(self.bars) < len(data):
            self._add_bar(len(self.bars))
        for place, bar in enumerate(self.bars):
            if place < len(data):
                bar.datum = data[place]
                bar.setAccessibleName(f"{data[place].name}, {data[place].figure}")
            bar.setVisible(place < len(data))
            bar.update()

    def name_width(self) -> int:
        metrics = QFontMetrics(theme.font(theme.px(13), bold=True))
        return metrics.horizontalAdvance(max((d.name for d in self.data), key=len) + "i") + 4

    def _add_bar(self, place: int) -> None:
        bar = Bar(self)
        bar.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.on_click else Qt.FocusPolicy.NoFocus)
        if on_click := self.on_click:
            bar.setCursor(Qt.CursorShape.PointingHandCursor)
            bar.clicked.connect(lambda: on_click(place))
        self.bars.append(bar)
        self._layout.insertWidget(place, bar)
