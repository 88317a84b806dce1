"""The settings of the window and the solver, and how any is kept. A game's are in its folders."""

import json
from typing import TypeVar

from wordhive.games.kinds import GAMES
from wordhive.games.setting import Setting
from wordhive.storage.store import Store
from wordhive.storage.typed_json import checked
from wordhive.words.bundled import Bundled

T = TypeVar("T")

THEME = Setting("theme", "system")
TEXT_PERCENT = Setting("text percent", 100)
MOTION = Setting("motion", True)
SHOW_OFFENSIVE = Setting("show offensive", False)
FIRST_LIST_WINS = Setting("first list wins", False)
WINDOW = Setting("window", "")
TAB = Setting("tab", "")

CROSSWORD = Setting("crossword", False)
LAST_QUERY = Setting("last query", "")
RECENT_QUERIES: Setting[list[str]] = Setting("recent queries", [])
SOLVER_DICTIONARIES: Setting[list[str]] = Setting("solver dictionaries", [Bundled.LARGE])
DICTIONARY_CHOICES = (SOLVER_DICTIONARIES, *(game.dictionaries for game in GAMES))


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, setting: Setting[T]) -> T:
        for (text,) in self._store.read("SELECT value FROM settings WHERE name = ?", setting.name):
            kind = list[str] if isinstance(setting.default, list) else type(setting.default)
            value: T | None = checked(kind, text)
            if value is not None and _is_whole_text(value):
                return value
        return setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if self.get(setting) != value:
            row = (setting.name, json.dumps(value))
            self._store.write(("INSERT OR REPLACE INTO settings VALUES (?, ?)", row))

    def forget(self, setting: Setting[T]) -> None:
        self._store.write(("DELETE FROM settings WHERE name = ?", (setting.name,)))


def _is_whole_text(value: object) -> bool:
    """JSON can hold half a character, which SQLite and Qt cannot."""
    text = json.dumps(value, ensure_ascii=False)
    return text.encode(errors="replace").decode() == text
