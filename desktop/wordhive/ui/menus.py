"""The menu bar, which is also where every shortcut is defined."""

import sys
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from wordhive.storage.settings import THEME
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.tabs import TABS
from wordhive.ui.theme import THEMES
from wordhive.ui.widgets.controls import Action, add_action

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


class Menus:
    def __init__(
        self, window: QMainWindow, context: Context, go_to: Callable[[str], object]
    ) -> None:
        self._context = context
        self._actions: dict[Command, QAction] = {}
        self._answers: Mapping[Command, Action] = {}
        bar, add = window.menuBar(), self._add

        menu = bar.addMenu("&File")
        add(menu, Command.ADD_DICTIONARY, "&Add a dictionary…", _Key.Open)
        add(menu, Command.OPEN_CROSSWORD, "&Open a crossword…", "Ctrl+Shift+O")
        add(menu, Command.EXPORT, "&Export…", _Key.Save)
        menu.addSeparator()
        add(menu, Command.SETTINGS, "&Settings…", "Ctrl+,").setMenuRole(_Role.PreferencesRole)
        add(menu, Command.QUIT, "&Quit", "Ctrl+Q").setMenuRole(_Role.QuitRole)

        menu = bar.addMenu("&Search")
        add(menu, Command.TEMPLATE, "&Go to the search", "Ctrl+L")
        add(menu, Command.NEXT_MODE, "&Next mode", "Ctrl+J")
        add(menu, Command.FILTERS, "More &filters", _Key.Find)
        add(menu, Command.BACK, "&Back", _Key.Back)
        add(menu, Command.FORWARD, "F&orward", _Key.Forward)
        edit_keys = [QKeySequence("F4"), QKeySequence("Ctrl+Shift+E")]
        add(menu, Command.EDIT_WORD, "&Score, add or hide the word…").setShortcuts(edit_keys)
        add(menu, Command.COPY_ALL, "&Copy all results", "Ctrl+Shift+C")

        menu = bar.addMenu("&Game")
        add(menu, Command.DAILY, "&Today’s puzzle", "Ctrl+T")
        add(menu, Command.ARCHIVE, "&Archive")
        add(menu, Command.NEW, "&New puzzle", _Key.New)
        add(menu, Command.HINT, "&Hint", "Ctrl+I")
        add(menu, Command.UNDO, "Un&do", _Key.Undo)
        redo_keys = [QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")]
        add(menu, Command.REDO, "&Redo").setShortcuts(redo_keys)
        menu.addSeparator()
        add(menu, Command.STUDY, "St&udy", "Ctrl+Shift+S")
        add(menu, Command.STATISTICS, "&Statistics", "Ctrl+0")

        menu = bar.addMenu("&View")
        for number, tab in enumerate(TABS.values()):
            keys = f"Ctrl+{number}" * (number < 10) if number else "Ctrl+Shift+T"
            add_action(menu, tab.title, partial(go_to, tab.id), keys)
        add(window, Command.NEXT_TAB, "Next tab", _Key.NextChild)
        # Off the Mac, Qt's standard key is a Backtab, which X11's real key press does not match.
        previous: _Key | str = _Key.PreviousChild if sys.platform == "darwin" else "Ctrl+Shift+Tab"
        add(window, Command.PREVIOUS_TAB, "Previous tab", previous)
        menu.addSeparator()
        self._add_themes(menu.addMenu("&Theme"))

        menu = bar.addMenu("&Help")
        add(menu, Command.HELP, "&Help for this tab", "F1")
        add(menu, Command.ABOUT, "&About Wordhive").setMenuRole(_Role.AboutRole)

    def answer_with(self, answers: Mapping[Command, Action]) -> None:
        """A command with no answer is greyed out."""
        self._answers = answers
        for command, action in self._actions.items():
            action.setEnabled(command in answers)

    def _add(self, owner: QWidget, command: Command, text: str, keys: _Key | str = "") -> QAction:
        self._actions[command] = add_action(owner, text, lambda: self._answers[command](), keys)
        return self._actions[command]

    def _add_themes(self, menu: QMenu) -> None:
        context = self._context

        def choose(name: str) -> None:
            context.settings.set(THEME, name)
            context.apply_appearance()

        def mark_chosen() -> None:
            for name, action in zip(THEMES, group.actions(), strict=True):
                action.setChecked(name == context.settings.get(THEME))

        group = QActionGroup(menu)
        for name, title in THEMES.items():
            group.addAction(add_action(menu, title, partial(choose, name))).setCheckable(True)
        menu.aboutToShow.connect(mark_chosen)
