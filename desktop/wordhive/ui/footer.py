"""The line at the bottom of the window: status, progress and the dictionary in use."""

from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from wordhive.ui.context import Context
from wordhive.ui.page import Page
from wordhive.ui.tabs import Tab
from wordhive.ui.tasks import Tasks
from wordhive.ui.widgets.controls import Action, add_action, button, label, literal, menu_button
from wordhive.ui.widgets.layouts import padded, row

_LONGEST_TITLE = 40


class Busy(QWidget):
    """Shows long work, and lets the user stop it."""

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._tasks = tasks
        self._doing = label(role="small")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedWidth(110)
        self.stop_button = button("Stop", tasks.stop_longest_running, "link")
        self.setLayout(row(self._doing, self._bar, self.stop_button))
        tasks.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        if task := self._tasks.longest_running:
            self._doing.setText(f"{task.doing}…")
            self._bar.setMaximum(0 if task.fraction is None else 100)
            self._bar.setValue(round(100 * (task.fraction or 0)))
        self.setVisible(task is not None)


class Footer(QWidget):
    def __init__(self, context: Context, open_settings: Action) -> None:
        super().__init__()
        self._context = context
        self._open_settings = open_settings
        self._tab: Tab | None = None
        self._page: Page | None = None
        self.status = label(role="muted")
        self.status.setMinimumWidth(60)
        self.busy = Busy(context.tasks)
        self.dictionary = menu_button("", {}, "link")
        self.dictionary.menu().aboutToShow.connect(self._list_dictionaries)
        layout = row(self.status, None, self.busy, self.dictionary)
        padded(layout, left=22, right=14, bottom=6)
        self.setLayout(layout)

    def describe(self, tab: Tab, page: Page) -> None:
        self._tab, self._page = tab, page
        self.dictionary.setVisible(bool(tab.dictionaries.name))
        title = page.dictionary_title or "…"
        short = title if len(title) <= _LONGEST_TITLE else f"{title[:_LONGEST_TITLE]}…"
        self.status.setText(page.status)
        self.dictionary.setText(literal(f"Dictionary: {short}"))

    def _list_dictionaries(self) -> None:
        assert self._tab
        menu, data, choice = self.dictionary.menu(), self._context.data, self._tab.dictionaries
        menu.clear()
        if self._tab.dictionary_is_for:
            menu.addAction(f"For {self._tab.dictionary_is_for}").setEnabled(False)
        chosen = data.chosen(choice)
        for name, title in data.added_lists.titles().items():
            action = add_action(menu, literal(title), partial(self._choose, name, title))
            action.setCheckable(True)
            action.setChecked(name in chosen)
        menu.addSeparator()
        add_action(menu, "Add or stack dictionaries…", self._open_settings)

    def _choose(self, name: str, title: str) -> None:
        if self._tab and self._page:
            self._context.choose_dictionary(self._tab.dictionaries, name)
            self._page.dictionary_chosen(title)
