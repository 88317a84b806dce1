"""What the games have in common.

A game is a value. A move turns it into the next one, and a move that makes no sense leaves it
as it was, so replaying saved moves always works, however two windows interleaved them.
"""

from collections.abc import Callable, Sequence
from datetime import date
from difflib import SequenceMatcher
from enum import StrEnum
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from wordhive.games.daily import long_date

DAILY_STREAK = "Daily streak"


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
    is_near: bool = False
    """It is an answer misspelt, and is worth mending."""


def is_near(key: str, answer: str) -> bool:
    return len(answer) > 3 and SequenceMatcher(None, key, answer).ratio() >= 0.8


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


class Glance(NamedTuple):
    """How far a game that has been begun has got, for the Today tab and the archive."""

    id: str
    day: str
    state: str
    progress: float
    is_done: bool
    title: str = ""
    """For one that is no day's, if the archive is to list it."""
    list_id: str = ""


class Result(NamedTuple):
    headline: str
    score: str
    aid: str
    marks: str
    """Signs that show how it went and give nothing away."""
    code: str = ""
    can_retry: bool = False

    def shared(self, title: str, day: str) -> str:
        when = f", {long_date(date.fromisoformat(day))}" if day else ""
        lines = f"{self.marks} {self.headline}".strip(), f"{self.score} · {self.aid}"
        return "\n".join(
            [f"Wordhive {title}{when}", *lines, f"Play it: {self.code}"][: 3 + bool(self.code)]
        )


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
    glances: Callable[[Sequence[R]], list[Glance]] = lambda _: []
    """Oldest first, and at most one for a day."""
