"""A Word Tree in play. The chain needs no dictionary; judging a move does."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple, Self

from wordhive.games.daily import is_day
from wordhive.games.rules import Move
from wordhive.words.letters import MAX_LETTERS, fold


class Action(StrEnum):
    WORD = "word"
    UNDO = "undo"
    HINT = "hint"
    RESTART = "restart"
    PEEK = "peek"


UNDO = Move(Action.UNDO)
HINT = Move(Action.HINT)
RESTART = Move(Action.RESTART)
PEEK = Move(Action.PEEK)


class Start(NamedTuple):
    key: str
    day: str = ""

    @property
    def id(self) -> str:
        return self.day or self.key

    @property
    def is_sound(self) -> bool:
        plain = self.key == fold(self.key, self.key)
        return plain and 0 < len(self.key) <= MAX_LETTERS and (not self.day or is_day(self.day))


class Game(NamedTuple):
    puzzle: Start
    steps: tuple[str, ...] = ()
    hints_here: int = 0
    """How many hints have been given for the next step."""
    helped: bool = False
    ever_solved: bool = False
    solved_unaided: bool = False

    @property
    def day(self) -> str:
        return self.puzzle.day

    @property
    def is_begun(self) -> bool:
        return bool(self.steps)

    @property
    def chain(self) -> tuple[str, ...]:
        return (self.puzzle.key, *self.steps)

    @property
    def steps_left(self) -> int:
        return len(self.chain[-1]) - 1

    @property
    def is_complete(self) -> bool:
        return self.is_begun and not self.steps_left

    @property
    def can_undo(self) -> bool:
        return bool(self.steps)

    def after(self, move: Move) -> Self:
        if move in (UNDO, RESTART):
            return self._replace(steps=self.steps[:-1] if move == UNDO else (), hints_here=0)
        if move in (HINT, PEEK):
            return self._replace(hints_here=self.hints_here + (move == HINT), helped=True)
        key = move.value
        if move.action is Action.WORD and key and dropped_letter(self.chain[-1], key):
            game = self._replace(steps=(*self.steps, key), hints_here=0)
            if len(key) == 1 and not self.ever_solved:
                return game._replace(ever_solved=True, solved_unaided=not self.helped)
            return game
        return self


def dropped_letter(word: str, shorter: str) -> str:
    """Empty unless the second word is the first less one letter."""
    gone = Counter(word) - Counter(shorter)
    return next(iter(gone)) if len(shorter) == len(word) - 1 and gone.total() == 1 else ""
