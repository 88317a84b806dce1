"""A Word Match puzzle in play."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Self

from wordhive.games.daily import is_day
from wordhive.games.rules import Move
from wordhive.games.word_match.puzzle import Puzzle

POINTS_PER_LEVEL = 10


class Action(StrEnum):
    WORD = "word"
    SHOW = "show"
    GIVE_UP = "give up"
    AGAIN = "again"
    DAILY = "daily"
    ARCHIVE = "archive"
    """As a daily, but opened on another day, so that it mends no streak."""


GIVE_UP = Move(Action.GIVE_UP)
AGAIN = Move(Action.AGAIN)


class Game(NamedTuple):
    """A puzzle can be played again, but an answer earns its points only once."""

    puzzle: Puzzle
    found: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    """An answer, once for each of its letters that was shown."""
    gave_up: bool = False
    earned: tuple[tuple[str, int], ...] = ()
    ever_solved: bool = False
    missed: tuple[str, ...] = ()
    """Answers given up on and not found since."""
    rounds: int = 1
    day: str = ""
    """The day for which this round is the daily puzzle."""
    days_solved: tuple[str, ...] = ()
    """Those that count for the streak."""
    is_late: bool = False
    past_dailies: tuple[tuple[str, int, bool], ...] = ()

    def after(self, move: Move) -> Self:
        action, word = move
        if move == AGAIN and self.is_over:
            game = self._replace(past_dailies=self.dailies, rounds=self.rounds + 1)
            return game._replace(found=(), shown=(), gave_up=False, day="", is_late=False)
        if action in (Action.DAILY, Action.ARCHIVE) and word != self.day and is_day(word):
            return self.after(AGAIN)._replace(day=word, is_late=action is Action.ARCHIVE)
        if self.is_over:
            return self
        if move == GIVE_UP:
            missed = tuple(dict.fromkeys((*self.missed, *self.unfound)))
            return self._earning(self.unfound, lambda _: 0)._replace(gave_up=True, missed=missed)
        if action is Action.SHOW and word in self.unfound and self.can_show(word):
            return self._replace(shown=(*self.shown, word))
        if action is Action.WORD and word in self.unfound:
            game = self._earning([word], self.worth)._replace(
                found=(*self.found, word), missed=tuple(w for w in self.missed if w != word)
            )
            if game.is_solved:
                return game._replace(
                    ever_solved=True,
                    days_solved=game.days_solved + (game.day,) * (not game.is_late),
                )
            return game
        return self

    @property
    def dailies(self) -> tuple[tuple[str, int, bool], ...]:
        """Each round that was a daily: its day, how many words were found, and whether it ended."""
        is_played = self.day and (self.is_begun or self.is_over)
        return self.past_dailies + ((self.day, len(self.found), self.is_over),) * bool(is_played)

    @property
    def is_begun(self) -> bool:
        return bool(self.found or self.shown)

    @property
    def unfound(self) -> list[str]:
        return [word for word in self.puzzle.answers if word not in self.found]

    @property
    def is_solved(self) -> bool:
        return len(self.found) == len(self.puzzle.answers)

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.gave_up

    @property
    def is_unaided(self) -> bool:
        """Every answer earned its full points."""
        full = [points for _, points in self.earned if points == self._full_points]
        return self.ever_solved and len(full) == len(self.puzzle.answers)

    @property
    def score(self) -> int:
        return sum(points for _, points in self.earned) + self._full_points * self.is_unaided

    @property
    def claim(self) -> int | None:
        """Its score, once it has settled any answer. A puzzle for no points claims nothing."""
        return self.score if self.earned and self.puzzle.level else None

    def worth(self, answer: str) -> int:
        steps = self._steps(answer)
        return self._full_points * (steps - self.shown.count(answer)) // steps

    def can_show(self, answer: str) -> bool:
        return self.shown.count(answer) < self._steps(answer)

    def letters_on_show(self, answer: str) -> str:
        """An unfound answer with `_` for what is hidden."""
        hidden = self.puzzle.blanks_in(answer)[self.shown.count(answer) :]
        key = self.puzzle.key(answer)
        return "".join("_" if at in hidden else letter for at, letter in enumerate(key))

    @property
    def _full_points(self) -> int:
        return POINTS_PER_LEVEL * self.puzzle.level

    def _steps(self, answer: str) -> int:
        return max(1, len(self.puzzle.blanks_in(answer)))

    def _earning(self, answers: list[str], worth: Callable[[str], int]) -> Self:
        paid = dict(self.earned)
        new = [(answer, worth(answer)) for answer in answers if answer not in paid]
        return self._replace(earned=(*self.earned, *new))
