"""A Word Tree in play. The chain needs no dictionary; judging a move does."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Self

from wordhive.games.daily import is_day, streak
from wordhive.games.rules import Move, Rules, Saved, Summary
from wordhive.words.letters import MAX_LETTERS, fold

UNDO = Move("undo")
HINT = Move("hint")
RESTART = Move("restart")
PEEK = Move("peek")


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

    def after(self, move: Move) -> Self:
        if move in (UNDO, RESTART):
            return self._replace(steps=self.steps[:-1] if move == UNDO else (), hints_here=0)
        if move in (HINT, PEEK):
            return self._replace(hints_here=self.hints_here + (move == HINT), helped=True)
        key = move.value
        if move.action == "word" and key and dropped_letter(self.chain[-1], key):
            game = self._replace(steps=(*self.steps, key), hints_here=0)
            if len(key) == 1 and not self.ever_solved:
                return game._replace(ever_solved=True, solved_unaided=not self.helped)
            return game
        return self


def dropped_letter(word: str, shorter: str) -> str:
    """Empty unless the second word is the first less one letter."""
    gone = Counter(word) - Counter(shorter)
    return next(iter(gone)) if len(shorter) == len(word) - 1 and gone.total() == 1 else ""


def summary(history: Sequence[Saved[Game]], today: date) -> Summary:
    solved = [game for game, _ in history if game.ever_solved]
    lengths = Counter(len(game.puzzle.key) for game in solved)
    current, best = streak([game.puzzle.day for game in solved], today)
    figures = {
        "Solved": len(solved),
        "Unaided": sum(game.solved_unaided for game in solved),
        "Longest": max(lengths, default=0),
        "Daily streak": current,
        "Best streak": best,
    }
    chart = {f"{n} letters": lengths[n] for n in range(5, 10)}
    shorter = sum(count for n, count in lengths.items() if n < 5)
    longer = sum(count for n, count in lengths.items() if n > 9)
    return Summary(figures, "Solved by length", {"Up to 4": shorter, **chart, "10 or more": longer})


RULES = Rules("word tree", Start, Game)
