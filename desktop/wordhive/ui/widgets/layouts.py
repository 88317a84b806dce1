"""Short ways to arrange widgets."""

from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLayout,
    QWidget,
)

from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import label

Part = QWidget | QLayout | None
"""None is a stretch."""


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def titled(widget: QWidget) -> QBoxLayout:
    """A control under its accessible name."""
    title = label(widget.accessibleName(), "small")
    title.setBuddy(widget)
    return column(title, widget, spacing=4)


def turn(layout: QBoxLayout, across: bool) -> None:
    way = QBoxLayout.Direction
    layout.setDirection(way.LeftToRight if across else way.TopToBottom)


def padded(layout: QBoxLayout, left: int, top: int, right: int, bottom: int) -> QBoxLayout:
    layout.setContentsMargins(*map(theme.gap, (left, top, right, bottom)))
    return layout


def stretched(layout: QBoxLayout, *factors: int) -> QBoxLayout:
    for place, factor in enumerate(factors):
        layout.setStretch(place, factor)
    return layout


def panel(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def card(*parts: Part, spacing: int = 8, margin: int = 14) -> QFrame:
    return panel(column(*parts, spacing=spacing, margin=margin), "card")


def empty_out(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def _box(
    way: QBoxLayout.Direction, parts: tuple[Part, ...], spacing: int, margin: int
) -> QBoxLayout:
    layout = QBoxLayout(way)
    layout.setSpacing(theme.gap(spacing))
    padded(layout, margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
