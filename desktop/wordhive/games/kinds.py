"""The table of games. Tabs, menus, statistics, dictionary choices and schedules follow from it.

A game is a row here and two folders, whose modules are imported when they are first needed:

games/FOLDER/controller.py   CONTROLLER, its subclass of `Controller`
games/FOLDER/schedule.py     HEADER and `rows`, which fill resources/FOLDER/schedule.tsv
ui/FOLDER/page.py            PAGE, its subclass of `GamePage` or `WordGamePage`
ui/FOLDER/tour.py            `play`, its part of the self-test
"""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from wordhive.games.setting import Setting
from wordhive.words.bundled import Bundled


class GameKind(NamedTuple):
    id: str
    """Stored with its games and settings, so it never changes."""
    title: str
    folder: str
    help_page: str
    default_dictionary: Bundled
    dictionary_is_for: str = ""
    """Which puzzles the chosen dictionary serves, if not all."""
    can_stack: bool = False
    code_prefix: str = ""
    """What its share codes begin with."""
    pitch: str = ""
    """What its daily is, in a line."""

    @property
    def dictionaries(self) -> Setting[list[str]]:
        return Setting(f"{self.id} dictionaries", [self.default_dictionary])

    def module(self, name: str) -> ModuleType:
        return import_module(f"{__package__}.{self.folder}.{name}")


GAMES = (
    GameKind(
        "word match",
        "Word Match",
        "word_match",
        "word-match",
        Bundled.SMALL,
        "Endless",
        code_prefix="MATCH",
        pitch="Find every word that fits the tiles.",
    ),
    GameKind(
        "bee",
        "Spelling Bee",
        "bee",
        "spelling-bee",
        Bundled.BEE,
        "random and own letters",
        code_prefix="BEE",
        pitch="Make words from seven letters.",
    ),
    GameKind(
        "word tree",
        "Word Tree",
        "word_tree",
        "word-tree",
        Bundled.LARGE,
        "random and own words",
        code_prefix="TREE",
        pitch="Drop a letter at a time, and beat par.",
    ),
    GameKind(
        "crossword",
        "Crossword",
        "crossword",
        "crossword",
        Bundled.CROSSWORD,
        "suggestions and fill",
        can_stack=True,
        code_prefix="MINI",
        pitch="A five-by-five mini.",
    ),
)
