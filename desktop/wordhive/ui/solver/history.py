"""Back, forward and recent searches."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.solver.query import Mode, Query
from wordhive.solver.wordplay.forms import FORMS
from wordhive.storage.settings import RECENT_QUERIES, Settings
from wordhive.storage.typed_json import from_json, to_json
from wordhive.ui.widgets.controls import add_action, button, literal, menu_button
from wordhive.ui.widgets.layouts import row

_MOST_RECENT = 15
_MOST_STEPS = 200


class History(QWidget):
    def __init__(self, settings: Settings, show: Callable[[Query], object]) -> None:
        super().__init__()
        self._settings = settings
        self._show = show
        self._visited: list[Query] = []
        self._place = -1
        self._pending: Query | None = None
        self.back_button = button("←", partial(self.go, -1), "link", "Previous search")
        self.forward_button = button("→", partial(self.go, 1), "link", "Next search")
        self.recent_button = menu_button("Recent", {}, "link")
        self.recent_button.menu().aboutToShow.connect(self._list_recent)
        self.setLayout(row(self.back_button, self.forward_button, self.recent_button, spacing=0))
        self._enable()

    def note(self, query: Query | None) -> None:
        """The search on show. It joins the history when `keep` says the typing has paused."""
        self._pending = None if self._visited[self._place :][:1] == [query] else query
        self._enable()

    def keep(self) -> None:
        if query := self._pending:
            self._visited = [*self._visited[: self._place + 1], query][-_MOST_STEPS:]
            self._place, self._pending = len(self._visited) - 1, None
            earlier = self._settings.get(RECENT_QUERIES)
            if earlier and _is_same_game(from_json(Query, earlier[0]), query):
                earlier = earlier[1:]
            recent = dict.fromkeys([to_json(query), *earlier])
            self._settings.set(RECENT_QUERIES, list(recent)[:_MOST_RECENT])
            self._enable()

    def go(self, by: int) -> None:
        self.keep()
        if 0 <= self._place + by < len(self._visited):
            self._place += by
            self._show(self._visited[self._place])

    def _enable(self) -> None:
        self.back_button.setEnabled(self._place + bool(self._pending) > 0)
        self.forward_button.setEnabled(not self._pending and self._place < len(self._visited) - 1)

    def _list_recent(self) -> None:
        menu = self.recent_button.menu()
        menu.clear()
        for text in self._settings.get(RECENT_QUERIES):
            if query := from_json(Query, text):
                add_action(menu, literal(_title(query)), partial(self._show, query))
        if menu.isEmpty():
            menu.addAction("Your searches will be listed here").setEnabled(False)


def _is_same_game(earlier: Query | None, query: Query) -> bool:
    """Of a game's many positions, only the latest is worth listing."""
    if not earlier or earlier.mode is not query.mode:
        return False
    if query.mode is Mode.WORDLE:
        return earlier.guesses.partition(":")[0] in ("", query.guesses.partition(":")[0])
    return query.mode is Mode.HANGMAN and len(earlier.template) == len(query.template)


def _title(query: Query) -> str:
    """Blanks are spaced, or they would run together into one line."""
    template = "   ".join("\u2009".join(group) for group in query.template.split())
    guesses = re.sub(r":\S*", "", query.guesses).upper()
    form = FORMS.get(query.form)
    equation = f"{form.title} {query.given}".strip() if form else query.equation
    named = ("excluded", "anagram", "rack", "containing", "length", "meaning", "min_score")
    parts = [
        f"{name.replace('_', ' ')} {getattr(query, name)}".removeprefix(f"{query.home} ")
        for name in named
        if getattr(query, name)
    ]
    asked = " · ".join(filter(None, [template, guesses, equation, *parts])) or "no guess yet"
    return f"{asked[:80]}\t{query.home.title()}"
