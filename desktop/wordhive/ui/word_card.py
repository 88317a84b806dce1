"""The chosen word, and what it means."""

from html import escape

from PySide6.QtWidgets import QFrame

from wordhive.ui.context import Context
from wordhive.ui.star import Star
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, copy_text, restyle
from wordhive.ui.widgets.dialog import reading_pane
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column
from wordhive.words.dictionary import Dictionary, Personal
from wordhive.words.letters import is_phrase

_SENSES_OF_SEVERAL = 2


class WordCard(QFrame):
    def __init__(self, context: Context, when_empty: str, has_solver_tools: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.word = self._hint = ""
        self._when_empty = when_empty
        self.star = Star(context)
        self._dictionary: Dictionary | None = None
        self.pane = reading_pane("Meanings")
        self.tree_button = button(
            "Word Tree", lambda: context.tree_wanted.emit(self.word), name="Open in Word Tree"
        )
        self.hide_button = button(
            "Hide",
            lambda: context.add_personal_word(Personal.HIDDEN, self.word),
            name="Hide this word",
        )
        copy = button("Copy", lambda: copy_text(self.word))
        self._buttons = Flow(copy, self.star.button, self.tree_button, self.hide_button, spacing=4)
        for tool in (self.tree_button, self.hide_button):
            tool.setVisible(has_solver_tools)
        self.setLayout(column(self.pane, self._buttons, spacing=4, margin=12))
        theme.changed.connect(self._draw)
        self._draw()

    def show_word(self, word: str, dictionary: Dictionary | None, hint: str = "") -> None:
        """`hint` stands in for a meaning, if there is none."""
        self.word, self._dictionary, self._hint = word, dictionary, hint
        self._draw()

    def make_compact(self, is_compact: bool) -> None:
        for each in self._buttons.widgets:
            restyle(each, "role", "link" if is_compact else "")

    def _draw(self) -> None:
        muted = f'<p style="color: {theme.colours.muted}; margin: 5px 0">'
        self._buttons.setVisible(bool(self.word))
        if dictionary := self._dictionary:  # An anagram of several words is no entry.
            self.hide_button.setEnabled(dictionary.has(self.word))
        self.tree_button.setEnabled(not is_phrase(self.word))
        if not self.word:
            self.pane.setHtml(f"{muted}{self._when_empty}</p>")
            return
        is_entry = not self._dictionary or self._dictionary.has(self.word)
        words = [self.word] if is_entry else self.word.split("\t" if "\t" in self.word else " ")
        self.star.button.setEnabled(len(words) == 1)
        self.star.show_word(self.word, self._dictionary, self._hint)
        most = None if len(words) == 1 else _SENSES_OF_SEVERAL
        self.pane.setHtml("".join(self._article(word, most, muted) for word in words))

    def _article(self, word: str, most: int | None, muted: str) -> str:
        from wordhive.words.meanings.exam import exam_senses  # Not before the first paint.
        from wordhive.words.meanings.senses import senses

        size = theme.px(18 if most else 24)
        parts = [f'<p style="font-size: {size}px; margin: 0"><b>{escape(word)}</b></p>']
        base = ""
        for number, sense in enumerate(found := senses(word, self._dictionary)[:most], 1):
            if sense.base != base:
                parts.append(f"{muted}a form of <b>{escape(base := sense.base)}</b></p>")
            order = f"{number}. " if len(found) > 1 else ""
            parts.append(f'<p style="margin: 5px 0">{order}{escape(sense.text)}</p>')
        is_english = not (self._dictionary and self._dictionary.is_foreign_word(word))
        if not most and is_english and (exam := exam_senses().get(word)):
            note = f"{muted}Exam word, {exam.part} (model-written): {escape(exam.hint)}"
            parts.insert(1, f"{note}<br><i>{escape(exam.sentence)}</i></p>")
        return "".join(parts) if found else f"{parts[0]}{muted}No meaning on file.</p>"
