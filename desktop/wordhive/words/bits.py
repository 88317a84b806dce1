"""Sets of words as Python integers: bit *i* stands for word *i* of a group."""

from collections.abc import Iterable
from itertools import compress

_FLAGS = bytes.maketrans(b"01", b"\0\1")
_NONZERO = bytes([0] + [1] * 255)
_BITS_OF_BYTE = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]


def from_positions(members: Iterable[int], size: int) -> int:
    digits = bytearray(b"0") * (size + 1)
    for position in members:
        digits[size - position] = ord("1")
    return int(digits, 2)


def union(sets: Iterable[int]) -> int:
    total = 0
    for bits in sets:
        total |= bits
    return total


def without(bits: int, unwanted: int) -> int:
    """`bits & ~unwanted`, without the copies that a negative integer costs."""
    return bits ^ (bits & unwanted)


def positions(bits: int) -> list[int]:
    """The set bits, lowest first, by whichever method suits their density."""
    count, size = bits.bit_count(), bits.bit_length()
    found = []
    if count <= 12:
        while bits:
            top = bits.bit_length() - 1
            found.append(top)
            bits ^= 1 << top
        found.reverse()
    elif count * 8 > size:
        found = list(compress(range(size), bin(bits)[:1:-1].encode().translate(_FLAGS)))
    else:
        data = bits.to_bytes((size + 7) // 8, "little")
        find = data.translate(_NONZERO).find
        at = find(1)
        while at >= 0:
            for bit in _BITS_OF_BYTE[data[at]]:
                found.append(at * 8 + bit)
            at = find(1, at + 1)
    return found
