"""What an editor would send a grid back for."""

from collections import defaultdict
from typing import NamedTuple

from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Direction
from wordhive.words.prose import counted


class Fault(NamedTuple):
    text: str
    squares: list[int]


def faults(draft: Crossword) -> list[Fault]:
    layout = draft.layout
    short = [slot for slot in layout.slots if len(slot.squares) == 2]
    unchecked = [at for at in draft.lights if not all(layout.slot_at(at, way) for way in Direction)]
    _, *cut_off = sorted(_areas(draft), key=len, reverse=True) or [[]]
    found = [
        Fault(counted(len(short), "two-letter slot"), [at for s in short for at in s.squares]),
        Fault(counted(len(unchecked), "unchecked square"), unchecked),
        Fault(counted(len(cut_off), "cut-off area"), [at for area in cut_off for at in area]),
    ]
    uses = defaultdict(list)
    for slot in layout.slots:
        uses[draft.word(slot)].append(slot)
    for word, slots in uses.items():
        if word and len(slots) > 1:
            found.append(Fault(f"{word} is repeated", [at for s in slots for at in s.squares]))
    return [fault for fault in found if fault.squares]


def _areas(draft: Crossword) -> list[list[int]]:
    unseen, areas, width = set(draft.lights), [], draft.width
    while unseen:
        area = [min(unseen)]
        unseen.remove(area[0])
        for at in area:
            beside = [at - 1] * (at % width > 0) + [at + 1] * (at % width < width - 1)
            area += (reached := unseen.intersection([at - width, at + width, *beside]))
            unseen -= reached
        areas.append(area)
    return areas
