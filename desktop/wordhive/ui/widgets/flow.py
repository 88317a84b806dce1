"""A row of widgets that wraps like words in a paragraph."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordhive.ui.theme import theme


class Flow(QWidget):
    def __init__(self, *widgets: QWidget, spacing: int = 6) -> None:
        super().__init__()
        self._spacing = theme.gap(spacing)
        self.widgets: list[QWidget] = []
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._height = 0
        self.fill(*widgets)

    def fill(self, *widgets: QWidget) -> None:
        for old in set(self.widgets).difference(widgets):
            old.hide()
            old.deleteLater()
        self.widgets = list(widgets)
        for widget in widgets:
            if widget.parent() is not self:
                hidden = widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
                widget.setParent(self)
                widget.setVisible(not hidden)
        self._arrange()

    def sizeHint(self) -> QSize:
        widths = [widget.sizeHint().width() + self._spacing for widget in self._shown()]
        return QSize(sum(widths), self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(max((w.sizeHint().width() for w in self._shown()), default=0), self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._arrange()
            self.updateGeometry()
        return super().event(event)

    def _shown(self) -> list[QWidget]:
        return [widget for widget in self.widgets if not widget.isHidden()]

    def _arrange(self) -> None:
        lines: list[list[tuple[QWidget, QSize]]] = [[]]
        for widget in self._shown():
            size = widget.sizeHint()
            if (
                lines[-1]
                and self._width_of(lines[-1]) + self._spacing + size.width() > self.width()
            ):
                lines.append([])
            lines[-1].append((widget, size))
        top = 0
        for line in filter(None, lines):
            left = 0
            height = max(size.height() for _, size in line)
            for widget, size in line:
                widget.setGeometry(QRect(QPoint(left, top + (height - size.height()) // 2), size))
                left += size.width() + self._spacing
            top += height + self._spacing
        if self._height != max(0, top - self._spacing):
            self._height = max(0, top - self._spacing)
            self.updateGeometry()

    def _width_of(self, line: list[tuple[QWidget, QSize]]) -> int:
        return sum(size.width() + self._spacing for _, size in line) - self._spacing
