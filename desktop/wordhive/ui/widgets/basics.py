"""Short ways to make standard widgets. Text set through these is never read as markup."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QWidget,
)

from wordhive.ui.theme import theme

Action = Callable[[], object]
Part = QWidget | QLayout | None
"""None is a stretch."""

CENTRE = Qt.AlignmentFlag.AlignCenter


def label(text: str = "", role: str = "", wrap: bool = False, centred: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    if centred:
        made.setAlignment(CENTRE)
    return made


def button(text: str, action: Action | None = None, role: str = "", name: str = "") -> QPushButton:
    made = QPushButton(literal(text), autoDefault=True)
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the typing where it was.
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if name:
        made.setAccessibleName(name)
        made.setToolTip(tooltip(name))
    if action:
        made.clicked.connect(lambda: action())
    return made


def menu_button(text: str, items: Mapping[str, Action], role: str = "") -> QPushButton:
    made = button(text, role=role)
    made.setProperty("menu", True)
    made.setMenu(QMenu(made))
    for title, action in items.items():
        add_action(made.menu(), literal(title), action)
    return made


def add_action(
    owner: QWidget, text: str, action: Action, keys: QKeySequence.StandardKey | str = ""
) -> QAction:
    made = QAction(text, owner)
    made.setShortcut(QKeySequence(keys))
    made.triggered.connect(lambda: action())
    owner.addAction(made)
    return made


def check_box(text: str, checked: bool, action: Callable[[bool], object]) -> QCheckBox:
    made = QCheckBox(text)
    made.setChecked(checked)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.toggled.connect(action)
    return made


def tick_quietly(box: QCheckBox, checked: bool) -> None:
    with QSignalBlocker(box):
        box.setChecked(checked)


def choice(name: str, options: Mapping[Any, str], chosen: object, action: Action) -> QComboBox:
    made = QComboBox(maxVisibleItems=16, minimumContentsLength=6)
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    set_options(made, options, chosen)
    made.activated.connect(lambda _: action())
    return made


def set_options(box: QComboBox, options: Mapping[Any, str], chosen: object) -> None:
    box.clear()
    for value, text in options.items():
        box.addItem(text, value)
    box.setCurrentIndex(list(options).index(chosen) if chosen in options else 0)


def field(name: str, placeholder: str = "", large: bool = False) -> QLineEdit:
    made = QLineEdit(placeholderText=placeholder, maxLength=1000)
    made.setAccessibleName(name)
    if large:
        made.setProperty("role", "large")
        made.setProperty("empty", True)
        made.textChanged.connect(lambda text: restyle(made, "empty", not text))
    return made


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


def restyle(widget: QWidget, name: str, value: object) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say it."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def copy_text(text: str) -> None:
    QApplication.clipboard().setText(text)


def literal(text: str) -> str:
    """For buttons and menus, where & marks a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Tooltips guess whether they hold markup, so leave them no doubt."""
    return f"<qt>{escape(text)}</qt>" if text else ""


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
