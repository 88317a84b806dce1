"""Short ways to arrange widgets."""

from typing import NamedTuple

from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLayout,
    QWidget,
)

from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import label


class _Growing(NamedTuple):
    part: QWidget | QLayout | None
    share: int


Part = QWidget | QLayout | _Growing | None
"""None is empty room that grows."""


def growing(part: QWidget | QLayout | None, *, share: int = 1) -> Part:
    """A part that takes a share of the spare room in its row or column."""
    return _Growing(part, share)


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


def padded(
    layout: QBoxLayout, *, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0
) -> QBoxLayout:
    layout.setContentsMargins(*map(theme.gap, (left, top, right, bottom)))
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
    padded(layout, left=margin, top=margin, right=margin, bottom=margin)
    for given in parts:
        part, share = given if isinstance(given, _Growing) else (given, int(given is None))
        if part is None:
            layout.addStretch(share)
        elif isinstance(part, QLayout):
            layout.addLayout(part, share)
        else:
            layout.addWidget(part, share)
    return layout
