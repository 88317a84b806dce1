from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog

from wordhive.ui.application import open_window
from wordhive.ui.context import Context


class User:
    """Does what a person would: keys go to whatever has the focus."""

    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.windows = []

    @property
    def window(self):
        return self.windows[-1]

    @property
    def context(self):
        return self.window.context

    def open(self, tab=None):
        window = open_window(Context())
        self.windows.append(window)
        self.activate(window)
        if tab is not None:
            window.go_to(tab)
        self.wait()
        return window.page

    def restart(self):
        self.window.close()
        return self.open()

    def activate(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(window.isActiveWindow)

    def wait(self):
        for _ in range(2):  # A first paint, and the work that it starts.
            QApplication.processEvents()
        self.qtbot.waitUntil(
            lambda: all(w.context.tasks.is_idle for w in self.windows), timeout=60_000
        )

    def type(self, text, into=None, wait=True):
        if into:
            self.activate(into.window())
            into.setFocus()
            into.clear()
        for character in text:
            key = Qt.Key.Key_Return if character == "\n" else character
            if key.isascii() if isinstance(key, str) else True:
                self.qtbot.keyClick(QApplication.focusWidget(), key)
            else:
                QApplication.focusWidget().insert(character)
        if wait:
            self.wait()

    def press(self, keys):
        self.qtbot.keySequence(QApplication.focusWidget(), keys)
        self.wait()

    def click(self, widget, position=None):
        assert widget.isVisible()
        assert widget.isEnabled()
        if position is None:
            widget.click()
        else:
            self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=position)
        self.wait()

    def pick(self, box, text):
        assert box.findText(text) >= 0
        box.setCurrentText(text)
        box.activated.emit(box.currentIndex())
        self.wait()

    def choose(self, menu, text):
        menu.aboutToShow.emit()
        (action,) = [action for action in menu.actions() if action.text().startswith(text)]
        action.trigger()
        self.wait()

    def button(self, text):
        (found,) = [
            button
            for button in self.window.page.findChildren(QAbstractButton)
            if button.text() == text and button.isVisible()
        ]
        return found

    def dialog(self):
        self.wait()
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()][-1]


@pytest.fixture
def user(qtbot):
    user = User(qtbot)
    yield user
    for window in user.windows:
        window.close()
        window.deleteLater()
        # Left to the collector, it could be destroyed by a later test's worker, which deadlocks.
        window.context.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(autouse=True)
def _today(set_today):
    set_today("2026-03-08")


@pytest.fixture
def save_as(monkeypatch, tmp_path):
    """Answers the system's save dialog, with its suggestion in a scratch folder."""

    def answer(dialog):
        dialog.selectFile(str(tmp_path / Path(dialog.selectedFiles()[0]).name))
        return True

    monkeypatch.setattr(QFileDialog, "exec", answer)
    return tmp_path
