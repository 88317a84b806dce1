"""A dictionary's keys as strings, which the index does not keep."""

from collections.abc import Sequence
from itertools import compress
from typing import TypeVar
from weakref import WeakKeyDictionary

from wordhive.words.bits import chosen, from_positions
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found
from wordhive.words.job import Job
from wordhive.words.letters import fold_all

T = TypeVar("T")

_BITS_AS_BYTES = bytes.maketrans(b"01", b"\0\1")
_SPARSE = 16


class Pool:
    def __init__(self, dictionary: Dictionary, among: Found, job: Job) -> None:
        self.among = among
        self.firsts: Found = {}
        """One entry for each key: the best."""
        self.entries: dict[int, dict[str, int]] = {}
        """Those, by length and key."""
        self._keys: dict[int, list[str]] = {}
        index = dictionary.index
        for length, bits in among.items():
            ids = index.groups[length].ids
            keys = self._keys[length] = []
            for chunk in job.chunks(ids, "Reading the list"):
                keys += fold_all(index.spellings.of(chunk), dictionary.distinct)
            places: dict[str, int] = {}
            for chunk in job.chunks(_at_bits(range(len(ids)), bits)[::-1]):
                places.update(zip(map(keys.__getitem__, chunk), chunk, strict=True))
            self.firsts[length] = from_positions(places.values(), len(ids))
            job.step()
            best = map(ids.__getitem__, places.values())
            self.entries[length] = dict(zip(places, best, strict=True))

    def keys(self, length: int, bits: int) -> list[str]:
        return _at_bits(self._keys[length], bits)


_kept: "WeakKeyDictionary[Dictionary, Pool]" = WeakKeyDictionary()


def pool_of(dictionary: Dictionary, among: Found, job: Job) -> Pool:
    """The last one is kept, since an equation is searched again at every key."""
    if (pool := _kept.get(dictionary)) is None or pool.among != among:
        _kept.clear()
        pool = _kept[dictionary] = Pool(dictionary, among, job)
    return pool


def _at_bits(items: Sequence[T], bits: int) -> list[T]:
    if bits.bit_count() * _SPARSE < bits.bit_length():
        return chosen(items, bits)
    return list(compress(items, f"{bits:b}".encode()[::-1].translate(_BITS_AS_BYTES)))
