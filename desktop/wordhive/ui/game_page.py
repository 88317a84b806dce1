"""What the game tabs share. A page draws what its controller says, and passes on what is asked."""

from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QLineEdit

from wordhive.games.controller import Controller, Judged
from wordhive.games.kinds import GameKind
from wordhive.games.rules import G
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.page import Page
from wordhive.ui.widgets.controls import Action, button, tooltip
from wordhive.ui.widgets.messages import Notice
from wordhive.words.dictionary import Personal

C = TypeVar("C", bound=Controller[Any, Any, Any, Any])


class GamePage(Page, Generic[C, G]):
    """A subclass makes its widgets, and then calls `controller.resume`."""

    def __init__(self, context: Context, kind: GameKind, entry: QLineEdit) -> None:
        super().__init__(context, entry)
        controller = kind.module("controller").CONTROLLER(kind, context.data, context.tasks, self)
        self.controller: C = controller
        self.notice = Notice()
        self.add_word_button = button("Add to my words", self._add_refused_word, "link")
        self.add_word_button.hide()
        self._refused = ""
        entry.returnPressed.connect(self._submit)
        context.day_changed.connect(controller.offer_daily)
        context.restored.connect(controller.resume)
        context.dictionaries_changed.connect(controller.call_referee)

    @property
    def game(self) -> G | None:
        game: G | None = self.controller.game
        return game

    def draw_game(self, game: G, is_new: bool) -> None:
        raise NotImplementedError

    def draw_verdicts(self, before: G, after: G, judged: list[Judged]) -> None:
        raise NotImplementedError

    def word_added(self, word: str) -> None:
        """A refused word has become one of "My words"."""
        self.controller.submit(word)

    def commands(self) -> dict[Command, Action]:
        return {Command.DAILY: self.controller.play_daily, Command.NEW: self.controller.play_new}

    def returned_to(self) -> None:
        self.controller.catch_up()

    def leave_puzzle(self) -> None:
        self.entry.clear()

    def show_game(self, game: G, is_new: bool) -> None:
        if is_new:
            self.notice.hide()
            self.offer_to_add("")
        self.draw_game(game, is_new)

    def show_verdicts(self, before: G, after: G, judged: list[Judged]) -> None:
        unknown = [typed.lower() for typed, verdict in judged if verdict.unknown]
        self.offer_to_add(unknown[-1] if unknown else "")
        self.draw_verdicts(before, after, judged)

    def offer(self, text: str, label: str = "", action: Action | None = None) -> None:
        self.notice.offer(text, label, action)

    def offer_to_add(self, word: str) -> None:
        self._refused = word
        self.add_word_button.setAccessibleName(f"Add {word} to my words")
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
