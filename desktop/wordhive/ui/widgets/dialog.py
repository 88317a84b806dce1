"""What dialogs share."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QDropEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QTextBrowser, QWidget

from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button
from wordhive.ui.widgets.keyboard import order_tabbing
from wordhive.ui.widgets.layouts import Part, column, panel, row
from wordhive.ui.widgets.scrolling import squeezing


class Dialog(QDialog):
    """Fits the screen, scrolls if it must, and is deleted when it closes."""

    def __init__(self, parent: QWidget | None, title: str, width: int, height: int) -> None:
        super().__init__(parent.window() if parent else None)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(fitted(self, QSize(theme.px(width), theme.px(height))))
        self.close_button = button("Close", self.reject)

    def present(self, body: QLayout, *beside_close: Part) -> None:
        buttons = row(*(beside_close or [None]), self.close_button)
        self.setLayout(column(squeezing(panel(body)), buttons, spacing=12, margin=16))
        self.setModal(True)
        self.show()

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabbing(self)
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in a field would otherwise press whichever button came first.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)


def fitted(window: QWidget, wanted: QSize) -> QSize:
    return wanted.boundedTo(window.screen().availableSize() - QSize(16, 48))


def reading_pane(name: str) -> QTextBrowser:
    """For the project's own markup. Whoever fills it escapes the user's text."""
    pane = QTextBrowser(openLinks=False)
    pane.setAccessibleName(name)
    pane.setTabChangesFocus(True)
    pane.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    pane.document().setDocumentMargin(0)
    pane.setMinimumSize(60, 40)
    return pane


def file_to_open(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(Path.home()), kinds)
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, suggestion: str) -> Path | None:
    """If no extension is typed, the suggestion's is added before asking about replacing."""
    suffix = Path(suggestion).suffix[1:]
    dialog = QFileDialog(parent, title, str(Path.home() / suggestion), f"*.{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def dropped_file(event: QDropEvent) -> Path | None:
    files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
    return Path(files[0]) if files else None
