"""What the window expects of a tab."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from wordhive.ui.context import Context
from wordhive.ui.widgets.basics import Action
from wordhive.ui.widgets.keyboard import is_letter_key


class Page(QWidget):
    footer_changed = Signal()

    def __init__(self, context: Context, entry: QLineEdit) -> None:
        """`entry` is where typing goes, wherever the focus is."""
        super().__init__()
        self.context = context
        self.entry = entry
        self.status = ""
        self.dictionary_title = ""

    def set_footer(self, status: str, dictionary_title: str) -> None:
        self.status, self.dictionary_title = status, dictionary_title
        self.footer_changed.emit()

    def commands(self) -> dict[str, Action]:
        """The menu commands that this tab answers, by name."""
        return {}

    def returned_to(self) -> None:
        """The user is back from another tab or window."""

    def leaving(self) -> None:
        """The window is about to close."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_typing = is_letter_key(event) or event.key() == Qt.Key.Key_Backspace
        if is_typing and not self.entry.hasFocus() and self.entry.isEnabled():
            self.entry.setFocus()
            if QApplication.focusWidget() is self.entry:
                self.entry.keyPressEvent(event)
                return
        super().keyPressEvent(event)
