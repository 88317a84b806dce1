"""What numpy lacks for runs of rows, and for the index's sets."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordhive.words.bits import from_positions
from wordhive.words.index import Found, Index

Array = NDArray[Any]


def rows_of(starts: Array, runs: Array) -> tuple[Array, Array]:
    """Every row of these runs, and where each run starts among them."""
    firsts = starts[runs]
    sizes = starts[runs + 1] - firsts
    places = np.cumsum(sizes, dtype=np.int32) - sizes
    return np.repeat(firsts - places, sizes) + np.arange(sizes.sum(), dtype=np.int32), places


def marks_at(places: Array, size: int) -> Array:
    marks = np.zeros(size, bool)
    marks[places] = True
    return marks


def greatest(values: Array, owners: Array, size: int, least: float = 0) -> Array:
    """For each owner, the greatest of its values."""
    result = np.full(size, least, np.float32)
    np.maximum.at(result, owners, values.astype(np.float32, copy=False))
    return result


def best_places(values: Array, count: int) -> Array:
    """The places of the greatest values, the greatest first. Of equals, the earlier."""
    if count >= len(values):
        return np.argsort(-values, kind="stable")
    places = np.flatnonzero(values >= np.partition(values, -count)[-count])
    return places[np.argsort(-values[places], kind="stable")[:count]]


def marked(index: Index, found: Found) -> Array:
    """For each entry, whether it was found."""
    marks = np.zeros(index.size, bool)
    for length, bits in found.items():
        ids = np.frombuffer(index.groups[length].ids, np.uint32)
        packed = np.frombuffer(bits.to_bytes(len(ids) // 8 + 1, "little"), np.uint8)
        marks[ids[np.unpackbits(packed, count=len(ids), bitorder="little").view(bool)]] = True
    return marks


def as_sets(index: Index, entries: Array) -> Found:
    marks = marks_at(entries, index.size)
    found = {}
    for length, group in index.groups.items():
        if members := np.flatnonzero(marks[np.frombuffer(group.ids, np.uint32)]).tolist():
            found[length] = from_positions(members, len(group.ids))
    return found
