"""What the games have in common.

A game is a value. A move turns it into the next one, and a move that makes no sense leaves it
as it was, so replaying saved moves always works, however two windows interleaved them.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, Self, TypeVar


class Move(NamedTuple):
    action: str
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


P = TypeVar("P")
G = TypeVar("G")


class Rules(NamedTuple, Generic[P, G]):
    kind: str
    puzzle_type: type[P]
    start: Callable[[P], G]


class Saved(NamedTuple, Generic[G]):
    game: G
    begun: str
    """The local date on which it was first opened."""


class Summary(NamedTuple):
    """One game's card in the statistics view."""

    figures: dict[str, int]
    chart_title: str
    chart: dict[str, int]
