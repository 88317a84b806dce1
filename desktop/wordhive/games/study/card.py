"""A word to learn, and when it is next due."""

import re
from datetime import UTC, date, datetime, time
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, Self

from wordhive.games.daily import is_day
from wordhive.games.rules import Move, Rules, Summary
from wordhive.words.letters import fold
from wordhive.words.meanings.masking import MASK

if TYPE_CHECKING:
    from fsrs import Card as Memory
    from fsrs import Scheduler

LEARNT_DAYS = 21
"""A word is learnt once it is likely to be remembered for so long."""


class Action(StrEnum):
    """A move's value is its day."""

    STAR = "star"
    MISS = "miss"
    """In a game."""
    DROP = "drop"
    AGAIN = "again"
    HARD = "hard"
    GOOD = "good"


class Note(NamedTuple):
    word: str
    hint: str
    sentence: str = ""
    distinct: str = ""
    deck: str = ""
    """The id of the deck that brought it in, if one did."""

    @property
    def id(self) -> str:
        return fold(self.word, self.distinct)

    @property
    def is_sound(self) -> bool:
        return bool(self.id and self.hint)

    @property
    def gapped(self) -> str:
        return re.sub(rf"\b{re.escape(self.word)}\b", MASK, self.sentence, flags=re.IGNORECASE)


class Card(NamedTuple):
    puzzle: Note
    due: str = ""
    """Empty while it is not being studied."""
    answers: int = 0
    first_answered: str = ""
    last_answered: str = ""
    memory: "Memory | None" = None

    @property
    def day(self) -> str:
        return ""

    @property
    def is_begun(self) -> bool:
        return bool(self.answers)

    def after(self, move: Move) -> Self:
        action, day = move
        if not is_day(day):
            return self
        if action is Action.DROP:
            return self._replace(due="")
        if action in (Action.STAR, Action.MISS):
            return self._replace(due=min(self.due or day, day))
        # A clock that has been put back must not make time run backwards.
        day = max(day, self.last_answered)
        memory = _reviewed(self.memory, Action(action), date.fromisoformat(day))
        due = memory.due.date().isoformat()
        return type(self)(
            self.puzzle, due, self.answers + 1, self.first_answered or day, day, memory
        )


class Record(NamedTuple):
    note: Note
    due: str = ""
    answers: int = 0
    first_answered: str = ""
    is_learnt: bool = False


def record_of(card: Card, opened: str = "") -> Record:
    days = (card.memory and card.memory.stability) or 0
    return Record(card.puzzle, card.due, card.answers, card.first_answered, days >= LEARNT_DAYS)


RULES = Rules(Note, Action, Card, Record, record_of, lambda records, today: Summary({}, "", {}))


def _reviewed(memory: "Memory | None", grade: Action, day: date) -> "Memory":
    import fsrs  # Only once there is an answer to schedule.

    noon = datetime.combine(day, time(12), UTC)
    before = memory or fsrs.Card(0, due=noon)
    return _scheduler().review_card(before, fsrs.Rating[grade.title()], noon)[0]


@cache
def _scheduler() -> "Scheduler":
    """In whole days, and with no chance in it, so that replaying the answers gives one schedule."""
    from fsrs import Scheduler

    return Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=3650, enable_fuzzing=False
    )
