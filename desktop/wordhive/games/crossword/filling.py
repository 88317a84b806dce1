"""What a setter asks of the filler: a fill, another, or one without a certain word."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from wordhive.solver.filling.filler import Blame, Fill, Filler, for_so_many
from wordhive.solver.filling.stock import Stock
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Slot
from wordhive.words.job import Job

_WHIM_FOR_ANOTHER = 2.5
_REACHES = (0, 1, 2, 4)
_TRIES_NEARBY = 400


class Order(NamedTuple):
    draft: Crossword
    """With the setter's own letters alone."""
    selection: tuple[int, ...] = ()
    is_another: bool = False
    mending: tuple[Slot, Fill] | None = None
    """A slot to change, and its fill, of which as much as can be is kept."""


class Filling:
    def __init__(self, order: Order) -> None:
        self.order = order
        self._filler: Filler | None = None

    def fills(self, stock: Stock, job: Job) -> Iterator[Fill]:
        """Each better than the last, until it is cancelled. None if there is no fill."""
        draft, selection, is_another, mending = self.order
        random, whim = Random(), _WHIM_FOR_ANOTHER if is_another else 0.5

        def keep_on(doing: str) -> bool:
            job.step(doing)
            return True

        if mending:
            slot, old = mending
            for kept in _ever_fewer(slot, old.letters, draft.width):
                filler = Filler(stock, draft.with_letters(kept), random, selection)
                if new := filler.first(for_so_many(_TRIES_NEARBY, job, "Filling")):
                    yield Fill(kept | new.letters, old.scores | new.scores)
                    return
        self._filler = filler = Filler(stock, draft, random, selection, whim)
        if fill := filler.first(lambda: keep_on("Filling")):
            yield fill
            yield from filler.better(lambda: keep_on("Improving the fill"))

    def blame(self) -> Blame | None:
        """It may be asked from another thread, while the search goes on."""
        return self._filler.blame() if self._filler else None


def _ever_fewer(slot: Slot, letters: Mapping[int, str], width: int) -> Iterator[dict[int, str]]:
    def distance(square: int) -> int:
        row, column = divmod(square, width)
        return min(max(abs(row - at // width), abs(column - at % width)) for at in slot.squares)

    for reach in _REACHES:
        yield {square: text for square, text in letters.items() if distance(square) > reach}
