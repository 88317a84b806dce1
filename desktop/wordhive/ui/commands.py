"""What the menus can ask for. The window answers some, and the tab on show may answer others."""

from enum import Enum, auto


class Command(Enum):
    ADD_DICTIONARY = auto()
    OPEN_CROSSWORD = auto()
    SETTINGS = auto()
    QUIT = auto()
    TEMPLATE = auto()
    STATISTICS = auto()
    STUDY = auto()
    NEXT_TAB = auto()
    PREVIOUS_TAB = auto()
    HELP = auto()
    ABOUT = auto()

    EXPORT = auto()
    EDIT_WORD = auto()
    NEXT_MODE = auto()
    FILTERS = auto()
    BACK = auto()
    FORWARD = auto()
    COPY_ALL = auto()
    DAILY = auto()
    ARCHIVE = auto()
    NEW = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
