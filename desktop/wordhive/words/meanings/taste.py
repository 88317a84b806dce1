"""What is not volunteered while anything else will serve."""

import re
from functools import cache

from wordhive.words.bundled import data_lines, key_set

_WORD = re.compile("[a-z]+")


def is_sensitive(key: str) -> bool:
    return key in key_set("curation/sensitive") or key in key_set("curation/offensive")


def is_coarse(text: str) -> bool:
    """Of a meaning or a clue: whether it is sexual or demeaning."""
    text = text.lower()
    return bool(_signs().search(text)) or not key_set("curation/offensive").isdisjoint(
        _WORD.findall(text)
    )


@cache
def _signs() -> re.Pattern[str]:
    signs = data_lines("dictionaries/curation/coarse-signs.txt")
    return re.compile(rf"\b(?:{'|'.join(sign.replace('*', '[a-z]*') for sign in signs)})\b")
