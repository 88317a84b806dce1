"""Turns keys into moves. It knows where the cursor is and what is selected, which are not saved."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from wordhive.games.crossword.cursor import Cursor
from wordhive.games.crossword.game import Action, Game, move
from wordhive.games.crossword.puzzle import Purpose
from wordhive.games.player import Preferences
from wordhive.games.rules import Move
from wordhive.games.setting import Setting
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.files import LONGEST_REBUS, one_line
from wordhive.words.crosswords.layout import Direction, Slot
from wordhive.words.letters import Rule, squares_of, upper

SKIP_FILLED = Setting("crossword skips filled squares", True)
SYMMETRY = Setting("crossword symmetry", "rotational")


class Symmetry(StrEnum):
    ROTATIONAL = "rotational"
    MIRROR = "mirror"
    NONE = "none"


class Scope(StrEnum):
    SQUARE = "square"
    WORD = "word"
    PUZZLE = "puzzle"


class Pen:
    def __init__(
        self,
        game: Callable[[], Game],
        play: Callable[[Move], object],
        show: Callable[[], object],
        settings: Preferences,
    ) -> None:
        self._game, self._play, self._show, self._settings = game, play, show, settings
        self._cursor = Cursor.at_start(game().crossword)
        self._anchor: int | None = None
        self._last_written: int | None = None
        self.is_pencil = False
        self.distinct = ""
        """Of the tab's dictionary."""

    @property
    def crossword(self) -> Crossword:
        return self._game().crossword

    @property
    def cursor(self) -> Cursor:
        """The grid may have shrunk under it."""
        return self._cursor if self._cursor.square < len(self.crossword.squares) else Cursor()

    @property
    def slot(self) -> Slot | None:
        return self.cursor.slot(self.crossword)

    @property
    def selection(self) -> list[int]:
        """A rectangle, from where selecting began to the cursor."""
        if self._anchor is None or self._anchor >= len(self.crossword.squares):
            return []
        width = self.crossword.width
        ends = divmod(self._anchor, width), divmod(self.cursor.square, width)
        (top, bottom), (left, right) = map(sorted, zip(*ends, strict=True))
        return [y * width + x for y in range(top, bottom + 1) for x in range(left, right + 1)]

    # Moving.

    def go(self, cursor: Cursor, selecting: bool = False) -> None:
        if not (selecting and self._game().is_editable):
            self._anchor = None
        elif self._anchor is None:
            self._anchor = self.cursor.square
        self._cursor = cursor
        self._show()

    def click(self, square: int, selecting: bool = False) -> None:
        if square == self.cursor.square and not (selecting or self.selection):
            self.turn()
        elif self._game().is_editable or not self.crossword.squares[square].is_block:
            self.go(self.cursor.on(self.crossword, square), selecting)

    def turn(self) -> None:
        self.go(self.cursor.turned(self.crossword))

    def arrow(self, direction: Direction, by: int, selecting: bool = False) -> None:
        start = self.cursor._replace(direction=direction) if selecting else self.cursor
        self.go(start.by_arrow(self.crossword, direction, by, self._game().is_editable), selecting)

    def next_clue(self, by: int = 1) -> None:
        self.go(self.cursor.to_clue(self.crossword, by, not self._game().is_editable))

    def enter(self, slot: Slot) -> None:
        self.go(Cursor.entering(self.crossword, slot))

    def to_end(self, is_last: bool) -> None:
        if slot := self.slot:
            self.go(self.cursor._replace(square=slot.squares[-is_last]))

    # Writing.

    def write(self, text: str) -> None:
        """In one square, and moves on. No text leaves it empty."""
        before, cursor = self._game(), self.cursor
        text = "".join(one_line(text).split())
        letters = upper(text.replace("i", "İ") if Rule.DOTTED_I in self.distinct else text)[
            :LONGEST_REBUS
        ]
        if self._joins_the_last(letters):
            return
        self._last_written = cursor.square
        action = Action.PENCIL if self.is_pencil and not before.is_editable else Action.WRITE
        if letters and before.crossword.squares[cursor.square].is_block:
            self._play(move(Action.BLOCK, self._with_partners([cursor.square])))
        self._play(move(action, {cursor.square: letters}))
        if before.is_editable:
            self._step_on()
        elif not before.is_solved:
            skips = self._settings.get(SKIP_FILLED) and bool(letters)
            self.go(cursor.after_solving(before.crossword, self.crossword, skips))

    def _joins_the_last(self, letters: str) -> bool:
        """A vowel sign, or the rest of a conjunct, goes in the square that was typed before it."""
        at, squares = self._last_written, self.crossword.squares
        if not (letters and at is not None and at < len(squares) and squares[at].letters):
            return False
        joined = squares_of(squares[at].letters + letters)
        if len(joined) == 1:
            self._play(move(Action.WRITE, {at: joined[0]}))
        return len(joined) == 1

    def erase(self) -> None:
        self._play(move(Action.WRITE, dict.fromkeys(self._chosen(), "")))

    def backspace(self) -> None:
        game, cursor = self._game(), self.cursor
        has_letter = game.crossword.squares[cursor.square].letters and game.can_write(cursor.square)
        if not (has_letter or self.selection):
            back = cursor.stepped(game.crossword, -1)
            self.go(back if game.is_editable else cursor.backed(game.crossword))
        if game.puzzle.purpose is Purpose.SKETCH and self._is_on_block():
            self._play(move(Action.BLOCK, self._chosen()))
        self.erase()

    def toggle_block(self) -> None:
        if self._game().is_editable:
            self._play(move(Action.BLOCK, self._with_partners(self._chosen())))
            if not self.selection:
                self._step_on()

    def toggle_circle(self) -> None:
        self._play(move(Action.CIRCLE, self._chosen()))

    def set_clue(self, slot: Slot, text: str) -> None:
        self._play(move(Action.CLUE, [slot.squares[0], slot.direction, one_line(text)]))

    def squares_in(self, scope: Scope) -> list[int]:
        if scope is Scope.PUZZLE:
            return self.crossword.lights
        slot = self.slot
        return list(slot.squares) if scope is Scope.WORD and slot else [self.cursor.square]

    def _chosen(self) -> list[int]:
        return self.selection or [self.cursor.square]

    def _is_on_block(self) -> bool:
        return self.crossword.squares[self.cursor.square].is_block and not self.selection

    def _step_on(self) -> None:
        """A sketch is typed as one reads. A setter stops at a block, so as not to type over it."""
        crossword, cursor = self.crossword, self.cursor
        ahead = cursor.ahead(crossword)
        if self._game().puzzle.purpose is Purpose.SKETCH:
            cursor = cursor.stepped(crossword, 1)
        elif ahead and not crossword.squares[ahead[0]].is_block:
            cursor = cursor._replace(square=ahead[0])
        self.go(cursor)

    def _with_partners(self, squares: Iterable[int]) -> list[int]:
        width, last = self.crossword.width, len(self.crossword.squares) - 1
        is_making = self._game().puzzle.purpose is Purpose.MAKE
        partners = {
            Symmetry.ROTATIONAL.value: [last - square for square in squares],
            Symmetry.MIRROR.value: [s - s % width + width - 1 - s % width for s in squares],
        }
        return [*squares, *partners.get(self._settings.get(SYMMETRY) if is_making else "", [])]
