"""A word list as plain columns, before it is indexed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class WordList(NamedTuple):
    """Entries, best first. Columns, since a million small objects would stall the collector."""

    spellings: Sequence[str]
    scores: Sequence[float]
    """One for each spelling, never rising."""
    scored: bool = False
    """Whether the scores are the file's own. Otherwise they are `bundled.commonness`."""
    meanings: Mapping[str, str] = {}
    """The file's own definitions and clues, by spelling."""
    language: str = ""
    """As it was detected or stated when the file was read."""
