"""A field over a square, for several letters at once."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from wordhive.ui.theme import theme
from wordhive.words.crosswords.files import LONGEST_REBUS


class RebusField(QLineEdit):
    def __init__(self, grid: QWidget) -> None:
        super().__init__(grid, maxLength=LONGEST_REBUS, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName("Several letters in one square")
        self._grid = grid
        self._write: Callable[[str], object] = str
        self.hide()

    def ask(self, square: QRect, letters: str, write: Callable[[str], object]) -> None:
        self._write = write
        box = QRect(0, 0, max(square.width(), theme.px(130)), max(square.height(), theme.px(34)))
        box.moveCenter(square.center())
        box.moveTo(min(max(box.left(), 0), self._grid.width() - box.width()), max(box.top(), 0))
        self.setGeometry(box)
        self.setText(letters)
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self._grid.setFocus()
            self.hide()
            if event.key() != Qt.Key.Key_Escape:
                self._write(self.text())
        else:
            super().keyPressEvent(event)
        event.accept()  # Or the grid behind would take it.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.hide()
