"""Drives the real window through a move in each tab, on throwaway data."""

import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wordhive.solver.query import Query
from wordhive.storage.files import make_folder
from wordhive.storage.settings import MATCH_EXPLAINED, THEME
from wordhive.ui.application import make_application
from wordhive.ui.bee.hints_card import GRID
from wordhive.ui.bee.page import BeePage
from wordhive.ui.context import Context
from wordhive.ui.dialogs.help import HelpDialog
from wordhive.ui.settings.dialog import SettingsDialog
from wordhive.ui.solver.model import WORD
from wordhive.ui.solver.page import SolverPage
from wordhive.ui.tabs import BEE, SOLVER, WORD_MATCH, WORD_TREE
from wordhive.ui.window import MainWindow
from wordhive.ui.word_match.page import WordMatchPage
from wordhive.ui.word_tree.page import WordTreePage

_PATIENCE_SECONDS = 90


class Tour:
    def __init__(self, window: MainWindow, pictures: Path | None) -> None:
        self.window = window
        self._pictures = pictures

    def solver(self) -> None:
        page = self.window.go_to(SOLVER)
        assert isinstance(page, SolverPage)
        self.type(page.entry, "_hot_")
        _expect("first match", page.word_card.word, "photo")
        _expect("a meaning", "photo" in (text := page.word_card.pane.toPlainText()), True)
        _expect("WordNet's meaning", "print or transparent slide" in text, True)
        page.entry.clear()
        self.type(page.entry, "_a__a_")
        self.type(page.form.fields["excluded"], "eiou")
        self._photograph(self.window, "solver")
        self.type(page.form.fields["meaning"], "warm-blooded")
        _expect("search by meaning", page.word_card.word, "mammal")
        if getattr(sys, "frozen", False):  # An installer has the model and every vector.
            page.show_query(Query(meaning="the thing you use to listen to the news"))
            self._settle()
            _expect("advice on clues", page.results.advice.line.text(), "")
            words = [page.results.table.results.text(row, WORD) for row in range(10)]
            _expect("a described word", "radio" in words, True)

    def word_match(self) -> None:
        self.window.context.settings.set(MATCH_EXPLAINED, True)
        page = self.window.go_to(WORD_MATCH)
        assert isinstance(page, WordMatchPage)
        page.prompt.ask()
        self.type(page.prompt.field, "MATCH-TH222UGH2\r")
        self.type(page.entry, "though, thought\r")
        _expect("found", page.game and page.game.found, ("though", "thought"))
        page.view.rows[0].show_button.click()
        self.type(page.entry, "throu")
        self._photograph(self.window, "word-match")

    def spelling_bee(self) -> None:
        page = self.window.go_to(BEE)
        assert isinstance(page, BeePage)
        page.prompt.ask()
        self.type(page.prompt.field, "rtinavm\r")
        self.type(page.entry, "rain\rtrain\rmantra\rnirvana\rtart\rairn\rvarmint\rmarti")
        _expect("score", page.game and page.game.score, 34)
        page.hints.views.choose(GRID)
        self._set_theme("dark")
        self._photograph(self.window, "spelling-bee")
        self._set_theme("light")

    def word_tree(self) -> None:
        page = self.window.go_to(WORD_TREE)
        assert isinstance(page, WordTreePage)
        page.tools.start_field.clear()
        self.type(page.tools.start_field, "planet\r")
        self.type(page.entry, "plane\rplan\rpa")
        _expect("chain", page.game and page.game.chain, ("planet", "plane", "plan"))
        page.explorer.uncover_button.click()
        self._photograph(self.window, "word-tree")

    def settings(self) -> None:
        context = self.window.context
        sample = context.data.folder / "Mes mots.txt"
        sample.write_bytes("élire;60\r\ncafé;50\r\n".encode("cp1252"))
        dialog = SettingsDialog(context, self.window)
        preview = dialog.dictionaries.lists.preview(sample)
        self._settle()
        preview.add_button.click()
        self._photograph(dialog, "settings")
        _expect(
            "solver's dictionary", dialog.dictionaries.boxes["Solver"].currentText(), "Mes mots"
        )
        dialog.close()

    def help(self) -> None:
        dialog = HelpDialog("solver", self.window)
        _expect("help page", "Templates" in dialog.pane.toPlainText(), True)
        dialog.close()

    def type(self, widget: QWidget, text: str) -> None:
        widget.setFocus()
        for character in text:
            key = Qt.Key.Key_Return if character == "\r" else Qt.Key.Key_unknown
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, character)
                QApplication.sendEvent(widget, event)
        self._settle()

    def _settle(self, milliseconds: int = 20) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            loop = QEventLoop()
            QTimer.singleShot(milliseconds, loop.quit)
            loop.exec()
            if self.window.context.tasks.is_idle:
                return
            _expect("work finished in time", time.monotonic() < deadline, True)

    def _set_theme(self, name: str) -> None:
        self.window.context.settings.set(THEME, name)
        self.window.context.apply_appearance()

    def _photograph(self, widget: QWidget, name: str) -> None:
        self._settle(1000 if self._pictures else 20)
        picture = widget.grab()
        if self._pictures:
            _expect("picture saved", picture.save(str(self._pictures / f"{name}.png")), True)


def run_self_test(pictures: Path | None, tell: Callable[[str], None]) -> int:
    make_application()
    errors: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda _, error, __: errors.append(error)
    with TemporaryDirectory(prefix="wordhive é ") as home:
        window = MainWindow(Context(Path(home)))
        window.show()
        tour = Tour(window, pictures and make_folder(pictures))
        steps = (
            tour.solver,
            tour.word_match,
            tour.spelling_bee,
            tour.word_tree,
            tour.settings,
            tour.help,
        )
        for step in steps:
            before = len(errors)
            try:
                step()
            except Exception as error:
                errors.append(error)
            tell(f"{step.__name__.replace('_', ' ')}: {'FAILED' if errors[before:] else 'ok'}")
        window.close()
    sys.excepthook = usual_hook
    for failure in errors:
        tell("".join(traceback.format_exception(failure)))
    return 1 if errors else 0


def _expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise AssertionError(f"{what}: expected {expected!r}, found {found!r}")
