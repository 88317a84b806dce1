"""What every format's reader hands on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Batch(NamedTuple):
    """A few thousand entries as the file spells them, in columns."""

    words: Sequence[str]
    numbers: Sequence[float] | None = None
    meanings: Sequence[str] | None = None


class Parsed(NamedTuple):
    batches: Iterable[Batch]
    columns: tuple[str, ...] = ()
    word_column: int | None = None
    numbers_are_ranks: bool | None = None
    """None when no heading says."""
    note: str = ""
