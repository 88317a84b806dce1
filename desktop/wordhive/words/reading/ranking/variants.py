"""Numbers that tell a word's variants or homographs apart: *lead(2)*, *bank¹*, *사과05*."""

import re
from collections.abc import Sequence

_NUMBERED = re.compile(r"(.*[^\W\d_]\W?)(?: ?\(\d{1,2}\)|[¹²³⁴-⁹]|[#_%]\d{1,2}|(\d{1,2}))")
_ANY = re.compile(r"[\d¹²³]\)?$", re.MULTILINE)
_MOST_HOMOGRAPHS = 12
_LAST_OF_LATIN = "\u024f"


def without_variant_numbers(words: Sequence[str]) -> Sequence[str]:
    """A bare digit may belong to its word, as in MP3, so it goes only on other evidence."""
    if not _ANY.search("\n".join(words)):
        return words
    matches = [_NUMBERED.fullmatch(word) for word in words]
    numbered = [(found[1], found[2]) for found in matches if found and found[2]]
    firsts = {stem for stem, number in numbered if number == "1" and len(stem) > 2}
    pairs = firsts & {stem for stem, number in numbered if number == "2"}
    pairs -= {stem for stem, number in numbered if int(number) > _MOST_HOMOGRAPHS}
    # In a list of passwords, most numbers are not such.
    pairs = pairs if sum(stem in pairs for stem, _ in numbered) * 2 > len(numbered) else set()

    def is_variant(stem: str, number: str | None) -> bool:
        if number is None:
            return (len(stem) > 1 and not stem.isupper()) or len(stem) > 2
        return (
            stem[-1] > _LAST_OF_LATIN
            or stem in pairs
            or (number[0] == "0" and len(number) > 1 and stem.isalpha())
        )

    return [
        found[1].rstrip(" #_") if found and is_variant(found[1], found[2]) else word
        for word, found in zip(words, matches, strict=True)
    ]
