"""What the games have in common.

A game is a value. A move turns it into the next one, and a move that makes no sense leaves it
as it was, so replaying saved moves always works, however two windows interleaved them.
"""

from collections.abc import Callable, Sequence
from datetime import date
from enum import StrEnum
from typing import Generic, NamedTuple, Protocol, Self, TypeVar


class Move(NamedTuple):
    action: StrEnum
    """One of the game's own. Its value is stored."""
    value: str = ""


class Verdict(NamedTuple):
    """The answer to something typed: a line for the player, and the move if there is one."""

    message: str
    move: Move | None = None
    unknown: bool = False
    """It would have been played, had it been in the word list."""


class Puzzle(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def is_sound(self) -> bool:
        """False for a saved puzzle that cannot be played."""


class Game(Protocol):
    @property
    def puzzle(self) -> Puzzle: ...
    @property
    def day(self) -> str:
        """The day whose daily puzzle it is, if any."""

    @property
    def is_begun(self) -> bool: ...
    def after(self, move: Move) -> Self: ...


class Summary(NamedTuple):
    """One game's card in the statistics view. The chart adds up to its first count of puzzles."""

    figures: dict[str, int]
    chart_title: str
    chart: dict[str, int]


P = TypeVar("P", bound=Puzzle)
G = TypeVar("G", bound=Game)
R = TypeVar("R")


class Rules(NamedTuple, Generic[P, G, R]):
    puzzle_type: type[P]
    actions: type[StrEnum]
    start: Callable[[P], G]
    record_type: type[R]
    """The little that scores, streaks and archives need to know of a game."""
    record: Callable[[G, str], R]
    """Of a game, and the local date on which it was first opened."""
    summary: Callable[[Sequence[R], date], Summary]
