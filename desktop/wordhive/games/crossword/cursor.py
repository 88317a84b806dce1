"""Where typing goes, and how the keys move it."""

from typing import NamedTuple

from wordhive.words.crosswords.crossword import Crossword, Mark
from wordhive.words.crosswords.layout import Direction, Slot


class Cursor(NamedTuple):
    square: int = 0
    direction: Direction = Direction.ACROSS

    @staticmethod
    def at_start(crossword: Crossword) -> "Cursor":
        slots = crossword.layout.slots
        unfinished = [slot for slot in slots if _gaps(crossword, slot)] or slots
        return Cursor.entering(crossword, unfinished[0]) if slots else Cursor()

    @staticmethod
    def entering(crossword: Crossword, slot: Slot) -> "Cursor":
        return Cursor((_gaps(crossword, slot) or slot.squares)[0], slot.direction)

    def slot(self, crossword: Crossword) -> Slot | None:
        return crossword.layout.slot_at(self.square, self.direction)

    def on(self, crossword: Crossword, square: int) -> "Cursor":
        """Turned, if the square's only slot runs the other way."""
        straight, turned = Cursor(square, self.direction), Cursor(square, self.direction.other)
        return turned if turned.slot(crossword) and not straight.slot(crossword) else straight

    def turned(self, crossword: Crossword) -> "Cursor":
        return Cursor(self.square, self.direction.other).on(crossword, self.square)

    def by_arrow(
        self, crossword: Crossword, direction: Direction, by: int, onto_blocks: bool
    ) -> "Cursor":
        """An arrow across the slot turns first."""
        turned = Cursor(self.square, direction)
        if direction is not self.direction and turned.slot(crossword):
            return turned
        for square in turned.ahead(crossword, by):
            if onto_blocks:
                return Cursor(square, direction)
            if not crossword.squares[square].is_block:
                return turned.on(crossword, square)
        return self

    def ahead(self, crossword: Crossword, by: int = 1) -> range:
        """The squares from here to the edge of the grid."""
        if self.direction is Direction.DOWN:
            step, end = by * crossword.width, len(crossword.squares) if by > 0 else -1
            return range(self.square + step, end, step)
        first = self.square - self.square % crossword.width
        return range(self.square + by, first + crossword.width if by > 0 else first - 1, by)

    def to_clue(self, crossword: Crossword, by: int, unfinished_only: bool) -> "Cursor":
        slots = crossword.layout.slots[::by]
        here = slots.index(slot) + 1 if (slot := self.slot(crossword)) else 0
        following = slots[here:] + slots[:here]
        wanted = [s for s in following[:-1] if unfinished_only and _gaps(crossword, s)] or following
        return Cursor.entering(crossword, wanted[0]) if wanted else self

    def after_solving(self, before: Crossword, after: Crossword, skips_filled: bool) -> "Cursor":
        """On along the slot, then back to a gap in it, and then to the next unfinished clue."""
        if not (slot := self.slot(after)):
            return self
        later = slot.squares[slot.squares.index(self.square) + 1 :]
        is_overwriting = self.square not in _gaps(before, slot)
        if later and (is_overwriting or not skips_filled):
            return self._replace(square=later[0])
        if gaps := _gaps(after, slot):
            return self._replace(square=next((gap for gap in gaps if gap > self.square), gaps[0]))
        has_more = any(_gaps(after, other) for other in after.layout.slots)
        return self.to_clue(after, 1, True) if has_more else self

    def stepped(self, crossword: Crossword, by: int) -> "Cursor":
        """To the next square as one reads, block or not: at an edge, on to the next line."""
        order = list(range(len(crossword.squares)))
        if self.direction is Direction.DOWN:
            order.sort(key=lambda square: square % crossword.width)
        place = min(max(order.index(self.square) + by, 0), len(order) - 1)
        return self._replace(square=order[place])

    def backed(self, crossword: Crossword) -> "Cursor":
        """From a slot's first square, to the last of the slot before."""
        if not (slot := self.slot(crossword)):
            return self
        if place := slot.squares.index(self.square):
            return self._replace(square=slot.squares[place - 1])
        slots = crossword.layout.slots
        before = slots[slots.index(slot) - 1]
        return self if slot == slots[0] else Cursor(before.squares[-1], before.direction)


def _gaps(crossword: Crossword, slot: Slot) -> list[int]:
    squares = crossword.squares
    return [at for at in slot.squares if not squares[at].letters or squares[at].marks & Mark.WRONG]
