"""The button that keeps a word for study, wherever words are shown."""

from PySide6.QtWidgets import QPushButton

from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import button
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError


def is_starred(context: Context, word: str, dictionary: Dictionary | None) -> bool:
    from wordhive.games.study.cards import Cards, key_of  # Not needed for the first paint.

    return Cards(context.data).has(key_of(word, dictionary))


def toggle_star(context: Context, word: str, dictionary: Dictionary | None, hint: str = "") -> None:
    from wordhive.games.study.card import Action
    from wordhive.games.study.cards import Cards, note_for

    was_starred = is_starred(context, word, dictionary)
    note = note_for(word, dictionary, hint or "?" * was_starred)
    try:
        Cards(context.data).play(note, Action.DROP if was_starred else Action.STAR)
    except WordhiveError as error:
        context.confirm(str(error))
    else:
        context.confirm(
            f"“{word}” {'is no longer in' if was_starred else 'will come up in'} Study."
        )


class Star:
    def __init__(self, context: Context, role: str = "") -> None:
        self._context = context
        self._shown: tuple[str, Dictionary | None, str] = "", None, ""
        self.button: QPushButton = button("☆ Study", self._toggle, role, "Keep this word for study")

    def show_word(self, word: str, dictionary: Dictionary | None, hint: str = "") -> None:
        self._shown = word, dictionary, hint
        is_on = bool(word) and is_starred(self._context, word, dictionary)
        self.button.setText("★ Study" if is_on else "☆ Study")
        self.button.setAccessibleName("Stop studying it" if is_on else "Keep this word for study")

    def _toggle(self) -> None:
        toggle_star(self._context, *self._shown)
        self.show_word(*self._shown)
