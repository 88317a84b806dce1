"""What the user sees when Wordhive itself goes wrong."""

import platform
import time
import traceback
from contextlib import suppress
from functools import partial

from PySide6.QtCore import qVersion

from wordhive import __version__
from wordhive.ui.widgets.controls import button, copy_text, label
from wordhive.ui.widgets.dialog import Dialog, reading_pane
from wordhive.ui.widgets.layouts import card, column, growing
from wordhive.ui.window import MainWindow
from wordhive.words.errors import WordhiveError


class FailureDialog(Dialog):
    def __init__(self, window: MainWindow, log: str) -> None:
        super().__init__(window, "Something went wrong", 620, 420)
        self.pane = reading_pane("Log")
        self.pane.setPlainText(log)
        calm = "Your games and lists are saved, and you can carry on. This log shows the fault."
        body = column(
            label("That did not work", "title"), label(calm, wrap=True), growing(card(self.pane))
        )
        self.present(body, None, button("Copy the log", partial(copy_text, log)))


def show_failure(window: MainWindow, error: BaseException) -> None:
    if isinstance(error, WordhiveError):
        window.context.notice(str(error))
        return
    setting = f"Wordhive {__version__}, Qt {qVersion()}, {platform.platform()}, {time.ctime()}"
    log = "".join([setting, "\n\n", *traceback.format_exception(error)])
    with suppress(OSError):
        folder = window.context.data.folder
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "last-error.log").write_text(log, encoding="utf-8", errors="replace")
    # A fault in painting would otherwise open one for every frame.
    if not any(dialog.isVisible() for dialog in window.findChildren(FailureDialog)):
        FailureDialog(window, log)
