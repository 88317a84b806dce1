"""A crossword with all that has been done to it."""

import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import DecodeError
from msgspec.json import decode

from wordhive.games.crossword.puzzle import Purpose, Puzzle
from wordhive.games.rules import Move
from wordhive.words.crosswords.crossword import BLOCK, Crossword, Mark, Square
from wordhive.words.crosswords.layout import LARGEST_SIDE, Direction, Slot

_MOST_UNDOS = 1000
_FIXED = Mark.BLOCK | Mark.GIVEN | Mark.REVEALED


class Action(StrEnum):
    """A move's value is JSON."""

    WRITE = "write"
    PENCIL = "pencil"
    BETTER = "better"
    """These three have {square: letters}. A better fill is undone with the fill before it."""
    CHECK = "check"
    REVEAL = "reveal"
    BLOCK = "block"
    CIRCLE = "circle"
    """These have [square]. The first square says whether blocks or circles come or go."""
    CLUE = "clue"
    """[square, direction, text]"""
    ABOUT = "about"
    """[title, author, copyright, notes]"""
    RESIZE = "resize"
    """[width, height]"""
    TIME = "time"
    """Seconds so far."""
    CLEAR = "clear"
    UNDO = "undo"
    REDO = "redo"
    PUT_AWAY = "put away"


def move(action: Action, value: object = None) -> Move:
    return Move(action, "" if value is None else json.dumps(value, separators=(",", ":")))


class Game(NamedTuple):
    puzzle: Puzzle
    crossword: Crossword
    seconds: int = 0
    past: tuple[Crossword, ...] = ()
    future: tuple[Crossword, ...] = ()
    was_checked: bool = False
    was_revealed: bool = False
    first_solve: tuple[int, bool, bool] | None = None
    """Its seconds, and whether it was checked and revealed. It outlasts starting again."""
    is_put_away: bool = False
    clued_words: Mapping[tuple[int, Direction], str] = {}
    """By a slot's first square, the word that it had when its clue was written."""

    @staticmethod
    def start(puzzle: Puzzle) -> "Game":
        game = Game(puzzle, crossword := puzzle.crossword, crossword.seconds)
        return game._noting(crossword.layout.slots) if puzzle.purpose is Purpose.MAKE else game

    @property
    def day(self) -> str:
        return self.puzzle.day

    @property
    def is_begun(self) -> bool:
        return bool(self.past or self.future)

    @property
    def is_editable(self) -> bool:
        """Whether its blocks and clues may change."""
        return self.puzzle.purpose is not Purpose.SOLVE

    @property
    def can_check(self) -> bool:
        return not self.is_editable and self.crossword.has_solution and not self.is_solved

    @property
    def is_full(self) -> bool:
        return all(square.letters or square.is_block for square in self.crossword.squares)

    @property
    def is_solved(self) -> bool:
        if self.is_editable or not self.is_full:
            return False
        return all(square.is_right for square in self.crossword.squares)

    @property
    def can_undo(self) -> bool:
        return bool(self.past) and not self.is_solved

    @property
    def for_export(self) -> Crossword:
        if self.puzzle.purpose is Purpose.MAKE:
            return self.crossword.as_published()
        return self.crossword._replace(seconds=self.seconds)

    @property
    def with_stale_clues(self) -> list[Slot]:
        """Slots whose clue was written for another word. It stays, in case that comes back."""
        crossword = self.crossword
        return [
            slot
            for slot in crossword.layout.slots
            if (then := self.clued_words.get((slot.squares[0], slot.direction)))
            and crossword.clue(slot)
            and crossword.word(slot) not in ("", then)
        ]

    def can_write(self, square: int) -> bool:
        return not self.crossword.squares[square].marks & _FIXED

    def after(self, move: Move) -> Self:
        try:
            game = self._after(Action(move.action), move.value)
        except (DecodeError, IndexError):
            return self
        if game.first_solve is None and game.crossword != self.crossword and game.is_solved:
            return game._replace(first_solve=(game.seconds, game.was_checked, game.was_revealed))
        return game

    def _after(self, action: Action, value: str) -> Self:
        now, past, future = self.crossword, self.past, self.future
        match action:
            case Action.PUT_AWAY:
                return self._replace(is_put_away=True)
            case Action.CLEAR:
                return self._changed(now.unplayed())._replace(seconds=0)
            case _ if self.is_solved:
                return self
            case Action.TIME:
                return self._replace(seconds=max(self.seconds, decode(value, type=int)))
            case Action.UNDO if past:
                return self._replace(crossword=past[-1], past=past[:-1], future=(*future, now))
            case Action.REDO if future:
                return self._replace(crossword=future[-1], past=(*past, now), future=future[:-1])
            case Action.WRITE | Action.PENCIL:
                return self._changed(
                    self._written(value, Mark.PENCILLED * (action is Action.PENCIL))
                )
            case Action.CHECK if self.can_check:
                return self._checked(decode(value, type=list[int]))
            case Action.REVEAL if self.can_check:
                return self._revealed(decode(value, type=list[int]))
            case Action.BETTER if self.is_editable:
                return self._replace(crossword=self._written(value, 0))
            case Action.CLUE if self.puzzle.purpose is Purpose.MAKE:
                at, direction, _ = decode(value, type=tuple[int, Direction, str])
                slots = filter(None, [now.layout.slot_at(at, direction)])
                return self._changed(_edited(now, action, value))._noting(slots)
        return self._changed(_edited(now, action, value)) if self.is_editable else self

    def _noting(self, slots: Iterable[Slot]) -> Self:
        now = self.crossword
        words = {(s.squares[0], s.direction): now.word(s) for s in slots if now.clue(s)}
        return self._replace(clued_words={**self.clued_words, **words})

    def _changed(self, crossword: Crossword) -> Self:
        if crossword == self.crossword:
            return self
        past = (*self.past[-_MOST_UNDOS:], self.crossword)
        return self._replace(crossword=crossword, past=past, future=(), is_put_away=False)

    def _written(self, value: str, mark: int) -> Crossword:
        squares = self.crossword.squares
        changes = {
            at: squares[at].written(letters, mark if letters else 0)
            for at, letters in decode(value, type=dict[int, str]).items()
            if self.can_write(at)
        }
        return self.crossword.changed(changes)

    def _checked(self, among: Iterable[int]) -> Self:
        written = {at: s for at in among if (s := self.crossword.squares[at]).letters}
        marked = {
            at: square.marked(Mark.PENCILLED, False)
            if square.is_right
            else square.marked(Mark.WRONG)
            for at, square in written.items()
        }
        game = self._changed(self.crossword.changed(marked))
        return game._replace(was_checked=True) if written else self

    def _revealed(self, among: Iterable[int]) -> Self:
        squares = self.crossword.squares
        shown = {
            at: squares[at].written(squares[at].answer, Mark.REVEALED)
            for at in among
            if not (squares[at].is_block or squares[at].is_right)
        }
        game = self._changed(self.crossword.changed(shown))
        return game._replace(was_revealed=True) if shown else self


