"""The list of puzzles, and a draft's title and notes."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from wordhive.games import daily
from wordhive.games.crossword.controller import CrosswordController
from wordhive.games.crossword.puzzle import Purpose
from wordhive.games.crossword.statistics import Ending, Record, clock
from wordhive.ui.widgets.controls import button, field, label
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.layouts import column, growing, titled
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.files import one_line
from wordhive.words.prose import percent

_MOST_SOLVED = 100


class PuzzlesDialog(Dialog):
    """Those in progress come first, and the latest first."""

    def __init__(
        self, parent: QWidget, controller: CrosswordController, records: Sequence[Record]
    ) -> None:
        super().__init__(parent, "Your crosswords", 720, 480)
        self._controller = controller
        kept = [r for r in reversed(records) if r.is_begun and not r.is_put_away]
        solved = [record for record in kept if record.ending is not Ending.UNFINISHED]
        self._records = [r for r in kept if r.ending is Ending.UNFINISHED] + solved[:_MOST_SOLVED]
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAccessibleName("Your crosswords")
        self.table.setHeaderLabels(["Title", "Size", "Progress", "Begun"])
        self.table.addTopLevelItems([QTreeWidgetItem(_cells(record)) for record in self._records])
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self.table.activated.connect(self._open)
        self.open_button = button("Open", self._open, "primary")
        self.remove_button = button("Remove from list", self._remove)
        self._empty = label("Crosswords that you begin will be listed here.", "muted", centred=True)
        body = column(growing(self.table), growing(self._empty))
        self.present(body, self.remove_button, None, self.open_button)
        self._draw()
        self.table.setFocus()

    def _draw(self) -> None:
        self._empty.setVisible(not self._records)
        for widget in (self.table, self.open_button, self.remove_button):
            widget.setVisible(bool(self._records))

    def _open(self, *_: object) -> None:
        self._controller.play_saved(self._records[self.table.currentIndex().row()].id)
        self.accept()

    def _remove(self) -> None:
        self._controller.put_away(self._records.pop(place := self.table.currentIndex().row()).id)
        self.table.takeTopLevelItem(place)
        self._draw()


def _cells(record: Record) -> list[str]:
    doing = {Purpose.SOLVE: "Solving", Purpose.SKETCH: "Sketch", Purpose.MAKE: "Making"}
    progress = f"{doing[record.purpose]}, {percent(record.filled)} filled"
    if record.ending is Ending.REVEALED:
        progress = "Finished with reveals"
    elif record.ending is not Ending.UNFINISHED:
        progress = f"Solved in {clock(record.seconds)}"
    return [daily.caption(record.day) or record.title, record.size, progress, record.opened]


class AboutDialog(Dialog):
    def __init__(
        self, parent: QWidget, draft: Crossword, save: Callable[[list[str]], object]
    ) -> None:
        super().__init__(parent, "Title and notes", 480, 420)
        self.fields = [field(name) for name in ("Title", "Author", "Copyright")]
        for its_field, text in zip(
            self.fields, (draft.title, draft.author, draft.copyright), strict=True
        ):
            its_field.setText(text)
        self.notes = QPlainTextEdit(draft.notes, tabChangesFocus=True)
        self.notes.setAccessibleName("Notes")
        self.notes.setProperty("role", "field")
        self.finished.connect(lambda: save(self._texts()))
        self.close_button.setText("Done")
        self.present(column(*map(titled, self.fields), growing(titled(self.notes))))
        self.fields[0].setFocus()

    def _texts(self) -> list[str]:
        notes = "\n".join(map(one_line, self.notes.toPlainText().splitlines()))
        return [*(one_line(its_field.text()) for its_field in self.fields), notes.strip()]
