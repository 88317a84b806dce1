"""Keys that behave alike throughout the app."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from wordhive.words.letters import is_letter

_Modifier = Qt.KeyboardModifier


def is_chord(event: QKeyEvent) -> bool:
    """A letter with Ctrl, Alt or Meta. AltGr and the Mac's Option never make plain ASCII ones."""
    held = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
    return bool(event.modifiers() & held) and event.text().isascii() and event.text().isalpha()


def is_letter_key(event: QKeyEvent) -> bool:
    return bool(event.text()) and all(map(is_letter, event.text())) and not is_chord(event)


def order_tabbing(window: QWidget) -> None:
    """Has Tab follow the layout. Qt's own order is that in which widgets happened to be made."""
    for first, second in pairwise(_controls(window)):
        QWidget.setTabOrder(first, second)


def _controls(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
        return
    children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    laid_out = _in_order(layout, children) if (layout := widget.layout()) else []
    others = [child for child in children if child not in laid_out]
    for child in (*others, *laid_out):
        if child.isVisible() and not child.isWindow():
            yield from _controls(child)


def _in_order(layout: QLayout, widgets: list[QWidget]) -> list[QWidget]:
    """Never by `itemAt`. PySide keeps each item's wrapper after Qt has deleted the item, and
    crashes once another object is given its address."""
    places = {layout.indexOf(widget): [widget] for widget in widgets}
    for inner in layout.children():
        if isinstance(inner, QLayout):
            places[layout.indexOf(inner)] = _in_order(inner, widgets)
    return [widget for place in sorted(places) if place >= 0 for widget in places[place]]
