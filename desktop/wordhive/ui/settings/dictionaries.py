"""Which dictionary each tab uses, above the lists to choose from."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wordhive.games.setting import Setting
from wordhive.storage.settings import FIRST_LIST_WINS
from wordhive.ui.context import Context
from wordhive.ui.settings.exporting import export_list
from wordhive.ui.settings.lists_panel import ListsPanel
from wordhive.ui.tabs import TABS, TABS_WITH_DICTIONARIES, Tab
from wordhive.ui.widgets.controls import (
    add_action,
    choice,
    label,
    literal,
    menu_button,
    set_options,
)
from wordhive.ui.widgets.layouts import column, growing, row, titled
from wordhive.words.prose import ordinal
from wordhive.words.stacking import MOST_LISTS


class DictionariesPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.boxes = {
            tab.id: choice(tab.title, {}, None, partial(self._choose, tab))
            for tab in TABS_WITH_DICTIONARIES
        }
        self.stack_buttons = {
            t.id: menu_button("", {}, "link") for t in TABS_WITH_DICTIONARIES if t.can_stack
        }
        for tab_id, button in self.stack_buttons.items():
            button.menu().aboutToShow.connect(partial(self._list_stackable, TABS[tab_id]))
        self.lists = ListsPanel(context)
        columns = {tab_id: titled(box) for tab_id, box in self.boxes.items()}
        for tab_id, its_column in columns.items():
            if tab_id in self.stack_buttons:
                its_column.addWidget(
                    self.stack_buttons[tab_id], alignment=Qt.AlignmentFlag.AlignLeft
                )
            its_column.addStretch()
        boxes = row(*map(growing, columns.values()), spacing=10)
        uses = (
            f"{t.title} uses its own for {t.dictionary_is_for}."
            for t in TABS_WITH_DICTIONARIES
            if t.dictionary_is_for
        )
        choosing = column(boxes, label(" ".join(uses), "small", wrap=True), spacing=4)
        self.setLayout(column(choosing, growing(self.lists), spacing=10, margin=10))
        context.dictionaries_changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        data = self._context.data
        titles = data.added_lists.titles()
        for tab in TABS_WITH_DICTIONARIES:
            set_options(self.boxes[tab.id], titles, data.chosen(tab.dictionaries)[0])
        for tab_id, button in self.stack_buttons.items():
            others = len(data.chosen(TABS[tab_id].dictionaries)) - 1
            button.setText(f"and {others} more" if others else "Stack more")
            button.setAccessibleName(f"{TABS[tab_id].title}: {button.text()}")

    def _choose(self, tab: Tab) -> None:
        self._context.choose_dictionary(tab.dictionaries, self.boxes[tab.id].currentData())

    def _list_stackable(self, tab: Tab) -> None:
        menu = self.stack_buttons[tab.id].menu()
        menu.clear()
        chosen = self._context.data.chosen(tab.dictionaries)
        for name, title in self._context.data.added_lists.titles().items():
            toggled = [n for n in chosen if n != name] if name in chosen else [*chosen, name]
            place = f"\t{ordinal(chosen.index(name))}" if name in chosen else ""
            action = add_action(
                menu, literal(title) + place, partial(self._save, tab.dictionaries, toggled)
            )
            action.setCheckable(True)
            action.setChecked(name in chosen)
            action.setEnabled(name != chosen[0] and len(toggled) <= MOST_LISTS)
        menu.addSeparator()
        first_wins = add_action(
            menu, "The first list with a word decides its score", self._toggle_first_wins
        )
        first_wins.setCheckable(True)
        first_wins.setChecked(self._context.settings.get(FIRST_LIST_WINS))
        add_action(
            menu, "Export this stack…", partial(export_list, self._context, self, chosen, "stack")
        )

    def _toggle_first_wins(self) -> None:
        settings = self._context.settings
        settings.set(FIRST_LIST_WINS, not settings.get(FIRST_LIST_WINS))
        self._context.dictionaries_changed.emit()

    def _save(self, setting: Setting[list[str]], names: list[str]) -> None:
        self._context.settings.set(setting, names)
        self._context.dictionaries_changed.emit()
