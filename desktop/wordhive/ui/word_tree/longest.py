"""The dictionary's longest words that have a way down."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from wordhive.games.word_tree.controller import TreeController
from wordhive.games.word_tree.graph import without_an_end
from wordhive.games.word_tree.making import longest_solvable
from wordhive.ui.context import Context
from wordhive.ui.footer import Busy
from wordhive.ui.widgets.controls import button
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.layouts import card, column, growing
from wordhive.ui.widgets.messages import Feedback
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job
from wordhive.words.prose import counted

_HOW_MANY = 100


class LongestDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, controller: TreeController) -> None:
        super().__init__(parent, "Longest solvable words", 520, 520)
        self._explore = controller.explore
        self.note = Feedback()
        self.note.say("Trying every word…", "muted")
        self.list = QListWidget()
        self.list.setAccessibleName("Longest solvable words")
        self.list.itemActivated.connect(self._open)
        self.open_button = button("Explore", self._open, "primary")
        self.open_button.setEnabled(False)

        def work(job: Job) -> tuple[Dictionary, list[str]]:
            dictionary = controller.chosen_dictionary(job)
            return dictionary, longest_solvable(dictionary, _HOW_MANY, job)

        context.tasks.run(self, work, lambda found: self._show(*found), self.note.complain)
        self.finished.connect(lambda: context.tasks.cancel(self))
        body = column(self.note, growing(card(self.list, margin=0)))
        self.present(body, Busy(context.tasks), None, self.open_button)

    def _show(self, dictionary: Dictionary, words: list[str]) -> None:
        self.note.say(
            without_an_end(dictionary)
            or f"The longest words of {dictionary.title} with a way down."
        )
        for word in words:
            item = QListWidgetItem(f"{word}  ·  {counted(len(dictionary.fold(word)), 'letter')}")
            item.setData(Qt.ItemDataRole.UserRole, word)
            self.list.addItem(item)
        self.list.setCurrentRow(0)
        self.open_button.setEnabled(bool(words))

    def _open(self, *_: object) -> None:
        word = self.list.currentItem().data(Qt.ItemDataRole.UserRole)
        self.accept()
        self._explore(word)
