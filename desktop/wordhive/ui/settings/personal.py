"""Edits "My words", "Hidden words" and "My scores"."""

from functools import partial

from PySide6.QtWidgets import QFrame, QListWidget, QWidget

from wordhive.storage.export import export_lines
from wordhive.storage.personal import word_and_score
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
        self.scores = _ScoresCard(context, None, "They stand in every dictionary.", self.notice)
        self.undo_button = button("Undo", context.undo_personal_word, name="Undo the last change")
        note = label(
            "None of these changes the counted answers of a daily, crafted or saved puzzle.",
            "small",
            True,
        )
        cards = row(self.mine, self.hidden, self.scores, spacing=12)
        layout = column(
            growing(cards), self.notice, row(growing(note), self.undo_button), margin=10
        )
        self.setLayout(layout)
        context.dictionaries_changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        personal = self._context.data.personal
        self.undo_button.setEnabled(personal.can_undo)
        for each in (self.mine, self.hidden, self.scores):
            each.draw()


class _WordsCard(QFrame):
    def __init__(
        self, context: Context, personal: Personal | None, purpose: str, notice: Notice
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context, self._notice = context, notice
        self._own, self._personal = context.data.personal, personal
        self._title = title = personal.heading if personal else "My scores"
        self.field = field(
            f"Add to {title}",
            "A word, or WORD;SCORE"
            if personal is Personal.MINE
            else "A word"
            if personal
            else "WORD;SCORE",
        )
        self.field.returnPressed.connect(self._add)
        self.list = QListWidget()
        self.list.setAccessibleName(title)
        self.list.setUniformItemSizes(True)
        self.remove_button = button("Remove", self._remove, name=f"Remove from {title}")
        self.export_button = button("Export…", self._export, name=f"Export {title}")
        self.list.currentRowChanged.connect(lambda place: self.remove_button.setEnabled(place >= 0))
        buttons = row(self.remove_button, self.export_button, None)
        heading = column(label(title, "heading"), label(purpose, "small", wrap=True), spacing=2)
        self.setLayout(column(heading, self.field, self.list, buttons, margin=14))

    def lines(self) -> list[str]:
        assert self._personal
        return self._own.words(self._personal)

    def keep(self, word: str, score: float | None) -> None:
        assert self._personal
        self._own.add(self._personal, word, score)

    def drop(self, line: str) -> None:
        self._own.remove(line)

    def draw(self) -> None:
        place, words = self.list.currentRow(), self.lines()
        self.list.clear()
        self.list.addItems(words)
        self.list.setCurrentRow(min(place, len(words) - 1))
        self.remove_button.setEnabled(self.list.currentRow() >= 0)
        self.export_button.setEnabled(bool(words))

    def _add(self) -> None:
        try:
            self.keep(*word_and_score(self.field.text()))
        except WordhiveError as error:
            self._notice.offer(str(error))
            return
        self._notice.hide()
        self.field.clear()
        self._context.dictionaries_changed.emit()

    def _remove(self) -> None:
        self.drop(self.list.currentItem().text())
        self._context.dictionaries_changed.emit()

    def _export(self) -> None:
        title = self._title
        if path := file_to_save(self, f"Export {title}", f"{title}.txt"):
            work = partial(export_lines, path, self.lines())
            tell = self._context.teller(self._notice)
            self._context.tasks.run(path, work, lambda _: tell(f"Saved to {path}."), tell)


class _ScoresCard(_WordsCard):
    def lines(self) -> list[str]:
        return [f"{word};{score:.15g}" for word, score in self._own.scores().items()]

    def keep(self, word: str, score: float | None) -> None:
        if score is None:
            raise WordhiveError("Give a word and its score, as in tank top;60.")
        self._own.rescore(word, score)

    def drop(self, line: str) -> None:
        self._own.rescore(line.rpartition(";")[0], None)
