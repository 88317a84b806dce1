"""Wordhive's Python API: `open_dictionary`, and the error it raises. The rest is private."""

from os import PathLike
from typing import TYPE_CHECKING

from wordhive.words.errors import WordhiveError

if TYPE_CHECKING:
    from wordhive.api import OpenDictionary

__all__ = ["WordhiveError", "open_dictionary"]
__version__ = "0.2.0"


def open_dictionary(
    name_or_path: str | PathLike[str] = "large", *, language: str | None = None
) -> "OpenDictionary":
    """Opens a bundled or added list by its name, or any file of words, whose language is detected
    unless it is given."""
    from wordhive.api import OpenDictionary  # Here, so that each command loads only what it needs.

    return OpenDictionary(name_or_path, language)