def _edited(crossword: Crossword, action: Action, value: str) -> Crossword:
    squares = crossword.squares
    match action:
        case Action.BLOCK:
            among = decode(value, type=list[int])
            if squares[among[0]].is_block:
                return crossword.changed({at: Square() for at in among if squares[at].is_block})
            return crossword.changed(dict.fromkeys(among, BLOCK))
        case Action.CIRCLE:
            among = [at for at in decode(value, type=list[int]) if not squares[at].is_block]
            is_on = not squares[among[0]].marks & Mark.CIRCLED
            return crossword.changed({at: squares[at].marked(Mark.CIRCLED, is_on) for at in among})
        case Action.CLUE:
            at, direction, text = decode(value, type=tuple[int, Direction, str])
            if slot := crossword.layout.slot_at(at, direction):
                return crossword.clued({slot: text})
        case Action.ABOUT:
            title, author, rights, notes = decode(value, type=tuple[str, str, str, str])
            return crossword._replace(title=title, author=author, copyright=rights, notes=notes)
        case Action.RESIZE:
            return _resized(crossword, *decode(value, type=tuple[int, int]))
    return crossword


def _resized(crossword: Crossword, width: int, height: int) -> Crossword:
    """The top left corner stays where it is."""
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
        return crossword
    squares = tuple(
        crossword.squares[row * crossword.width + column]
        if row < crossword.height and column < crossword.width
        else Square()
        for row in range(height)
        for column in range(width)
    )
    return crossword._replace(width=width, squares=squares)
