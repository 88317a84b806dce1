"""What a setter asks of the filler: a fill, another, or one without a certain word."""

from collections.abc import Iterator, Mapping
from itertools import count
from random import Random
from typing import NamedTuple

from wordhive.solver.filling.filler import Blame, Fill, Filler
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
    mending: tuple[Slot, Mapping[int, str]] | None = None
    """A slot to change, and the fill's letters, of which as many as can be are kept."""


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

        for kept in _ever_fewer(*mending, draft.width) if mending else ():
            tries = job.watch(count(), "Filling")
            filler = Filler(stock, draft.with_letters(kept), random, selection)
            if fill := filler.first(lambda: next(tries) < _TRIES_NEARBY):  # noqa: B023
                yield fill._replace(letters=kept | fill.letters)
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
