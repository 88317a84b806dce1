"""Fills a grid around what is written, and then betters the fill."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from wordhive.solver.filling.network import Network
from wordhive.solver.filling.search import Search
from wordhive.solver.filling.stock import Stock
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Slot
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.letters import upper
from wordhive.words.prose import counted

_TASTE, _TASTE_WHEN_BETTERING = 5, 25
_PATCH_SIZES = (6, 12, 18, 25, 35, 50)
_TRIES_A_SQUARE = 2
_PATCHES_BETWEEN_LIFTS = 150


class Fill(NamedTuple):
    letters: dict[int, str]
    """For each square that was to be filled."""
    scores: dict[Slot, float]
    """Of the words that were chosen."""

    @property
    def lowest(self) -> float:
        return min(self.scores.values(), default=0)

    @property
    def mean(self) -> float:
        return sum(self.scores.values()) / (len(self.scores) or 1)

    def describe(self) -> str:
        words = counted(len(self.scores), "word")
        return f"{words}, mean score {self.mean:,.1f}, lowest {self.lowest:,.15g}"


class Blame(NamedTuple):
    slot: Slot
    verdict: str
    cause: str


def for_so_many(tries: int, job: Job = UNWATCHED, doing: str = "") -> Callable[[], bool]:
    """A limit that is counted and not timed, so that a seed gives one result on any machine."""
    taken = job.watch(count(), doing)
    return lambda: next(taken) < tries


def keys_of(draft: Crossword, stock: Stock) -> list[str]:
    """A sign that no word has stays as it is, so that its square is not taken for empty."""
    fold = stock.dictionary.fold
    return [square.letters and (fold(square.letters) or square.letters) for square in draft.squares]


def words_in(keys: list[str], slots: Iterable[Slot]) -> dict[Slot, str]:
    """Of the slots that are complete."""
    parts = {slot: [keys[square] for square in slot.squares] for slot in slots}
    return {slot: "".join(its) for slot, its in parts.items() if all(its)}


class Filler:
    """A word that is written in full need not be listed. Every slot that reaches into a
    `selection` gets a word, and every slot that crosses one of those is left with some."""

    def __init__(
        self,
        stock: Stock,
        draft: Crossword,
        random: Random,
        selection: Collection[int] = (),
        whim: float = 0.3,
    ) -> None:
        self._stock, self._random, self._whim = stock, random, whim
        self._layout, self._width = draft.layout, draft.width
        self._keys = keys_of(draft, stock)
        empty = [square for square in draft.lights if not self._keys[square]]
        self._asked = [square for square in empty if square in selection] if selection else empty
        self._wanted = self._through(self._asked)
        self._free = {s for slot in self._wanted for s in slot.squares if not self._keys[s]}
        self._first_network = self._network(self._keys, self._free)
        self._is_hopeless = False
        self._scores: dict[Slot, float] = {}

    def first(self, may_go_on: Callable[[], bool]) -> Fill | None:
        """Sensitive words are let in only once it is sure that there is no fill without them."""
        network = self._first_network
        if not any(slot in self._wanted for slot in network.dead):
            search = self._search(network, self._whim, _TASTE)
            if (words := search.run(may_go_on)) is not None:
                return self._adopt(network, words)
            self._is_hopeless = search.is_hopeless
            if not search.is_hopeless:
                return None
        if not self._stock.is_tactful:
            return None
        self._stock = self._stock.tactless()
        self._first_network = self._network(self._keys, self._free)
        return self.first(may_go_on)

    def better(self, may_go_on: Callable[[], bool]) -> Iterator[Fill]:
        """After `first`. Neither the mean score nor the lowest ever falls.

        It refills a patch around a poor word. Now and then it tries all of the grid without its
        poorest words, each time for longer.
        """
        dictionary, lifts = self._stock.dictionary, count(1)
        best_score = max([dictionary.base.scores.one(0), *dictionary.scores.own.values()])
        for turn in count():
            poor = [slot for slot, score in self._scores.items() if score < best_score]
            if not (poor and may_go_on()):
                return
            before = sum(self._scores.values())
            seed = min(self._random.choices(poor, k=3), key=self._scores.__getitem__)
            if turn % _PATCHES_BETWEEN_LIFTS == 0:
                tries = len(self._free) * next(lifts)
                while may_go_on() and (fill := self._refill(self._free, None, tries, may_go_on)):
                    yield fill
                continue
            patch = self._patch(seed)
            fill = self._refill(patch, seed, len(patch) * _TRIES_A_SQUARE, may_go_on)
            if fill and sum(fill.scores.values()) > before:
                yield fill

    def blame(self) -> Blame:
        """Why `first` has found nothing so far."""
        network, floor = self._first_network, self._stock.floor
        scoring = "" if floor is None else f" with a score of {floor:.15g} or more"
        for slot in network.dead:
            if slot in self._wanted:
                pattern = "".join(upper(self._keys[square]) or "_" for square in slot.squares)
                return Blame(slot, "", f"No unused word{scoring} fits {slot.name}, {pattern}.")

        def guilt(place: int) -> float:
            has_letters = len(network.positions[place]) < len(network.slots[place].squares)
            return (network.failures[place] - 1) * (1 + has_letters)

        slot = network.slots[max(range(len(network.slots)), key=guilt)]
        verdict = f"There is no fill{scoring}" if self._is_hopeless else "No fill was found in time"
        return Blame(slot, f"{verdict}.", f"The trouble is mostly at {slot.name}.")

    def _refill(
        self, patch: set[int], seed: Slot | None, tries: int, may_go_on: Callable[[], bool]
    ) -> Fill | None:
        """With no seed, every word must beat the poorest."""
        keys = ["" if square in patch else key for square, key in enumerate(self._keys)]
        network, scores = self._network(keys, patch), self._scores
        if not set(network.dead) <= set(self._first_network.dead):
            return None
        bar = scores[seed] if seed else min(scores.values())
        for place, slot in enumerate(network.slots):
            if slot in scores:
                floor = bar + 1e-9 if seed in (slot, None) else min(bar, scores[slot])
                options = self._stock.dictionary.scores.at_least(
                    network.shelves[place].group, floor
                )
                network.start.options[place] &= options
                network.start.counts[place] = network.start.options[place].bit_count()
        if not all(network.start.counts):
            return None
        has_tries = for_so_many(tries)
        search = self._search(network, 1.0, _TASTE_WHEN_BETTERING if seed else _TASTE)
        if (words := search.run(lambda: has_tries() and may_go_on())) is None:
            return None
        new = _scores_of(network, words)
        old = [scores[slot] for slot in new]
        is_no_worse = sum(new.values()) >= sum(old) and min(new.values()) >= min(scores.values())
        return self._adopt(network, words) if is_no_worse else None

    def _patch(self, seed: Slot) -> set[int]:
        """The seed's free squares, and those nearest to one of them."""
        row, column = divmod(self._random.choice(seed.squares), self._width)

        def distance(square: int) -> float:
            its_row, its_column = divmod(square, self._width)
            return (its_row - row) ** 2 + (its_column - column) ** 2 + self._random.random()

        nearest = sorted(self._free, key=distance)[: self._random.choice(_PATCH_SIZES)]
        return self._free.intersection(seed.squares).union(nearest)

    def _through(self, squares: Iterable[int]) -> dict[Slot, None]:
        among = set(squares)
        return {slot: None for slot in self._layout.slots if not among.isdisjoint(slot.squares)}

    def _network(self, keys: list[str], squares: set[int]) -> Network:
        taken = words_in(keys, self._layout.slots).values()
        return Network(self._stock, keys, self._through(squares), taken)

    def _search(self, network: Network, whim: float, taste: float) -> Search:
        wanted = [place for place, slot in enumerate(network.slots) if slot in self._wanted]
        return Search(network, wanted, self._random, whim, taste)

    def _adopt(self, network: Network, words: dict[int, int]) -> Fill:
        for square, key in network.written(words).items():
            self._keys[square] = key
        self._scores = self._scores | _scores_of(network, words)
        # A square that is in no slot may hold anything.
        letters = {s: upper(self._keys[s] or self._stock.letters[:1]) for s in self._asked}
        return Fill(letters, self._scores)


def _scores_of(network: Network, words: dict[int, int]) -> dict[Slot, float]:
    return {network.slots[at]: network.shelves[at].score(word) for at, word in words.items()}
