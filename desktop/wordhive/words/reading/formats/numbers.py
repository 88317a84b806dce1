"""Scores, counts and ranks, however their digits are grouped."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import isfinite, nan

from wordhive.words.reading.detecting.sampling import share

_NUMBER = re.compile(r"[-+−#]?[.,]?\d+(?:[.,'’_\s]\d+)*(?:[eE][-+]?\d+)?(?:\s?%|[.)])?")
_DECORATION = re.compile(r"[#%)'’_\s]|\.$")
_COMMA_AS_POINT = re.compile(r"(?:^|[^\d,])0,\d|,(?:\d\d?|\d{4,})(?![\d,])|\.\d{3}[.,]\d")
_POINT_AS_COMMA = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def is_number(text: str) -> bool:
    return len(text) < 60 and bool(_NUMBER.fullmatch(_narrow(text)))


def has_decimal_commas(cells: Sequence[str]) -> bool:
    """Whether the column writes 1.234,5 rather than 1,234.5."""
    numbers = list(filter(is_number, cells))
    if any(map(_COMMA_AS_POINT.search, numbers)):
        return True
    pointed = [number for number in numbers if "." in number]
    whole = [number for number in numbers if number.isdigit()]
    # 12.500 and 1.234 beside 900 are thousands: a column of decimals would have 900.000.
    return (
        bool(pointed and whole)
        and all(map(_POINT_AS_COMMA.fullmatch, pointed))
        and all(len(number) <= 3 for number in whole)
    )


def parse_numbers(cells: Sequence[str], decimal_commas: bool) -> list[float]:
    """NaN stands for a cell that holds no number."""
    if not decimal_commas:
        try:
            numbers = list(map(float, cells))
        except ValueError:
            pass
        else:
            if isfinite(sum(numbers)):
                return numbers
    return [_parse(cell.strip(), decimal_commas) for cell in cells]


def counts_up(numbers: Sequence[float]) -> bool:
    """Whether they run 1, 2, 3…, but for gaps or a few ties."""
    steps = [after - before for before, after in pairwise(numbers)]
    return _is_thinned_ranking(numbers, steps) or (
        bool(steps)
        and (numbers[0] in (0, 1) or len(steps) >= 10)
        and share(lambda step: step == 1, steps) >= 0.75
        and share(lambda step: step < 0, steps) <= 0.01
    )


def _is_thinned_ranking(numbers: Sequence[float], steps: list[float]) -> bool:
    """Sorted counts tie at the bottom or leap at the top, and scores go up in fives."""
    return (
        len(steps) >= 3
        and 0 <= numbers[0] <= 5
        and all(number % 1 == 0 for number in numbers)
        and min(steps) > 0
        and max(steps) <= max(3, len(steps) / 2)
        and sum(steps) <= 4 * len(steps)
    )


def _narrow(text: str) -> str:
    """Without full-width digits and marks."""
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def _parse(cell: str, decimal_commas: bool) -> float:
    if not is_number(cell):
        return nan
    digits = _DECORATION.sub("", _narrow(cell)).replace("−", "-")
    digits = (
        digits.replace(".", "").replace(",", ".") if decimal_commas else digits.replace(",", "")
    )
    try:
        return number if isfinite(number := float(digits)) else nan
    except ValueError:
        return nan
