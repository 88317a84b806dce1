"""One thing to do today, and how far it has got."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button, label, restyle
from wordhive.ui.widgets.drawing import fill, hexagon, smooth_painter, write
from wordhive.ui.widgets.layouts import column, growing, padded, row


class _Badge(QWidget):
    """A hexagon that fills with honey."""

    def __init__(self, initial: str) -> None:
        super().__init__()
        self.initial, self.progress, self.is_done = initial, 0.0, False

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours, QRectF(self.rect())
        shape = hexagon(box.center(), box.width() / 2 - 2)
        level = shape.boundingRect()
        level.setTop(level.bottom() - level.height() * (1 if self.is_done else self.progress))
        with smooth_painter(self) as painter:
            fill(painter, colours.tile)
            painter.drawPolygon(shape)
            painter.setClipRect(level)
            fill(painter, colours.honey if self.is_done else colours.soft)
            painter.drawPolygon(shape)
            painter.setClipping(False)
            if self.progress:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(colours.honey), 2))
                painter.drawPolygon(shape)
            sign, ink = ("✓", colours.on_honey) if self.is_done else (self.initial, colours.ink)
            write(painter, box, sign, ink, box.height() * 0.38, bold=True)


class DailyCard(QFrame):
    def __init__(self, title: str, pitch: str, open_it: Action) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._title, self._height = title, 0
        self._badge = _Badge(title.split()[-1][0])
        self._pitch, self.state = label(pitch, "muted"), label(role="small")
        self._pitch.setMinimumWidth(40)
        self.button = button("Play", open_it, "primary")
        self.button.setMinimumWidth(theme.px(84))
        texts = column(None, label(title, "title"), self._pitch, self.state, None, spacing=1)
        layout = row(self._badge, growing(texts), self.button, spacing=14)
        self.setLayout(padded(layout, left=14, right=16))

    def show_state(
        self, state: str, note: str, progress: float, action: str, is_done: bool
    ) -> None:
        self.state.setText("  ·  ".join(filter(None, (state, note))))
        self.button.setText(action)
        self.button.setAccessibleName(f"{action}: {self._title}, {self.state.text()}")
        restyle(self.button, "role", "" if is_done else "primary")
        self._badge.progress, self._badge.is_done = progress, is_done
        self._badge.update()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self._height)

    def minimumSizeHint(self) -> QSize:
        """Not its present height, or the page could never shrink."""
        return QSize(super().minimumSizeHint().width(), theme.px(42))

    def fit(self, height: int) -> None:
        height = max(theme.px(46), min(height, theme.px(170)))
        side = min(height - 8, round(height * 0.4) + theme.px(18))
        self._height = height
        self.setMaximumHeight(height)
        self.updateGeometry()
        self._badge.setFixedSize(QSize(side, side))
        self._pitch.setVisible(height >= theme.px(84))
