"""What the window expects of a tab."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action
from wordhive.ui.widgets.keyboard import is_letter_key


class Page(QWidget):
    footer_changed = Signal()

    def __init__(self, context: Context, entry: QWidget) -> None:
        """`entry` is where typing goes, wherever the focus is."""
        super().__init__()
        self.context = context
        self.entry = entry
        self.status = ""
        self.dictionary_title = ""
        self._was_painted = False

    def set_footer(self, status: str, dictionary_title: str) -> None:
        self.status, self.dictionary_title = status, dictionary_title
        self.footer_changed.emit()

    def commands(self) -> dict[Command, Action]:
        """The menu commands that this tab answers."""
        return {}

    def returned_to(self) -> None:
        """The user is back from another tab or window."""

    def first_painted(self) -> None:
        """Work that would have slowed the first paint can begin."""

    def dictionary_chosen(self, title: str) -> None:
        """The user has just picked it for this tab."""

    def leaving(self) -> None:
        """The window is about to close."""

    def make_compact(self, is_compact: bool) -> None:
        """Rearranges for a short window, or back."""

    def roomy_height(self) -> int:
        """A window shorter than this gets the compact arrangement."""
        return 600

    def fit_window(self) -> None:
        self.make_compact(self.window().height() < theme.px(self.roomy_height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_window()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(0, self, self.first_painted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_typing = is_letter_key(event) or event.key() == Qt.Key.Key_Backspace
        if is_typing and not self.entry.hasFocus() and self.entry.isEnabled():
            self.entry.setFocus()
            if QApplication.focusWidget() is self.entry:
                self.entry.keyPressEvent(event)
                return
        super().keyPressEvent(event)
