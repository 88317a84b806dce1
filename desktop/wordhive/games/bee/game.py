"""A Spelling Bee in play."""

from enum import StrEnum
from typing import NamedTuple, Self

from wordhive.games.bee.board import RANKS, Board
from wordhive.games.rules import Move, Result
from wordhive.words.prose import counted


class Action(StrEnum):
    WORD = "word"
    REVEAL = "reveal"
    HINT = "hint"
    LETTER = "letter"


REVEAL = Move(Action.REVEAL)


class Game(NamedTuple):
    puzzle: Board
    played: tuple[str, ...] = ()
    """Counted and bonus words, in the order they were found."""
    revealed: bool = False
    hints_seen: tuple[str, ...] = ()
    letters_shown: tuple[str, ...] = ()
    """A word, once for each more letter that its clue has shown."""

    def after(self, move: Move) -> Self:
        if move == REVEAL:
            return self._replace(revealed=True)
        if move.action is Action.WORD and not self.revealed and move.value not in self.played:
            return self._replace(played=(*self.played, move.value))
        if self.revealed or move.action is Action.WORD or not self.unfound:
            return self
        if move.action is Action.HINT and move.value not in self.hints_seen:
            return self._replace(hints_seen=(*self.hints_seen, move.value))
        if move.action is Action.LETTER and self.can_show(move.value):
            return self._replace(letters_shown=(*self.letters_shown, move.value))
        return self

    def shown_of(self, word: str) -> str:
        return self.puzzle.key(word)[: 1 + self.letters_shown.count(word)]

    def can_show(self, word: str) -> bool:
        """Its last letter is left to the player."""
        is_open = word in self.unfound and not self.revealed
        return is_open and len(self.shown_of(word)) < len(self.puzzle.key(word)) - 1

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

    @property
    def hints_used(self) -> int:
        return len(self.hints_seen) + len(self.letters_shown)

    @property
    def is_done(self) -> bool:
        """Few go on to find every word."""
        return self.revealed or self.rank in list(RANKS)[-2:]

    def result(self) -> Result:
        """How far the player has got, and none of the words."""
        board, step = self.puzzle, list(RANKS).index(self.rank)
        pangrams = counted(sum(map(board.is_pangram, self.found)), "pangram")
        return Result(
            self.rank,
            f"{counted(self.score, 'point')}, {counted(len(self.found), 'word')}, {pangrams}",
            f"{counted(self.hints_used, 'hint')} used" if self.hints_used else "No hints",
            f"{'⬢' * step}{'⬡' * (len(RANKS) - 1 - step)}",
            board.code,
        )
