"""Every list, and the details of the one that is chosen."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from wordhive.storage.found_lists import lists_on_this_computer
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.ui.context import Context
from wordhive.ui.settings.details import DetailsCard
from wordhive.ui.settings.preview import PreviewDialog
from wordhive.ui.widgets.controls import add_action, button, literal, menu_button
from wordhive.ui.widgets.dialog import file_to_open
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import card, column, growing, row


class ListsPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._ids: list[str] = []
        self.list = QListWidget()
        self.list.setAccessibleName("Dictionaries")
        self.list.setMinimumHeight(80)
        self.details = DetailsCard(context)
        self.add_button = button("Add a file…", self._browse, "primary")
        self.found_button = menu_button("On this computer", {})
        self.found_button.menu().aboutToShow.connect(self._list_found)
        lists = column(card(self.list, margin=0), Flow(self.add_button, self.found_button))
        self.setLayout(row(growing(lists, share=4), growing(self.details, share=5), spacing=12))
        self._draw()
        self.list.currentRowChanged.connect(self._show_details)
        context.dictionaries_changed.connect(self._draw)

    def preview(self, path: Path) -> PreviewDialog:
        return PreviewDialog(self._context, path, self)

    def _draw(self) -> None:
        titles = self._context.data.added_lists.titles()
        added = [name for name in titles if self._ids and name not in self._ids]
        chosen = (
            added[0]
            if added
            else self.details.source_id or self._context.data.chosen(SOLVER_DICTIONARIES)[0]
        )
        self._ids = list(titles)
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems(list(titles.values()))
        self.list.setCurrentRow(self._ids.index(chosen) if chosen in titles else 0)
        self.list.blockSignals(False)
        self._show_details(self.list.currentRow())

    def _show_details(self, place: int) -> None:
        self.details.show_source(self._ids[place])

    def _browse(self) -> None:
        if path := file_to_open(self, "Add a dictionary"):
            self.preview(path)

    def _browse_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self, "Add a folder of crosswords", str(Path.home())
        ):
            self.preview(Path(name))

    def _list_found(self) -> None:
        menu = self.found_button.menu()
        menu.clear()
        add_action(menu, "A folder of crosswords…", self._browse_folder)
        menu.addSeparator()
        for path in (found := lists_on_this_computer()):
            add_action(menu, literal(str(path)), partial(self.preview, path))
        if not found:
            menu.addAction("No word lists were found in the usual places").setEnabled(False)
