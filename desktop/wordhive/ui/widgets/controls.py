"""Short ways to make standard widgets. Text set through these is never read as markup."""

import atexit
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QWidget,
)

from wordhive.ui.theme import theme

Action = Callable[[], object]


def label(text: str = "", role: str = "", wrap: bool = False, centred: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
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


def restyle(widget: QWidget, name: str, value: object) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if not theme.is_building:
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say it."""
    if not text:
        return
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Slow, the first time.

    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def copy_encoded(utf8: bytes) -> None:
    """For megabytes, which Qt then decodes only if they are pasted."""
    (copied := QMimeData()).setData("text/plain", utf8)
    QApplication.clipboard().setMimeData(copied)
    atexit.unregister(_leave_copied_to_qt)
    atexit.register(_leave_copied_to_qt, copied)


def _leave_copied_to_qt(copied: QMimeData) -> None:
    """With no display, Qt frees its clipboard after Python has ended, and crashes on our object."""
    if QApplication.instance() and QApplication.clipboard().mimeData() is copied:
        copy_text(copied.text())


def copy_text(text: str) -> None:
    QApplication.clipboard().setText(text)


def literal(text: str) -> str:
    """For buttons and menus, where & marks a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Tooltips guess whether they hold markup, so leave them no doubt."""
    return f"<qt>{escape(text)}</qt>" if text else ""
