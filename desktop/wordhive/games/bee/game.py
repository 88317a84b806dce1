"""A Spelling Bee in play."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple, Self

from wordhive.games.bee.board import RANKS, Board
from wordhive.games.daily import long_date
from wordhive.games.rules import Move
from wordhive.words.prose import counted


class Action(StrEnum):
    WORD = "word"
    REVEAL = "reveal"


REVEAL = Move(Action.REVEAL)


class Game(NamedTuple):
    puzzle: Board
    played: tuple[str, ...] = ()
    """Counted and bonus words, in the order they were found."""
    revealed: bool = False

    def after(self, move: Move) -> Self:
        if move == REVEAL:
            return self._replace(revealed=True)
        if move.action is Action.WORD and not self.revealed and move.value not in self.played:
            return self._replace(played=(*self.played, move.value))
        return self

    @property
    def day(self) -> str:
        return self.puzzle.day

    @property
    def is_begun(self) -> bool:
        return bool(self.played)

    @property
    def found(self) -> list[str]:
        counted_words = set(self.puzzle.words)
        return [word for word in self.played if word in counted_words]

    @property
    def unfound(self) -> list[str]:
        return [word for word in self.puzzle.words if word not in self.played]

    @property
    def score(self) -> int:
        return sum(map(self.puzzle.points, self.found))

    @property
    def rank(self) -> str:
        score = self.score
        reached = [rank for rank, points in self.puzzle.ranks.items() if points <= score]
        return reached[-1] if score else reached[0]

    @property
    def outlook(self) -> str:
        if self.revealed:
            return "Answers shown, score final"
        score = self.score
        for rank, points in self.puzzle.ranks.items():
            if points > score:
                return f"{counted(points - score, 'point')} to {rank}"
        return "You found every word"

    @property
    def tally(self) -> str:
        bonus = len(self.played) - len(self.found)
        found = f"{counted(len(self.found), 'word')} found"
        return f"{found}, {counted(bonus, 'bonus word')}" if bonus else found

    def result(self) -> str:
        """For sharing: how far the player got, and none of the words."""
        board = self.puzzle
        title = f", {long_date(date.fromisoformat(board.day))}" if board.day else ""
        step = list(RANKS).index(self.rank)
        pangrams = counted(sum(map(board.is_pangram, self.found)), "pangram")
        return (
            f"Wordhive Spelling Bee{title}\n"
            f"{'⬢' * step}{'⬡' * (len(RANKS) - 1 - step)} {self.rank}\n"
            f"{counted(self.score, 'point')}, {counted(len(self.found), 'word')}, {pangrams}\n"
            f"Play it: {board.code}"
        )
