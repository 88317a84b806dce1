"""Small pieces of English for messages."""

from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def counted(count: int, noun: str) -> str:
    """1 word; 1,200 words."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def spelled_count(count: int, noun: str) -> str:
    """one letter; six letters."""
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def ordinal(position: int) -> str:
    """From 0."""
    if position < len(_ORDINALS):
        return _ORDINALS[position]
    place = position + 1
    suffix = (
        "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    )
    return f"{place}{suffix}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    return "<1%" if 0 < share < 0.01 else f"{min(share, 0.99) if share < 1 else 1:.0%}"


def entry_count(count: int) -> str:
    return "1 entry" if count == 1 else f"{count:,} entries"
