"""The order in which to find an equation's words."""

from wordhive.solver.template import Slot, SlotKind
from wordhive.solver.wordplay.equation import Equation, Gap, Jumble, Term, Use, uses_in

_WORDS = 100_000
_SPLITS = 5
"""Roughly, the sizes that a free piece takes in a word."""
_WORK_OF_TABLING = 4
_LETTER = 15
"""Roughly, how many words in which one has a given letter at a place."""


def is_known(term: Term, bound: set[str]) -> bool:
    """Whether these variables spell out the whole word, which can then be looked up."""
    return all(
        piece.name in bound
        if isinstance(piece, Use)
        else isinstance(piece, Slot) and piece.kind is SlotKind.LETTER
        for piece in term
    )


def plan(equation: Equation) -> list[int]:
    """Each term is tried first, followed by whichever leaves the fewest rows."""
    return min(_from(equation, first) for first in range(len(equation.terms)))[1]


def _from(equation: Equation, first: int) -> tuple[float, list[int]]:
    terms, order = equation.terms, [first]
    work = rows = _growth(equation, terms[first], set())
    while left := [n for n in range(len(terms)) if n not in order]:
        bound = {use.name for n in order for use in uses_in(terms[n])}
        growth, best = min((_growth(equation, terms[n], bound), n) for n in left)
        work += rows * max(1, growth)
        if not is_known(terms[best], bound):  # Its words are first sorted into tables.
            work += _WORK_OF_TABLING * _growth(equation, terms[best], set())
        rows *= growth
        order.append(best)
    return work, order


def _growth(equation: Equation, term: Term, bound: set[str]) -> float:
    """By what factor the term is likely to multiply the rows."""
    if bound and is_known(term, bound):
        return 0.5 ** len(term)
    seen, free, letters = set(bound), 0, 0.0
    for piece in term:
        match piece:
            case Use(name) if name in seen:
                letters += min(2, equation.sizes[name].stop - 1)
            case Use(name):
                seen.add(name)
                free += len(equation.sizes[name]) > 1
            case Gap(least, most):
                free += most > least
            case Jumble(its_letters):
                letters += len(its_letters) / 2
            case _:
                letters += 1 if piece.kind in (SlotKind.LETTER, SlotKind.BREAK) else 0.3
    for shape in equation.shapes:
        new = sum(use.name in seen - bound for use in shape.uses) / len(shape.uses)
        letters += new * sum(not isinstance(piece, Gap) for piece in shape.pattern)
    return float(_WORDS * _SPLITS ** min(free - 1, 20) / _LETTER ** min(letters, 20))
