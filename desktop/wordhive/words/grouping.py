"""Builds the groups of an index."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from wordhive.words.bits import from_positions
from wordhive.words.bundled import key_set
from wordhive.words.group import Body, Flags, Group
from wordhive.words.job import Job
from wordhive.words.letters import fold_all, is_letter, is_name, is_phrase, word_lengths


class _Draft:
    """A group while its words are gathered. Flags and breaks are lists of positions."""

    def __init__(self) -> None:
        self.ids = array("I")
        self.keys: list[str] = []
        self.coded: list[str] = []
        self.flags: dict[str, list[int]] = {name: [] for name in Flags._fields}
        self.breaks: defaultdict[int, list[int]] = defaultdict(list)

    def flag_next(self, spelling: str, key: str, distinct: str, offensive: bool) -> None:
        position = len(self.ids)
        if is_name(spelling):
            self.flags["names"].append(position)
        if offensive:
            self.flags["offensive"].append(position)
        if not (key.isalpha() or all(map(is_letter, key))):
            self.flags["symbols"].append(position)
        if is_phrase(spelling):
            self.flags["phrases"].append(position)
            for start in accumulate(word_lengths(spelling, distinct)[:-1]):
                self.breaks[start].append(position)

    def encode_keys(self, codes: dict[str, int]) -> None:
        text = "".join(self.keys)
        self.keys.clear()
        by_frequency = sorted(sorted(set(text).difference(codes)), key=text.count, reverse=True)
        codes.update({letter: code for code, letter in enumerate(by_frequency, len(codes))})
        table = {ord(letter): codes[letter] for letter in set(text)}
        self.coded.append(text.translate(table))

    def finish(self, length: int, codes: dict[str, int], job: Job) -> Group:
        width, encoding = (1, "latin-1") if len(codes) <= 256 else (4, "utf-32-le")
        data = "".join(self.coded).encode(encoding, "surrogatepass")
        self.coded.clear()
        planes = []
        for position in range(length):
            job.step()
            # Reversed, since a number's last digit is its bit 0.
            start, stride = position * width, length * width
            column = [data[start + byte :: stride][::-1] for byte in range(width)]
            planes.append(
                [
                    int(column[digit // 8].translate(_digit_table(digit % 8)), 2)
                    for digit in range((len(codes) - 1).bit_length())
                ]
            )
        size = len(self.ids)
        breaks = [from_positions(self.breaks[position], size) for position in range(length)]
        flags = Flags(*(from_positions(members, size) for members in self.flags.values()))
        return Group.of(codes, flags, Body(self.ids, planes, breaks))


def make_groups(
    spellings: Sequence[str], distinct: str, alphabet: str, first_entry: int, job: Job
) -> tuple[str, dict[int, Group]]:
    """The groups, and the alphabet with any new letters at its end."""
    codes = {letter: code for code, letter in enumerate(alphabet)}
    offensive = key_set("curation/offensive")
    drafts: defaultdict[int, _Draft] = defaultdict(_Draft)
    entry = first_entry
    for chunk in job.chunks(spellings, "Indexing"):
        for spelling, key in zip(chunk, fold_all(chunk, distinct), strict=True):
            draft = drafts[len(key)]
            if spelling != key or key in offensive or not key.isalpha():
                draft.flag_next(spelling, key, distinct, key in offensive)
            draft.ids.append(entry)
            draft.keys.append(key)
            entry += 1
        for draft in drafts.values():
            draft.encode_keys(codes)
    groups = {length: drafts[length].finish(length, codes, job) for length in sorted(drafts)}
    return "".join(codes), groups


def _digit_table(digit: int) -> bytes:
    """Turns a byte into "0" or "1", by one of its binary digits."""
    return (b"0" * (1 << digit) + b"1" * (1 << digit)) * (128 >> digit)
