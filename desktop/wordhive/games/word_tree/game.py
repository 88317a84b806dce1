"""A Word Tree in play. The chain needs no dictionary; judging a move does."""

import re
from collections import Counter
from enum import StrEnum
from typing import NamedTuple, Self

from wordhive.games.daily import is_day
from wordhive.games.rules import Move
from wordhive.words.letters import MAX_LETTERS, fold, upper


class Action(StrEnum):
    WORD = "word"
    UNDO = "undo"
    HINT = "hint"
    RESTART = "restart"
    PEEK = "peek"
    FINISH = "finish"
    """Has the score and the stars, which take a dictionary to work out."""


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
    def code(self) -> str:
        return f"TREE-{upper(self.key)}"

    @property
    def is_sound(self) -> bool:
        plain = self.key == fold(self.key, self.key)
        return plain and 0 < len(self.key) <= MAX_LETTERS and (not self.day or is_day(self.day))


class Game(NamedTuple):
    puzzle: Start
    steps: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()
    """A word, once for each hint in this try about the step that follows it."""
    helped: bool = False
    ever_solved: bool = False
    solved_unaided: bool = False
    undos: int = 0
    tries: int = 1
    best: tuple[int, int] = (0, 0)
    """The highest score of any try, and its stars."""

    def hints_at(self, word: str) -> int:
        return self.hinted.count(word)

    @property
    def hints_here(self) -> int:
        return self.hints_at(self.chain[-1])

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
        if move == UNDO and self.steps:
            return self._replace(steps=self.steps[:-1], undos=self.undos + 1)
        if move == RESTART and (self.steps or self.undos):
            return self._replace(steps=(), hinted=(), undos=0, tries=self.tries + 1)
        if move in (HINT, PEEK):
            is_new = move == HINT and self.hints_here < 2
            return self._replace(hinted=self.hinted + self.chain[-1:] * is_new, helped=True)
        if move.action is Action.FINISH and (
            figures := re.fullmatch(r"([0-9]{1,6}) ([1-3])", move.value)
        ):
            return self._replace(best=max(self.best, (int(figures[1]), int(figures[2]))))
        key = move.value
        if move.action is Action.WORD and key and dropped_letter(self.chain[-1], key):
            game = self._replace(steps=(*self.steps, key))
            if len(key) == 1 and not self.ever_solved:
                return game._replace(ever_solved=True, solved_unaided=not self.helped)
            return game
        return self


def dropped_letter(word: str, shorter: str) -> str:
    """Empty unless the second word is the first less one letter."""
    gone = Counter(word) - Counter(shorter)
    return next(iter(gone)) if len(shorter) == len(word) - 1 and gone.total() == 1 else ""
