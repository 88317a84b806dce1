"""A line under the results on how clues could do better. It has missing vectors made."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.solver.clues.fits import STILL_LEARNING
from wordhive.ui.context import Context
from wordhive.ui.tasks import STOPPED
from wordhive.ui.widgets.controls import Action, button, label
from wordhive.ui.widgets.layouts import growing, padded, row
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Index


class ClueAdvice(QWidget):
    def __init__(self, context: Context, search_again: Action) -> None:
        super().__init__()
        self._context = context
        self._search_again = search_again
        self._shown: tuple[Dictionary | None, str] = None, ""
        self._learning: Index | None = None
        self._halted = ""
        self.line = label(role="small", wrap=True)
        self.resume_button = button("Go on", self._resume, "link")
        self.setLayout(padded(row(growing(self.line), self.resume_button), left=10, top=2))
        self.hide()

    def show_advice(self, dictionary: Dictionary | None, advice: str) -> None:
        """With no dictionary unless a clue has been answered from it."""
        self._shown = dictionary, advice
        is_lacking = advice == STILL_LEARNING
        if dictionary and is_lacking:
            advice = self._halted or "Getting this list ready for clues. Answers will improve."
            if not self._halted and self._learning is not dictionary.base:
                self._learn(dictionary)
        self.line.setText(advice)
        self.resume_button.setVisible(is_lacking and bool(self._halted))
        self.setVisible(bool(advice))

    def _learn(self, dictionary: Dictionary) -> None:
        self._learning = dictionary.base
        work = partial(self._context.data.clues.learn, dictionary)
        self._context.tasks.run(self, work, self._finish, self._halt, in_background=True)

    def _finish(self, _: None) -> None:
        self._learning = None
        if self._shown[0]:
            self._search_again()

    def _halt(self, why: str) -> None:
        self._learning = None
        self._halted = "Not every clue is learnt yet." if why == STOPPED else why
        self.show_advice(*self._shown)

    def _resume(self) -> None:
        self._halted = ""
        self.show_advice(*self._shown)
