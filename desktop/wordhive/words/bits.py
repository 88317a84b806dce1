"""Sets of words as Python integers: bit *i* stands for word *i* of a group."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import TypeVar

T = TypeVar("T")

_PIECE_BYTES = 192


def from_positions(members: Iterable[int], size: int) -> int:
    digits = bytearray(b"0") * (size + 1)
    for position in members:
        digits[size - position] = ord("1")
    return int(digits, 2)


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def without(bits: int, unwanted: int) -> int:
    """`bits & ~unwanted`, without the copies that a negative integer costs."""
    return bits ^ (bits & unwanted)


def chosen(items: Sequence[T], bits: int) -> list[T]:
    """The items at the set bits, in order."""
    pieces: Iterable[tuple[int, int]] = [(0, bits)]
    if bits.bit_length() > 16 * _PIECE_BYTES and bits.bit_count() > 40:
        # Taking a bit off copies the integer, so a long one with many is cut up first.
        data = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
        starts = reversed(range(0, len(data), _PIECE_BYTES))
        pieces = [(8 * at, int.from_bytes(data[at : at + _PIECE_BYTES], "little")) for at in starts]
    found = []
    for offset, piece in pieces:
        while piece:
            top = piece.bit_length() - 1
            found.append(items[offset + top])
            piece ^= 1 << top
    found.reverse()
    return found
