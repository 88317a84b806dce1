"""What bad disks do to files."""

from random import Random

PAGE = 4096


def change_byte(data: bytes, random: Random) -> bytes:
    """Often at either end, where a format keeps its structure, and seldom in padding."""
    for _ in range(4):
        reach = random.choice((100, PAGE, len(data), len(data)))
        at = random.randrange(min(reach, len(data)))
        at = random.choice((at, at, len(data) - 1 - at))
        if data[at]:
            break
    flipped = random.choice((1 << random.randrange(8), random.randrange(1, 256)))
    return data[:at] + bytes([data[at] ^ flipped]) + data[at + 1 :]


def zero_page(data: bytes, random: Random) -> bytes:
    at = random.randrange(0, len(data), PAGE)
    return data[:at] + bytes(len(data[at : at + PAGE])) + data[at + PAGE :]


def zero_pages(data: bytes, random: Random) -> bytes:
    for _ in range(random.randrange(2, 9)):
        data = zero_page(data, random)
    return data


def cut_short(data: bytes, random: Random) -> bytes:
    at = random.randrange(len(data))
    return data[: random.choice((at, at, at - at % PAGE, at % 101))]


HARMS = (change_byte, change_byte, change_byte, change_byte, zero_page, zero_pages, cut_short)
