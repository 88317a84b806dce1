"""From an English word to the base forms it may come from."""

from functools import cache

from wordhive.words.bundled import data_rows

_VOWELS = "aeiou"


def bases(key: str) -> list[str]:
    """Likeliest first. The caller decides which of them are words."""
    return [*irregular_bases(key), *regular_bases(key)]


def irregular_bases(key: str) -> list[str]:
    return _irregular().get(key, [])


def regular_bases(key: str) -> list[str]:
    if key.endswith("men"):
        return [key[:-3] + "man"]
    if key.endswith("s") and not key.endswith("ss"):
        found = [key[:-1]]
        if key.endswith("ies"):
            found.append(key[:-3] + "y")
        elif key.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            found.append(key[:-2])
        return [base for base in found if len(base) > 1]
    for ending in ("ed", "ing", "er", "est"):
        if key.endswith(ending) and len(key) > len(ending) + 1:
            return _before_vowel_ending(key[: -len(ending)], ending)
    return []


def _before_vowel_ending(stem: str, ending: str) -> list[str]:
    if stem[-1] == "i" and ending != "ing":
        return [stem[:-1] + "y", stem + "e", stem]
    if stem[-1] == stem[-2] and stem[-1] not in _VOWELS:
        return [stem, stem[:-1], stem + "e"]
    # A short vowel would have doubled its consonant, so *rated* is from *rate*, not *rat*.
    short = stem[-2] in _VOWELS and stem[-1] not in "aeiouwxy" and stem[-3:-2] not in set(_VOWELS)
    return [stem + "e", stem] if short else [stem, stem + "e"]


@cache
def _irregular() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for form, base in data_rows("dictionaries/inflections.tsv"):
        table.setdefault(form, []).append(base)
    return table
