"""What a half-made grid still allows: the words for a slot, and where it is tight."""

from typing import NamedTuple

from wordhive.solver.filling.filler import keys_of, words_in
from wordhive.solver.filling.network import Network, State
from wordhive.solver.filling.stock import Stock
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Slot
from wordhive.words.job import Job

_TIGHT_LETTERS = 4


class Survey(NamedTuple):
    stuck: list[Slot]
    """No word fits them, or none that can be crossed."""
    tightness: dict[int, float]
    """Of empty squares that few letters can go in: 1 for a single letter, down towards 0."""
    options: int
    """The words of the slot that was asked about, as a set of its group."""
    length: int


def reopened(draft: Crossword, slot: Slot | None) -> Crossword:
    """With a complete slot emptied, but for the letters that complete crossings depend on."""
    if not (slot and draft.word(slot)):
        return draft
    crossings = {square: draft.layout.crossing(slot, square) for square in slot.squares}
    loose = [square for square, other in crossings.items() if not (other and draft.word(other))]
    return draft.with_letters({s: "" for s in loose if len(draft.squares[s].letters) == 1})


def survey(stock: Stock, draft: Crossword, slot: Slot | None, job: Job) -> Survey:
    network, state, stuck = _settled(stock, draft, job)
    tightness: dict[int, float] = {}
    for place in job.watch(range(len(network.slots))):
        for square, letters in network.letters_at(state, place).items():
            if letters <= _TIGHT_LETTERS:
                tightness[square] = 1 - (letters - 1) / _TIGHT_LETTERS
    if (opened := reopened(draft, slot)) != draft:
        network, state, _ = _settled(stock, opened, job)
    if slot not in network.slots:
        return Survey(stuck, tightness, 0, 0)
    place = network.slots.index(slot)
    return Survey(stuck, tightness, state.options[place], network.shelves[place].group.length)


def _settled(stock: Stock, draft: Crossword, job: Job) -> tuple[Network, State, list[Slot]]:
    """A slot that runs out of words is set aside, or it would empty every other."""
    keys, slots = keys_of(draft, stock), draft.layout.slots
    complete = words_in(keys, slots)
    stuck: list[Slot] = []
    while True:
        job.step()
        others = [slot for slot in slots if slot not in complete and slot not in stuck]
        network = Network(stock, keys, others, complete.values())
        state = network.start.copy()
        if (emptied := network.settle(state, range(len(network.slots)))) is None:
            return network, state, network.dead + stuck
        stuck.append(network.slots[emptied])
