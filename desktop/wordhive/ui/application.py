"""Starts Qt and the window."""

import gc
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from wordhive import __version__
from wordhive.ui.context import Context
from wordhive.ui.window import MainWindow
from wordhive.words.errors import WordhiveError


def make_application() -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    ways_to_a_screen = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, ways_to_a_screen)):
        raise WordhiveError("There is no display to open the window on. See: wordhive --help")
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Wordhive")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("wordhive")
    application.setCursorFlashTime(0)  # A blinking caret would wake an idle laptop twice a second.
    gc.freeze()  # The collector would otherwise walk all that was imported, 20 ms at a time.
    # A busy worker keeps the interpreter for this long each time the GUI thread asks for it.
    sys.setswitchinterval(0.0001)
    return application


def run_window(crossword: str = "") -> int:
    application = make_application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is already saved.
    window = MainWindow(Context())

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        from wordhive.ui.dialogs.failure import show_failure

        show_failure(window, error)

    sys.excepthook = report
    window.show()
    if crossword:
        window.open_crossword(Path(crossword).expanduser())
    status = application.exec()
    window.context.close()
    return status
