"""Drives the real window through a move in each tab, on throwaway data."""

import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from wordhive.storage.files import make_folder
from wordhive.ui.application import make_application, open_window
from wordhive.ui.context import Context
from wordhive.ui.dialogs.help import HelpDialog
from wordhive.ui.settings.dialog import SettingsDialog
from wordhive.ui.tabs import SOLVER, TABS, Tab
from wordhive.ui.tour import Tour, expect
from wordhive.ui.window import MainWindow


def _play(tab: Tab, tour: Tour, window: MainWindow) -> None:
    tab.module("tour").play(tour, window.go_to(tab.id))


def _settings(tour: Tour, window: MainWindow) -> None:
    context = window.context
    sample = context.data.folder / "Mes mots.txt"
    sample.write_bytes("élire;60\r\ncafé;50\r\n".encode("cp1252"))
    dialog = SettingsDialog(context, window)
    preview = dialog.dictionaries.lists.preview(sample)
    tour.settle()
    preview.add_button.click()
    tour.photograph(dialog, "settings")
    expect("solver's dictionary", dialog.dictionaries.boxes[SOLVER].currentText(), "Mes mots")
    dialog.close()


def _help(tour: Tour, window: MainWindow) -> None:
    dialog = HelpDialog("solver", window)
    expect("help page", "Hangman" in dialog.pane.toPlainText(), True)
    dialog.close()


def run_self_test(
    pictures: Path | None, tell: Callable[[str], None], lacks_vectors: bool = False
) -> int:
    make_application()
    errors: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda _, error, __: errors.append(error)
    with TemporaryDirectory(prefix="wordhive é ") as home:
        window = open_window(Context(Path(home)))
        tour = Tour(window.context, pictures and make_folder(pictures), lacks_vectors)
        steps: dict[str, Callable[[Tour, MainWindow], None]]
        steps = {tab.title.lower(): partial(_play, tab) for tab in TABS.values()}
        for name, step in (steps | {"settings": _settings, "help": _help}).items():
            before = len(errors)
            try:
                step(tour, window)
            except Exception as error:
                errors.append(error)
            tell(f"{name}: {'FAILED' if errors[before:] else 'ok'}")
        window.close()
        # Windows cannot remove a file that is in use, and a closing window still reads.
        window.context.last_copy.join()
        window.context.data.store.close()
    sys.excepthook = usual_hook
    for failure in errors:
        tell("".join(traceback.format_exception(failure)))
    return 1 if errors else 0
