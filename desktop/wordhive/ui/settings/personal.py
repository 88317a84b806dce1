"""Edits "My words" and "Hidden words"."""

from functools import partial

from PySide6.QtWidgets import QFrame, QListWidget, QWidget

from wordhive.storage.export import export_lines
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import button, field, label
from wordhive.ui.widgets.dialog import file_to_save
from wordhive.ui.widgets.layouts import column, growing, row
from wordhive.ui.widgets.messages import Notice
from wordhive.words.dictionary import Personal
from wordhive.words.errors import WordhiveError


class PersonalPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.notice = Notice()
        self.mine = _WordsCard(context, Personal.MINE, "Added to every dictionary.", self.notice)
        self.hidden = _WordsCard(
            context, Personal.HIDDEN, "Taken out of every dictionary.", self.notice
        )
        self.undo_button = button("Undo", context.undo_personal_word, name="Undo the last change")
        note = label(
            "Neither changes the counted answers of a daily, crafted or saved puzzle.",
            "small",
            True,
        )
        cards = row(self.mine, self.hidden, spacing=12)
        layout = column(
            growing(cards), self.notice, row(growing(note), self.undo_button), margin=10
        )
        self.setLayout(layout)
        context.dictionaries_changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        personal = self._context.data.personal
        self.undo_button.setEnabled(personal.can_undo)
        for each in (self.mine, self.hidden):
            each.show_words(personal.words(each.personal))


class _WordsCard(QFrame):
    def __init__(self, context: Context, personal: Personal, purpose: str, notice: Notice) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context, self._notice = context, notice
        self.personal, title = personal, personal.heading
        self.field = field(f"Add to {title}", "Type a word, then Enter")
        self.field.returnPressed.connect(self._add)
        self.list = QListWidget()
        self.list.setAccessibleName(title)
        self.list.setUniformItemSizes(True)
        self.remove_button = button("Remove", self._remove, name=f"Remove from {title}")
        self.export_button = button("Export…", self._export, name=f"Export {title}")
        self.list.currentRowChanged.connect(lambda place: self.remove_button.setEnabled(place >= 0))
        buttons = row(self.remove_button, self.export_button, None)
        heading = column(label(title, "heading"), label(purpose, "small"), spacing=2)
        self.setLayout(column(heading, self.field, self.list, buttons, margin=14))

    def show_words(self, words: list[str]) -> None:
        place = self.list.currentRow()
        self.list.clear()
        self.list.addItems(words)
        self.list.setCurrentRow(min(place, len(words) - 1))
        self.remove_button.setEnabled(self.list.currentRow() >= 0)
        self.export_button.setEnabled(bool(words))

    def _add(self) -> None:
        try:
            self._context.data.personal.add(self.personal, self.field.text())
        except WordhiveError as error:
            self._notice.offer(str(error))
            return
        self._notice.hide()
        self.field.clear()
        self._context.dictionaries_changed.emit()

    def _remove(self) -> None:
        self._context.data.personal.remove(self.list.currentItem().text())
        self._context.dictionaries_changed.emit()

    def _export(self) -> None:
        title = self.personal.heading
        if path := file_to_save(self, f"Export {title}", f"{title}.txt"):
            work = partial(export_lines, path, self._context.data.personal.words(self.personal))
            tell = self._context.teller(self._notice)
            self._context.tasks.run(path, work, lambda _: tell(f"Saved to {path}."), tell)
