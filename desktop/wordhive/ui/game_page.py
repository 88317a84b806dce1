"""What the game tabs share. A page draws what its controller says, and passes on what is asked."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from wordhive.games.controller import Controller, Judged
from wordhive.games.kinds import GameKind
from wordhive.games.rules import G
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.dialogs.archive import ArchiveDialog
from wordhive.ui.page import Page
from wordhive.ui.result_card import ResultCard
from wordhive.ui.widgets.controls import Action, button, copy_text
from wordhive.ui.widgets.messages import Notice

C = TypeVar("C", bound=Controller[Any, Any, Any, Any])


class GamePage(Page, Generic[C, G]):
    """A subclass makes its widgets, and then calls `controller.resume`."""

    def __init__(self, context: Context, kind: GameKind, entry: QWidget) -> None:
        super().__init__(context, entry)
        controller = kind.module("controller").CONTROLLER(kind, context.data, context.tasks, self)
        self.controller: C = controller
        self.notice = Notice()
        self.result_card = ResultCard(context, kind)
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
        return {
            Command.DAILY: self.controller.play_daily,
            Command.ARCHIVE: self.open_archive,
            Command.NEW: self.controller.play_new,
        }

    def daily_buttons(self) -> list[QWidget]:
        return [button("Daily", self.controller.play_daily), button("Archive", self.open_archive)]

    def open_archive(self) -> None:
        controller = self.controller
        self.context.tasks.run(
            (self, "dialog"),
            lambda job: controller.rules.glances(controller.saves.records(job)),
            partial(ArchiveDialog, self, controller),
        )

    def share_actions(self, code_of: Callable[[G], str]) -> dict[str, Action]:
        def copy_code() -> None:
            if self.game:
                copy_text(code_of(self.game))
                self.context.confirm(f"Copied {code_of(self.game)}")

        to_today = partial(self.context.daily_wanted.emit, "")
        return {"Copy this puzzle’s code": copy_code, "Enter a code…": to_today}

    def returned_to(self) -> None:
        self.controller.catch_up()
        self.result_card.look_ahead()

    def dictionary_chosen(self, title: str) -> None:
        if purpose := self.controller.kind.dictionary_is_for:
            said = f"{title} is used for {purpose}."
            self.context.confirm(said, "Play one", self.controller.play_on_chosen_dictionary)

    def leave_puzzle(self) -> None:
        """Another has been asked for."""

    def show_game(self, game: G, is_new: bool) -> None:
        if is_new:
            self.notice.hide()
        self.result_card.show_result(self.controller.result(game), game.day)
        self.draw_game(game, is_new)

    def show_verdicts(self, before: G, after: G, judged: list[Judged]) -> None:
        self.draw_verdicts(before, after, judged)

    def offer(self, text: str, label: str = "", action: Action | None = None) -> None:
        self.notice.offer(text, label, action)
