"""Fits a template to all the words of a group at once.

A block's *shift* is how far it sits to the right of its place in the shortest possible word.
Shifts never fall from block to block, and rise by at most the later block's slack.
"""

from collections.abc import Callable, Sequence
from functools import cache

from wordhive.solver.template import Block, Slot, Template
from wordhive.words.bits import union, without
from wordhive.words.dictionary import Dictionary
from wordhive.words.group import Group
from wordhive.words.job import Job


class Placer:
    def __init__(self, template: Template, dictionary: Dictionary, job: Job) -> None:
        self._template = template
        self._dictionary = dictionary
        self._job = job
        self._first, *self._floating = template.blocks
        self._last = self._floating.pop() if self._floating else Block(0, [])
        with_digits = [block for block in template.blocks if _digits(block.slots, 0)]
        self._has_digits = bool(with_digits)
        self._digits_float_apart = len(with_digits) > 1 and any(
            _digits(block.slots, 0) for block in self._floating
        )

    def fitting(self, group: Group, bits: int) -> int:
        spare = group.length - self._template.shortest
        bits = self._place(group, bits, self._first.slots, 0)
        bits = self._place(group, bits, self._last.slots, spare)
        if self._has_digits and bits:
            anchored = _digits(self._first.slots, 0) + _digits(self._last.slots, spare)
            bits = _tie_digits(bits, [], anchored, group.differing)
        if self._floating and bits:
            bits = self._slide(group, bits, spare)
        if self._digits_float_apart and bits:
            bits = self._try_every_placing(group, bits, spare)
        return bits

    def _place(self, group: Group, bits: int, slots: Sequence[Slot], shift: int) -> int:
        for offset, kind, value in slots:
            if not bits:
                break
            column = group.at[offset + shift]
            if kind == "letter":
                bits &= column[value]
            elif kind == "among":
                bits &= union(column[letter] for letter in value)
            elif kind == "not among":
                bits = without(bits, union(column[letter] for letter in value))
            elif kind != "digit":
                bits &= union(column[letter] for letter in self._letters_of(kind))
        return bits

    def _letters_of(self, kind: str) -> list[str]:
        vowels = self._dictionary.vowels
        return [c for c in self._dictionary.letters if (c in vowels) == (kind == "vowel")]

    def _slide(self, group: Group, bits: int, spare: int) -> int:
        """Keeps, for each shift, the words that can have got there. Nothing is tried twice."""
        reached = [bits] + [0] * spare
        for slack, slots in self._floating:
            earlier, reached, able = reached, [], 0
            for shift in range(spare + 1):
                if slack < spare:
                    able = union(earlier[max(0, shift - slack) : shift + 1])
                elif earlier[shift]:
                    able |= earlier[shift]
                placed = self._place(group, able, slots, shift)
                if self._has_digits and placed:
                    placed = _tie_digits(placed, [], _digits(slots, shift), group.differing)
                reached.append(placed)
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


def _digits(slots: Sequence[Slot], shift: int) -> list[tuple[str, int]]:
    return [(slot.value, slot.offset + shift) for slot in slots if slot.kind == "digit"]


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
