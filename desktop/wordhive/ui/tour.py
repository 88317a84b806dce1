"""Drives the real window for the self-test. Each tab's folder has a `tour.py` that uses this."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wordhive.storage.settings import THEME
from wordhive.ui.context import Context

_PATIENCE_SECONDS = 90


class Tour:
    def __init__(
        self, context: Context, pictures: Path | None, lacks_vectors: bool = False
    ) -> None:
        self.context, self.lacks_vectors = context, lacks_vectors
        self._pictures = pictures

    def type(self, widget: QWidget, text: str) -> None:
        widget.setFocus()
        for character in text:
            key = Qt.Key.Key_Return if character == "\r" else Qt.Key.Key_unknown
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, character)
                QApplication.sendEvent(widget, event)
        self.settle()

    def settle(self, milliseconds: int = 20) -> None:
        self.wait_until(lambda: self.context.tasks.is_idle, milliseconds)

    def wait_until(self, is_done: Callable[[], object], milliseconds: int = 20) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            loop = QEventLoop()
            QTimer.singleShot(milliseconds, loop.quit)
            loop.exec()
            if is_done():
                return
            expect("work finished in time", time.monotonic() < deadline, True)

    def set_theme(self, name: str) -> None:
        self.context.settings.set(THEME, name)
        self.context.apply_appearance()

    def photograph(self, widget: QWidget, name: str) -> None:
        self.settle(1000 if self._pictures else 20)
        picture = widget.grab()
        if self._pictures:
            expect("picture saved", picture.save(str(self._pictures / f"{name}.png")), True)


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise AssertionError(f"{what}: expected {expected!r}, found {found!r}")
