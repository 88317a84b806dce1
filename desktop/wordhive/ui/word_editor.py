"""Rescores, adds or hides an entry, from wherever one is shown."""

from PySide6.QtWidgets import QWidget

from wordhive.storage.personal import read_score
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import button, field
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.layouts import column, growing, row, titled
from wordhive.ui.widgets.messages import Feedback
from wordhive.words.dictionary import Dictionary, Personal
from wordhive.words.errors import WordhiveError


class WordEditor(Dialog):
    def __init__(
        self, context: Context, parent: QWidget, word: str, dictionary: Dictionary
    ) -> None:
        super().__init__(parent, "Your score", 440, 190)
        self._context, self._dictionary = context, dictionary
        self.word, self.score = field("Entry", large=True), field("Score", "none", large=True)
        self.about = Feedback()
        self.save_button = button("Save", self._save, "primary")
        self.hide_button = button("Hide it", self._hide)
        self.close_button.setText("Cancel")
        for line in (self.word, self.score):
            line.returnPressed.connect(self._save)
        self.word.textChanged.connect(self._describe)
        self.word.setText(dictionary.spelling_of(word))
        self._describe()
        fields = row(growing(titled(self.word), share=3), growing(titled(self.score)))
        self.present(column(fields, self.about, None), self.hide_button, None, self.save_button)
        first = self.score if word else self.word
        first.setFocus()
        first.selectAll()

    def _entry(self) -> int | None:
        return self._dictionary.entry_of(self.word.text())

    def _describe(self) -> None:
        entry, title = self._entry(), self._dictionary.title
        self.hide_button.setEnabled(entry is not None)
        self.save_button.setText("Add" if entry is None else "Save")
        if entry is not None and not self.score.isModified():
            self.score.setText(self._dictionary.score_text(entry))
        about = f"It is not in {title}, so it will join My words."
        listed = "Your score stands in every list. Leave it empty for the list’s own."
        self.about.say(about if entry is None else listed, "muted", spoken=False)

    def _save(self) -> None:
        word = " ".join(self.word.text().split())
        try:
            score = read_score(self.score.text())
            if self._entry() is None:
                self._context.add_personal_word(Personal.MINE, word, score=score)
            else:
                self._context.rescore(word, score)
        except WordhiveError as error:
            self.about.complain(str(error))
        else:
            self.accept()

    def _hide(self) -> None:
        self._context.add_personal_word(Personal.HIDDEN, self.word.text())
        self.accept()
