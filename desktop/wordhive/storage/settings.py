"""Every setting, with its default."""

import json
from typing import Generic, NamedTuple, TypeVar

from wordhive.storage.store import Store
from wordhive.storage.typed_json import conforms

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    name: str
    default: T


THEME = Setting("theme", "system")
TEXT_PERCENT = Setting("text percent", 100)
MOTION = Setting("motion", True)
SHOW_OFFENSIVE = Setting("show offensive", False)
WINDOW = Setting("window", "")
TAB = Setting("tab", 0)

CROSSWORD = Setting("crossword", False)
LAST_QUERY = Setting("last query", "")
RECENT_QUERIES: Setting[list[str]] = Setting("recent queries", [])
MATCH_LEVELS = Setting("word match levels", "1")
MATCH_ENDLESS = Setting("word match endless", False)
MATCH_EXPLAINED = Setting("word match explained", False)
BEE_BY_TIME = Setting("bee by time", False)
TREE_HARD = Setting("word tree hard", False)

SOLVER_DICTIONARIES = Setting("solver dictionaries", ["large"])
MATCH_DICTIONARIES = Setting("word match dictionaries", ["small"])
BEE_DICTIONARIES = Setting("bee dictionaries", ["bee"])
TREE_DICTIONARIES = Setting("word tree dictionaries", ["large"])
DICTIONARY_CHOICES = {
    "Solver": SOLVER_DICTIONARIES,
    "Word Match": MATCH_DICTIONARIES,
    "Spelling Bee": BEE_DICTIONARIES,
    "Word Tree": TREE_DICTIONARIES,
}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, setting: Setting[T]) -> T:
        for (text,) in self._store.read("SELECT value FROM settings WHERE name = ?", setting.name):
            try:
                value: T = json.loads(text)
            except ValueError:
                break
            is_list = isinstance(setting.default, list)
            if conforms(value, list[str] if is_list else type(setting.default)):
                return value
        return setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if self.get(setting) != value:
            row = (setting.name, json.dumps(value))
            self._store.write(("INSERT OR REPLACE INTO settings VALUES (?, ?)", row))
