"""What the game tabs share. A page draws what its controller says, and passes on what is asked."""

from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from wordhive.games.controller import Controller, Judged
from wordhive.games.kinds import GameKind
from wordhive.games.rules import G
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.page import Page
from wordhive.ui.widgets.controls import Action
from wordhive.ui.widgets.messages import Notice

C = TypeVar("C", bound=Controller[Any, Any, Any, Any])


class GamePage(Page, Generic[C, G]):
    """A subclass makes its widgets, and then calls `controller.resume`."""

    def __init__(self, context: Context, kind: GameKind, entry: QWidget) -> None:
        super().__init__(context, entry)
        controller = kind.module("controller").CONTROLLER(kind, context.data, context.tasks, self)
        self.controller: C = controller
        self.notice = Notice()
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

    def commands(self) -> dict[Command, Action]:
        return {Command.DAILY: self.controller.play_daily, Command.NEW: self.controller.play_new}

    def returned_to(self) -> None:
        self.controller.catch_up()

    def leave_puzzle(self) -> None:
        """Another has been asked for."""

    def show_game(self, game: G, is_new: bool) -> None:
        if is_new:
            self.notice.hide()
        self.draw_game(game, is_new)

    def show_verdicts(self, before: G, after: G, judged: list[Judged]) -> None:
        self.draw_verdicts(before, after, judged)

    def offer(self, text: str, label: str = "", action: Action | None = None) -> None:
        self.notice.offer(text, label, action)
