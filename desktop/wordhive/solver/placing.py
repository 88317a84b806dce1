"""Fits a template to all the words of a group at once.

A block's *shift* is how far it sits to the right of its place in the shortest possible word.
Shifts never fall from block to block, and rise by at most the later block's slack.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate
from operator import and_, or_

from wordhive.solver.counting import holding
from wordhive.solver.template import Block, Slot, SlotKind, Template
from wordhive.words.bits import union, without
from wordhive.words.dictionary import Dictionary
from wordhive.words.group import Group
from wordhive.words.index import Found
from wordhive.words.job import Job


class Placer:
    def __init__(self, template: Template, dictionary: Dictionary, job: Job) -> None:
        self._template = template
        self._dictionary = dictionary
        self._job = job
        self._letters: dict[Slot, str] = {}
        self._first, *self._floating = template.blocks
        self._last = self._floating.pop() if self._floating else Block(0, [])
        self._is_one_loose_letter = template.words == [["*", template.spelled, "*"]]
        kinds = {slot.kind for block in template.blocks for slot in block.slots}
        self._has_digits = SlotKind.DIGIT in kinds
        self._has_classes = not kinds <= {SlotKind.LETTER, SlotKind.DIGIT}
        self._digits_float_apart = (
            self._has_digits
            and any(_digits(block.slots, 0) for block in self._floating)
            and sum(bool(_digits(block.slots, 0)) for block in template.blocks) > 1
        )

    def anchored(self, among: Found, lengths: range) -> Found:
        """The first cut, by the letters at fixed places. It leaves few groups for the rest."""
        groups, width = self._dictionary.index.groups, self._template.shortest
        ends = ((self._first, 0), (self._last, width))  # From the end, positions are negative.
        letters = [
            (s.value, s.offset - back)
            for b, back in ends
            for s in b.slots
            if s.kind is SlotKind.LETTER
        ]
        found = {}
        for length in lengths:
            if bits := among.get(length):
                at = groups[length].at
                for letter, position in letters:
                    if not (bits := bits & at[letter][position]):
                        break
                else:
                    found[length] = bits
        return found

    def fitting(self, group: Group, bits: int) -> int:
        """The rest of the template, for words that passed `anchored`."""
        spare = group.length - self._template.shortest
        if self._has_classes:
            bits = self._place(group, bits, self._first.slots, 0)
            bits = self._place(group, bits, self._last.slots, spare)
        if self._has_digits and bits:
            anchored = _digits(self._first.slots, 0) + _digits(self._last.slots, spare)
            bits = _tie_digits(bits, [], anchored, group.differing)
        if self._floating and bits:
            bits = holding(group, bits, self._template.spelled)  # Cheap, and often all it takes.
            if bits and not self._is_one_loose_letter:
                bits = self._slide(group, bits, spare)
        if self._digits_float_apart and bits:
            bits = self._try_every_placing(group, bits, spare)
        if (words := len(self._template.words)) > 1 and bits:
            bits = without(bits, _with_breaks(group, words))
        return bits

    def _place(self, group: Group, bits: int, slots: Sequence[Slot], shift: int) -> int:
        for slot in slots:
            if bits:
                bits &= self._passing(group, slot, slot.offset + shift, 1)[0]
        return bits

    def _passing(self, group: Group, slot: Slot, start: int, count: int) -> list[int]:
        if slot not in self._letters:
            self._letters[slot] = letters_for(slot, self._dictionary)
        if slot.kind is not SlotKind.LETTER:
            self._job.step()
        return suiting(group, slot, self._letters[slot], start, count)

    def _slide(self, group: Group, bits: int, spare: int) -> int:
        """Keeps, for each shift, the words that can have got there. Nothing is tried twice."""
        shifts = spare + 1
        reached = [bits]
        for slack, slots in self._floating:
            able: Iterable[int]
            if len(reached) == 1:
                able = reached * (min(slack, spare) + 1)
            elif slack >= spare and len(reached) == shifts:
                able = accumulate(reached, or_)
            else:
                able = [union(reached[max(0, n - slack) : n + 1]) for n in range(shifts)]
            for slot in slots:
                able = map(and_, able, self._passing(group, slot, slot.offset, shifts))
            if self._has_digits:
                able = (
                    _tie_digits(b, [], _digits(slots, n), group.differing)
                    for n, b in enumerate(able)
                )
            reached = list(able)
        return union(reached[max(0, spare - self._last.slack) :])

    def _try_every_placing(self, group: Group, bits: int, spare: int) -> int:
        """Digits in blocks that move independently: the one case that can take long."""
        differing = cache(group.differing)
        doing = f"Checking words of {group.length} letters"
        matched = 0

        def extend(bits: int, block: int, shift: int, digits: list[tuple[str, int]]) -> None:
            nonlocal matched
            if block == len(self._floating):
                if spare - shift <= self._last.slack:
                    matched |= bits
                return
            self._job.step(doing)
            slack, slots = self._floating[block]
            for next_shift in range(shift, min(spare, shift + slack) + 1):
                new = _digits(slots, next_shift)
                placed = self._place(group, without(bits, matched), slots, next_shift)
                if placed := _tie_digits(placed, digits, new, differing):
                    extend(placed, block + 1, next_shift, digits + new)

        extend(bits, 0, 0, _digits(self._first.slots, 0) + _digits(self._last.slots, spare))
        return matched


def letters_for(slot: Slot, dictionary: Dictionary) -> str:
    """Of a class, only those that the list has: a range can span a hundred thousand."""
    if slot.kind in (SlotKind.LETTER, SlotKind.DIGIT, SlotKind.BREAK):
        return slot.value
    listed, named = set(dictionary.letters), set(slot.value or dictionary.vowels)
    return "".join(listed - named if slot.kind is SlotKind.CONSONANT else listed & named)


def suiting(group: Group, slot: Slot, letters: str, start: int, count: int) -> list[int]:
    """For each of `count` positions, the words that suit the slot there."""
    if slot.kind is SlotKind.LETTER:
        return group.at[slot.value][start : start + count]
    if slot.kind is SlotKind.DIGIT:
        return [group.everything] * count
    if slot.kind is SlotKind.BREAK:
        return [*group.breaks, 0][start : start + count]
    sets = group.among(letters, range(start, start + count))
    return [group.everything ^ bits for bits in sets] if slot.kind is SlotKind.NOT_AMONG else sets


def _with_breaks(group: Group, count: int) -> int:
    """The entries that have at least so many word breaks."""
    having = [group.everything] + [0] * count
    for bits in filter(None, group.breaks):
        for n in range(count, 0, -1):
            having[n] |= having[n - 1] & bits
    return having[count]


def _digits(slots: Sequence[Slot], shift: int) -> list[tuple[str, int]]:
    return [(slot.value, slot.offset + shift) for slot in slots if slot.kind is SlotKind.DIGIT]


def _tie_digits(
    bits: int,
    known: list[tuple[str, int]],
    new: list[tuple[str, int]],
    differing: Callable[[int, int], int],
) -> int:
    """Keeps words in which equal digits, and only those, fall on equal letters."""
    seen = dict(known)
    for digit, position in new:
        if digit in seen:
            bits = without(bits, differing(seen[digit], position))
        else:
            for other in seen.values():
                bits &= differing(other, position)
            seen[digit] = position
    return bits
