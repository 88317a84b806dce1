"""The net under the reader: signs that a file was not read as its maker meant."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from wordhive.words.letters import is_letter
from wordhive.words.prose import percent

_USUAL_SIGNS = " -‐–'’ʼ.,&!?·\u200c\u200d"
_HARMLESS = ("repeats", "comments", "possessives", "titles", "totals", "headings and prose")
_ODD_SHARE, _LOST_SHARE = 0.3, 0.25
_RUN_ON = re.compile(r"[a-z]{2}\.[A-Z]|\b[A-Z]{1,2}[0-9]\b.* |^(\S+ ){9}")


def doubts(sample: Sequence[str], entries: int, skipped: Counter[str]) -> list[str]:
    found = []
    odd = list(filter(_is_odd, sample))
    if len(odd) > max(1, _ODD_SHARE * len(sample)):
        part, example = len(odd) / len(sample), odd[len(odd) // 2][:40]
        found.append(f"{percent(part)} of it does not look like words, such as “{example}”.")
    lost = Counter({why: count for why, count in skipped.items() if why not in _HARMLESS})
    if (part := lost.total() / (lost.total() + entries)) > _LOST_SHARE:
        found.append(f"{percent(part)} of it was left out ({lost.most_common(1)[0][0]}).")
    return found


def has_two_scripts(word: str, rest: str) -> bool:
    """Whether the rest has letters, and none in the word's script."""
    mine, theirs = _scripts(word), _scripts(rest)
    return bool(mine and theirs) and mine.isdisjoint(theirs)


def _is_odd(entry: str) -> bool:
    if entry.isalpha():
        return False
    first, _, rest = entry.partition(" ")
    has_signs = any(not (is_letter(sign) or sign in _USUAL_SIGNS) for sign in entry)
    return has_signs or has_two_scripts(first, rest) or bool(_RUN_ON.search(entry))


def _scripts(text: str) -> set[str]:
    names = {unicodedata.name(letter, "?").split()[0] for letter in text[:40] if letter.isalpha()}
    return {"CJK" if name.startswith(("HIRAGANA", "KATAKANA")) else name for name in names}
