"""The ways for a term to lie over the words of a group. The index rules out all that it can."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from wordhive.solver.counting import holding
from wordhive.solver.placing import letters_for, suiting
from wordhive.solver.template import Slot, SlotKind
from wordhive.solver.wordplay.equation import Equation, Jumble, Term, Use, span
from wordhive.words.bits import without
from wordhive.words.dictionary import Dictionary
from wordhive.words.group import Group
from wordhive.words.job import Job


class Part(NamedTuple):
    """Where a variable or a jumble stands."""

    piece: Use | Jumble
    term: int
    start: int
    size: int

    def cut(self, backwards: bool = False) -> slice:
        if not backwards or self.size < 2:
            return slice(self.start, self.start + self.size)
        return slice(self.start + self.size - 1, self.start - 1 if self.start else None, -1)

    def cut_for(self, use: Use) -> slice:
        assert isinstance(self.piece, Use)
        return self.cut(use.is_reversed != self.piece.is_reversed)

    def positions_for(self, use: Use) -> range:
        return range(self.start + self.size)[self.cut_for(use)]


class Layout(NamedTuple):
    parts: tuple[Part, ...] = ()
    sources: Mapping[str, Part] = {}
    """Each variable's first part."""

    def with_part(self, part: Part) -> "Layout":
        sources = self.sources
        if isinstance(part.piece, Use) and part.piece.name not in sources:
            sources = {**sources, part.piece.name: part}
        return Layout((*self.parts, part), sources)


class Layouts:
    def __init__(self, equation: Equation, dictionary: Dictionary, job: Job) -> None:
        self._equation, self._job = equation, job
        self._letters = cache(lambda slot: letters_for(slot, dictionary))
        self._joint = [shape for shape in equation.shapes if len(shape.uses) > 1]

    def of(
        self, number: int, group: Group, bits: int, before: Layout
    ) -> Iterator[tuple[Layout, int]]:
        """Each with the words that suit it. What they spell for earlier terms is not compared."""
        return self._extend(number, group, 0, 0, bits, before)

    def _extend(
        self, number: int, group: Group, done: int, at: int, bits: int, layout: Layout
    ) -> Iterator[tuple[Layout, int]]:
        term = self._equation.terms[number]
        if done == len(term):
            if at == group.length and (bits := self._by_rules(number, group, bits, layout)):
                yield layout, bits
            return
        self._job.step()
        piece = term[done]
        for size in self._sizes(term[done:], group.length - at, layout):
            kept, longer = bits, layout
            if isinstance(piece, Slot):
                kept &= suiting(group, piece, self._letters(piece), at, 1)[0]
            elif isinstance(piece, Use | Jumble):
                longer = layout.with_part(part := Part(piece, number, at, size))
                kept = self._by_part(group, kept, part, layout)
            if kept:
                yield from self._extend(number, group, done + 1, at + size, kept, longer)

    def _sizes(self, pieces: Term, room: int, layout: Layout) -> range:
        """Of the first piece, such that the others can fill what is left."""

        def of_variable(name: str) -> range:
            part = layout.sources.get(name)
            return range(part.size, part.size + 1) if part else self._equation.sizes[name]

        first = pieces[0]
        least = most = 0
        times = 1
        for piece in pieces[1:]:
            if isinstance(piece, Use) and isinstance(first, Use) and piece.name == first.name:
                times += 1
            else:
                sizes = span(piece, of_variable)
                least, most = least + sizes.start, most + sizes.stop - 1
        own = span(first, of_variable)
        low, high = max(own.start, -((most - room) // times)), (room - least) // times
        if isinstance(first, Use) and first.name not in layout.sources:
            for shape in self._joint:
                others = [of_variable(use.name) for use in shape.uses if use.name != first.name]
                if times := len(shape.uses) - len(others):
                    low = max(low, -((sum(o.stop - 1 for o in others) - shape.least) // times))
                    high = min(high, (shape.most - sum(o.start for o in others)) // times)
        return range(low, min(own.stop, high + 1))

    def _by_part(self, group: Group, bits: int, part: Part, layout: Layout) -> int:
        if isinstance(piece := part.piece, Jumble):
            for its in group.among(piece.letters, range(part.start, part.start + part.size)):
                bits &= its
            return holding(group, bits, piece.letters)
        if (source := layout.sources.get(piece.name)) and source.term == part.term:
            for step, position in enumerate(source.positions_for(piece)):
                if not (bits := without(bits, group.differing(position, part.start + step))):
                    break
        return bits

    def _by_rules(self, number: int, group: Group, bits: int, layout: Layout) -> int:
        """By the letters at each end of their patterns. The rest is checked word by word."""
        for shape in self._equation.shapes:
            for way in (1, -1) if shape.pattern else ():
                places = _places(shape.uses, way, layout)
                for piece, (term, position) in zip(shape.pattern[::way], places, strict=False):
                    if len(span(piece, lambda _: range(0))) > 1 or isinstance(piece, Jumble):
                        break
                    if term == number and isinstance(piece, Slot) and piece.kind is SlotKind.LETTER:
                        bits &= group.at[piece.value][position]
        return bits


def _places(uses: tuple[Use, ...], way: int, layout: Layout) -> Iterator[tuple[int, int]]:
    """The term and position of each letter, from one end, for as long as they are known."""
    for use in uses[::way]:
        if not (source := layout.sources.get(use.name)):
            return
        yield from ((source.term, position) for position in source.positions_for(use)[::way])
