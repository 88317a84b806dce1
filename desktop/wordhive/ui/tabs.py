"""Today, the solver, and a tab for each game. Each is imported and built when it is first shown."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from wordhive.games.kinds import GAMES, GameKind
from wordhive.games.setting import Setting
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.ui.context import Context
from wordhive.ui.page import Page

TODAY, SOLVER = "today", "solver"


class Tab(NamedTuple):
    id: str
    title: str
    folder: str
    help_page: str
    dictionaries: Setting[list[str]] = Setting("", [])
    """Nameless for a tab that uses none."""
    dictionary_is_for: str = ""
    game: GameKind | None = None

    @property
    def can_stack(self) -> bool:
        return not self.game or self.game.can_stack

    def module(self, name: str) -> ModuleType:
        return import_module(f"{__package__}.{self.folder}.{name}")

    def build(self, context: Context) -> Page:
        page_type = self.module("page").PAGE
        page: Page = page_type(context, self.game) if self.game else page_type(context)
        return page


def _tab_of(game: GameKind) -> Tab:
    names = game.id, game.title, game.folder, game.help_page
    return Tab(*names, game.dictionaries, game.dictionary_is_for, game)


TABS = {
    tab.id: tab
    for tab in (
        Tab(TODAY, "Today", "today", "today"),
        Tab(SOLVER, "Solver", "solver", "solver", SOLVER_DICTIONARIES),
        *map(_tab_of, GAMES),
    )
}
TABS_WITH_DICTIONARIES = [tab for tab in TABS.values() if tab.dictionaries.name]
