"""Looks for a word for each slot of a network."""

from collections.abc import Callable, Sequence
from math import log
from random import Random

from wordhive.solver.filling.network import Network, State
from wordhive.words.bits import chosen, without

_WORDS_TRIED = 60
_WORTH_SETTLING = 1000
_FIRST_PATIENCE = 60
_PATIENCE_GROWTH = 1.15
_MEMORY = 0.8


class Search:
    """Takes the slot with the fewest options for the failures it has had, and tries the word that
    leaves its crossings most. It starts again after a growing number of failures."""

    def __init__(
        self, network: Network, wanted: Sequence[int], random: Random, whim: float, taste: float
    ) -> None:
        """`whim` is how much chance sways the choice of a word, and `taste` how much rank does."""
        self.is_hopeless = False
        self._network = network
        self._wanted = wanted
        self._random = random
        self._whim = whim
        self._taste = taste

    def run(self, may_go_on: Callable[[], bool]) -> dict[int, int] | None:
        """A word for each slot that is wanted. `may_go_on` is asked before each is tried."""
        network, root = self._network, self._network.start.copy()
        self.is_hopeless = (
            network.settle(root, range(len(root.counts)), _WORTH_SETTLING) is not None
        )
        state, patience, failed = root, float(_FIRST_PATIENCE), 0
        trail: list[tuple[State, int, int]] = []
        while not self.is_hopeless:
            if (slot := self._tightest(state)) is None:
                return {slot: state.options[slot].bit_length() - 1 for slot in self._wanted}
            if not may_go_on():
                break
            word = self._best_word(state, slot)
            trail.append((state, slot, word))
            state = state.copy()
            is_sound = self._narrow(state, slot, 1 << word)
            while trail and not is_sound:
                failed += 1
                state, slot, word = trail.pop()
                others = without(state.options[slot], network.shelves[slot].namesakes(word))
                is_sound = self._narrow(state, slot, others)
            self.is_hopeless = not is_sound
            if failed > patience:
                state, trail, patience, failed = root, [], patience * _PATIENCE_GROWTH, 0
                network.failures = [1 + (count - 1) * _MEMORY for count in network.failures]
                self._whim = max(self._whim, 1.0)
        return None

    def _narrow(self, state: State, slot: int, options: int) -> bool:
        state.options[slot], state.counts[slot] = options, options.bit_count()
        return bool(options) and self._network.settle(state, [slot], _WORTH_SETTLING) is None

    def _tightest(self, state: State) -> int | None:
        counts, failures, crossings = state.counts, self._network.failures, self._network.crossings
        undecided = [
            (counts[slot] / (failures[slot] * (1 + len(crossings[slot])) ** 2), slot)
            for slot in self._wanted
            if counts[slot] > 1
        ]
        return min(undecided)[1] if undecided else None

    def _best_word(self, state: State, slot: int) -> int:
        network, chance = self._network, self._random.random
        shelf, options = network.shelves[slot], state.options
        words = self._shortlist(options[slot], state.counts[slot])
        if raised := options[slot] & shelf.raised:
            words += self._shortlist(raised, raised.bit_count())
        spelled = [shelf.codes(word) for word in words]
        slope = self._taste / shelf.usable.bit_length()
        merits = [self._whim * chance() - slope * shelf.ranks.get(word, word) for word in words]
        for position, other, other_position, _ in network.crossings[slot]:
            if state.counts[other] > 1:
                theirs, sets = options[other], network.shelves[other].at[other_position]
                column = [codes[position] for codes in spelled]
                room = {
                    code: log((theirs & sets[code]).bit_count() or 1e-9) for code in set(column)
                }
                merits = [merit + room[code] for merit, code in zip(merits, column, strict=True)]
        return words[merits.index(max(merits))]

    def _shortlist(self, options: int, count: int) -> list[int]:
        """A few dozen that are ranked together, more often near the top."""
        size = options.bit_length()
        if count > _WORDS_TRIED:
            span = size * _WORDS_TRIED // count
            start = int((size - span) * self._random.random() ** 2)
            while not (window := options >> start & (1 << span) - 1):
                span *= 2
            return chosen(range(start, start + span), window)
        return chosen(range(size), options)
