"""An equation, as values."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from wordhive.solver.template import Slot
from wordhive.words.letters import MAX_LETTERS


class Use(NamedTuple):
    name: str
    is_reversed: bool = False

    def __str__(self) -> str:
        return "~" * self.is_reversed + self.name


class Gap(NamedTuple):
    """Any letters."""

    least: int
    most: int


class Jumble(NamedTuple):
    letters: str


Piece = Use | Gap | Jumble | Slot
Term = tuple[Piece, ...]


class Shape(NamedTuple):
    """A rule for what some variables spell, one after another."""

    uses: tuple[Use, ...]
    least: int = 0
    most: int = MAX_LETTERS
    pattern: Term = ()


class Equation(NamedTuple):
    terms: tuple[Term, ...]
    shapes: tuple[Shape, ...]
    unequal: tuple[tuple[Use, Use], ...]
    sizes: Mapping[str, range]
    """What each variable's may be, in the order of their first use."""


def uses_in(term: Term) -> list[Use]:
    return [piece for piece in term if isinstance(piece, Use)]


def span(piece: Piece, of_variable: Callable[[str], range]) -> range:
    """The sizes that a piece can have."""
    match piece:
        case Use(name):
            return of_variable(name)
        case Gap(least, most):
            return range(least, most + 1)
        case Jumble(letters):
            return range(len(letters), len(letters) + 1)
    return range(piece.width, piece.width + 1)
