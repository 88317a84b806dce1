"""A game that is played by typing words on a line."""

from PySide6.QtWidgets import QLineEdit

from wordhive.games.controller import Judged
from wordhive.games.kinds import GameKind
from wordhive.games.rules import G
from wordhive.ui.context import Context
from wordhive.ui.game_page import C, GamePage
from wordhive.ui.widgets.controls import button, literal, tooltip
from wordhive.words.dictionary import Personal
from wordhive.words.letters import written


class WordGamePage(GamePage[C, G]):
    entry: QLineEdit

    def __init__(self, context: Context, kind: GameKind, entry: QLineEdit) -> None:
        super().__init__(context, kind, entry)
        self.add_word_button = button("Add to my words", self._add_refused_word, "link")
        self.add_word_button.hide()
        self._refused = ""
        entry.returnPressed.connect(self._submit)

    def word_added(self, word: str) -> None:
        """A refused word has become one of "My words"."""
        self.controller.submit(word)

    def leave_puzzle(self) -> None:
        self.entry.clear()

    def show_game(self, game: G, is_new: bool) -> None:
        if is_new:
            self.offer_to_add("")
        super().show_game(game, is_new)

    def show_verdicts(self, before: G, after: G, judged: list[Judged]) -> None:
        unknown = [written(typed).lower() for typed, verdict in judged if verdict.unknown]
        self.offer_to_add(unknown[-1] if unknown else "")
        near = " ".join(typed for typed, verdict in judged if verdict.is_near)
        if near and not self.entry.text() and not self.controller.is_left_by_enter(after):
            self.entry.setText(near)
        super().show_verdicts(before, after, judged)

    def offer_to_add(self, word: str) -> None:
        self._refused = word
        self.add_word_button.setText(literal(f"Add “{word[:20]}” to my words"))
        self.add_word_button.setToolTip(tooltip(f"Count “{word}” as a word from now on"))
        self.add_word_button.setVisible(bool(word))

    def _submit(self) -> None:
        text = self.entry.text()
        self.entry.clear()
        self.controller.submit(text)

    def _add_refused_word(self) -> None:
        word = self._refused
        self.offer_to_add("")
        self.context.add_personal_word(Personal.MINE, word)
        self.word_added(word)
