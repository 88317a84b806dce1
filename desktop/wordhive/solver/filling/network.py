"""The open slots of a grid, and what each leaves possible for the others."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wordhive.solver.filling.stock import Shelf, Stock
from wordhive.words.bits import without
from wordhive.words.crosswords.layout import Slot


class State(NamedTuple):
    """Each has an item for each slot of the network."""

    options: list[int]
    counts: list[int]
    spreads: list[int]
    """The letters that the slot's crossings still allow for."""

    def copy(self) -> "State":
        return State(self.options[:], self.counts[:], self.spreads[:])


class Crossing(NamedTuple):
    position: int
    other: int
    other_position: int
    square: int


class Network:
    """Slots go by their place in `slots`. One that no word fits is set aside as `dead`."""

    def __init__(
        self, stock: Stock, keys: Sequence[str], slots: Iterable[Slot], taken: Iterable[str]
    ) -> None:
        """`keys` has the letters of each square. `taken` words may not be used again."""
        self.stock = stock
        self.slots: list[Slot] = []
        self.dead: list[Slot] = []
        self.shelves: list[Shelf] = []
        self.positions: list[dict[int, int]] = []
        """Where each empty square falls in its slot's word."""
        self.start = State([], [], [])
        self._field = len(stock.letters)
        self._unused: dict[int, int] = {}
        self._taken = list(taken)
        for slot in slots:
            self._add(slot, keys)
        self.crossings = self._find_crossings()
        self._peers = [
            [other for other, its in enumerate(self.shelves) if its is shelf and other != slot]
            for slot, shelf in enumerate(self.shelves)
        ]
        self.failures = [1.0] * len(self.slots)

    def settle(self, state: State, changed: Iterable[int], up_to: int = 1 << 30) -> int | None:
        """Drops the words that cannot be crossed. Returns a slot that is left with none, if any.

        A slot with more than `up_to` options rules so little out that it is passed over.
        """
        options, counts, spreads = state
        shelves, field = self.shelves, self._field
        every_letter = (1 << field) - 1
        waiting = set(changed)
        while waiting:
            slot = min(waiting, key=counts.__getitem__)
            if (count := counts[slot]) > up_to:
                break
            waiting.remove(slot)
            shelf = shelves[slot]
            if count == 1:
                used = shelf.namesakes(options[slot].bit_length() - 1)
                for other in self._peers[slot]:
                    if both := options[other] & used:
                        options[other] ^= both
                        counts[other] -= both.bit_count()
                        if not counts[other]:
                            return self._blame(slot, other)
                        waiting.add(other)
            lost = spreads[slot] & ~shelf.spread(options[slot], count)
            if not lost:
                continue
            spreads[slot] = kept = spreads[slot] ^ lost
            for position, other, other_position, _ in self.crossings[slot]:
                if gone := lost >> position * field & every_letter:
                    spreads[other] &= ~(gone << other_position * field)
                    letters = kept >> position * field & every_letter
                    left = options[other] & shelves[other].allowed(other_position, letters)
                    if not left:
                        return self._blame(slot, other)
                    if left != options[other]:
                        options[other], counts[other] = left, left.bit_count()
                        waiting.add(other)
        return None

    def letters_at(self, state: State, slot: int) -> dict[int, int]:
        """How many letters each empty square of a slot may still hold."""
        spread = self.shelves[slot].spread(state.options[slot], state.counts[slot])
        return {
            square: (spread >> position * self._field & (1 << self._field) - 1).bit_count()
            for square, position in self.positions[slot].items()
        }

    def written(self, words: Mapping[int, int]) -> dict[int, str]:
        """The letter for each empty square of these slots."""
        letters: dict[int, str] = {}
        for slot, word in words.items():
            key = self.shelves[slot].key(word)
            letters |= {square: key[position] for square, position in self.positions[slot].items()}
        return letters

    def _blame(self, slot: int, emptied: int) -> int:
        self.failures[slot] += 1
        self.failures[emptied] += 1
        return emptied

    def _add(self, slot: Slot, keys: Sequence[str]) -> None:
        typed: list[tuple[int, str]] = []
        positions, length = {}, 0
        for square in slot.squares:
            if keys[square]:
                typed += enumerate(keys[square], length)
            else:
                positions[square] = length
            length += len(keys[square]) or 1
        options = 0
        if shelf := self.stock.shelf(length):
            if length not in self._unused:
                self._unused[length] = without(shelf.usable, shelf.group.spelling_any(self._taken))
            options = self._unused[length]
            for position, letter in typed:
                options &= shelf.group.at[letter][position]
        if not (shelf and options):
            self.dead.append(slot)
            return
        self.slots.append(slot)
        self.shelves.append(shelf)
        self.positions.append(positions)
        self.start.options.append(options)
        self.start.counts.append(options.bit_count())
        self.start.spreads.append((1 << length * self._field) - 1)

    def _find_crossings(self) -> list[list[Crossing]]:
        crossings: list[list[Crossing]] = [[] for _ in self.slots]
        first_seen: dict[int, tuple[int, int]] = {}
        for slot, positions in enumerate(self.positions):
            for square, position in positions.items():
                other, other_position = first_seen.setdefault(square, (slot, position))
                if other != slot:
                    crossings[slot].append(Crossing(position, other, other_position, square))
                    crossings[other].append(Crossing(other_position, slot, position, square))
        return crossings
