"""Ways for content to cope with too little room."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget


class _Area(QScrollArea):
    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 40)


class _Snug(_Area):
    def sizeHint(self) -> QSize:
        content = self.widget()
        assert content
        return QSize(self.width(), max(content.heightForWidth(self.width()), 0))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().event(event)


class _Squeezed(QWidget):
    """Has no layout, so that the scroll area sees a plain minimum size. Given a height that depends
    on the width, it tries widths in turn, and with wrapping rows it can do so for ever."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        content.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._content.resize(self.size())
        elif event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


def scrolling(content: QWidget) -> QScrollArea:
    return _Area(content)


def snug(content: QWidget) -> QScrollArea:
    """As tall as its content, or less if it must be."""
    area = _Snug(content)
    area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
    return area


def squeezing(content: QWidget) -> QScrollArea:
    """For a whole page: its lists give way first, and it scrolls only as a last resort."""
    return _Area(_Squeezed(content))
