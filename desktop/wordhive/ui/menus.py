"""The menu bar, which is also where every shortcut is defined."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from wordhive.storage.settings import THEME
from wordhive.ui.tabs import TABS
from wordhive.ui.theme import THEMES
from wordhive.ui.widgets.controls import add_action

if TYPE_CHECKING:
    from wordhive.ui.window import MainWindow

_Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._for_tabs: dict[str, QAction] = {}
        bar = window.menuBar()

        menu = bar.addMenu("&File")
        add_action(menu, "&Add a dictionary…", window.add_dictionary, _Key.Open)
        self._add_for_tab(menu, "export", "&Export…", _Key.Save)
        menu.addSeparator()
        settings = add_action(menu, "&Settings…", window.open_settings, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        add_action(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        menu = bar.addMenu("&Search")
        add_action(menu, "&Template", window.go_to_template, "Ctrl+L")
        self._add_for_tab(menu, "filters", "More &filters", _Key.Find)
        self._add_for_tab(menu, "back", "&Back", _Key.Back)
        self._add_for_tab(menu, "forward", "F&orward", _Key.Forward)
        self._add_for_tab(menu, "copy all", "&Copy all results", "Ctrl+Shift+C")

        menu = bar.addMenu("&Game")
        self._add_for_tab(menu, "daily", "&Today’s puzzle", "Ctrl+T")
        self._add_for_tab(menu, "new", "&New puzzle", _Key.New)
        self._add_for_tab(menu, "hint", "&Hint", "Ctrl+I")
        self._add_for_tab(menu, "undo", "&Undo step", _Key.Undo)
        menu.addSeparator()
        add_action(menu, "&Statistics", window.open_statistics, "Ctrl+5")

        menu = bar.addMenu("&View")
        for number, tab in enumerate(TABS):
            add_action(menu, tab.title, partial(window.go_to, number), f"Ctrl+{number + 1}")
        add_action(window, "Next tab", partial(window.turn_tab, 1), _Key.NextChild)
        add_action(window, "Previous tab", partial(window.turn_tab, -1), "Ctrl+Shift+Tab")
        menu.addSeparator()
        self._add_themes(menu.addMenu("&Theme"))

        menu = bar.addMenu("&Help")
        add_action(menu, "&Help for this tab", window.open_help, "F1")
        add_action(menu, "&About Wordhive", window.open_about).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def follow_tab(self) -> None:
        for name, action in self._for_tabs.items():
            action.setEnabled(name in self._window.page.commands())

    def _add_for_tab(self, menu: QMenu, name: str, text: str, keys: _Key | str) -> None:
        window = self._window
        self._for_tabs[name] = add_action(menu, text, lambda: window.page.commands()[name](), keys)

    def _add_themes(self, menu: QMenu) -> None:
        context = self._window.context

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
