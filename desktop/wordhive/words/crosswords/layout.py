"""Where a grid's slots are."""

from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

LARGEST_SIDE = 50


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    @property
    def other(self) -> "Direction":
        return Direction.DOWN if self is Direction.ACROSS else Direction.ACROSS


class Slot(NamedTuple):
    label: str
    """Its number, as printed."""
    direction: Direction
    squares: tuple[int, ...]

    @property
    def name(self) -> str:
        return f"{self.label} {self.direction.title()}".strip()


class Layout:
    def __init__(
        self, width: int, blocks: tuple[bool, ...], labels: tuple[str, ...] | None
    ) -> None:
        size = len(blocks)
        lines = {
            Direction.ACROSS: [range(start, start + width) for start in range(0, size, width)],
            Direction.DOWN: [range(start, size, width) for start in range(width)],
        }
        runs = [
            (direction, squares)
            for direction in Direction
            for squares in sorted(
                tuple(run)
                for line in lines[direction]
                for is_block, run in groupby(line, blocks.__getitem__)
                if not is_block
            )
            if len(squares) > 1
        ]
        starts = sorted({squares[0] for _, squares in runs})
        self.labels = {
            start: labels[start] if labels else str(number)
            for number, start in enumerate(starts, 1)
        }
        self.slots = [Slot(self.labels[squares[0]], way, squares) for way, squares in runs]
        """In the order of the clues: across, then down."""
        self._slot_at = {(at, slot.direction): slot for slot in self.slots for at in slot.squares}

    def slot_at(self, square: int, direction: Direction) -> Slot | None:
        return self._slot_at.get((square, direction))

    def crossing(self, slot: Slot, square: int) -> Slot | None:
        return self._slot_at.get((square, slot.direction.other))


@lru_cache(16)
def layout_of(
    width: int, blocks: tuple[bool, ...], labels: tuple[str, ...] | None = None
) -> Layout:
    return Layout(width, blocks, labels)
