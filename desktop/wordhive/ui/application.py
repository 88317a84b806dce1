"""Starts Qt and the window."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from wordhive import __version__
from wordhive.storage.files import path_from
from wordhive.ui.context import Context
from wordhive.ui.memory import keep_for_good
from wordhive.ui.theme import theme
from wordhive.ui.window import MainWindow
from wordhive.words.errors import WordhiveError

# Setting the style by a call would have PySide make Python's twins of all its enums.
QT_ARGUMENTS = ["wordhive", "-style", "Fusion"]


def make_application() -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    ways_to_a_screen = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, ways_to_a_screen)):
        raise WordhiveError("There is no display to open the window on. See: wordhive --help")
    with _explaining_failure():
        application = QApplication(QT_ARGUMENTS)
    application.setApplicationName("Wordhive")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("wordhive")
    application.setCursorFlashTime(0)  # A blinking caret would wake an idle laptop twice a second.
    keep_for_good("the modules")
    gc.set_threshold(3000, 10, 50)  # A page of results alone would set off the usual one.
    gc.enable()
    # A busy worker keeps the interpreter for this long each time the GUI thread asks for it.
    sys.setswitchinterval(0.0001)
    return application


@contextmanager
def _explaining_failure() -> Iterator[None]:
    """Qt aborts if it cannot reach the screen, and always blames one library."""
    held: list[str] = []

    def hear(kind: QtMsgType, _: object, text: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            held.append(text)
            return
        from wordhive.system_libraries import what_to_install

        cause = what_to_install() or f"The window cannot be opened: {(held or [text])[0]}"
        print(f"wordhive: {cause}", file=sys.stderr, flush=True)
        os._exit(2)

    usual = qInstallMessageHandler(hear)
    yield
    qInstallMessageHandler(usual)
    sys.stderr.writelines(f"{text}\n" for text in held)


def open_window(context: Context) -> MainWindow:
    with theme.building():
        context.apply_appearance()  # First, or the window would hand down the system's font.
        window = MainWindow(context)
    window.show()
    return window


def run_window(crossword: str = "") -> int:
    application = make_application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is already saved.
    window = open_window(Context())

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        from wordhive.ui.dialogs.failure import show_failure

        show_failure(window, error)

    sys.excepthook = report
    if sys.platform == "darwin":
        from wordhive.ui.file_opener import FileOpener

        application.installEventFilter(FileOpener(window))
    if crossword:
        window.open_crossword(path_from(crossword))
    status = application.exec()
    window.context.close()
    return status
