"""Reads a template.

slot   A position with a condition: a spelled letter, a class, a digit, or the start of a word.
block  A stretch of fixed width, and the slots in it.
slack  How many more letters the wildcards before a block can take up.
"""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from wordhive.solver.query import QueryError
from wordhive.words.clusters import pack, unpack
from wordhive.words.letters import (
    MAX_LETTERS,
    Rule,
    fold,
    is_letter,
    letters_between,
    squares_of,
    upper,
    written,
)

MAX_SYMBOLS = 200

# The fewest letters that a wildcard stands for, and how many more it can.
_WILDCARDS = {"_": (1, 0), ".": (1, 0), "?": (0, 1), "+": (1, MAX_LETTERS), "*": (0, MAX_LETTERS)}


class SlotKind(Enum):
    LETTER = auto()
    AMONG = auto()
    NOT_AMONG = auto()
    VOWEL = auto()
    CONSONANT = auto()
    DIGIT = auto()
    BREAK = auto()


class Slot(NamedTuple):
    offset: int
    """From the start of the shortest possible word."""
    kind: SlotKind
    value: str = ""

    @property
    def width(self) -> int:
        return int(self.kind is not SlotKind.BREAK)

    @property
    def name(self) -> str:
        if self.kind in (SlotKind.AMONG, SlotKind.NOT_AMONG):
            letters = upper(self.value)
            names = f"{letters[0]}…{letters[-1]}" if len(letters) > 8 else "/".join(letters)
            return names if self.kind is SlotKind.AMONG else f"anything but {names}"
        names_of_kinds = {
            SlotKind.VOWEL: "a vowel",
            SlotKind.CONSONANT: "a consonant",
            SlotKind.DIGIT: f"letter {self.value}",
            SlotKind.BREAK: "a word break",
        }
        return names_of_kinds.get(self.kind, upper(self.value))


class Block(NamedTuple):
    slack: int
    slots: list[Slot]


class Template(NamedTuple):
    """The first block is at the start of a word and the last at its end; the rest float."""

    blocks: list[Block]
    shortest: int
    longest: int
    spelled: str
    words: list[list[str]]
    """Its symbols as typed, folded, and parted at the word breaks."""

    @property
    def symbols(self) -> list[str]:
        return [symbol for word in self.words for symbol in word]


def parse_template(text: str, distinct: str = "", crossword: bool = False) -> Template:
    if len("".join(text.split())) > MAX_SYMBOLS:
        raise QueryError(f"The template is too long: at most {MAX_SYMBOLS} symbols.", "template")
    blocks = [Block(0, [])]
    width = slack = word_start = 0
    spelled = ""
    words: list[list[str]] = [[]]
    characters = placed_characters(text, distinct)
    for place, symbol in characters:
        if symbol == "/":
            if not words[-1]:
                message = f"The / at position {place + 1} needs a word before it."
                raise QueryError(message, "template", place)
            if width == word_start:  # Even a word of * has a letter.
                width, slack = width + 1, slack - 1
            if slack:
                blocks.append(Block(slack, []))
            blocks[-1].slots.append(Slot(width, SlotKind.BREAK))
            word_start, slack = width, 0
            words.append([])
            continue
        if symbol in _WILDCARDS:
            least, more = _WILDCARDS["_" if crossword and symbol == "?" else symbol]
            width, slack = width + least, slack + more
        elif symbol in "-'’" and _joins_words(text, place):
            continue
        else:
            slot = _read_slot(width, place, symbol, characters, distinct)
            if slack:
                blocks.append(Block(slack, []))
            blocks[-1].slots.append(slot)
            width, slack = width + 1, 0
            if slot.kind is SlotKind.LETTER:
                spelled += symbol
            elif symbol == "[":
                symbol = f"[{'!' * (slot.kind is SlotKind.NOT_AMONG)}{slot.value}]"
        words[-1].append(symbol)
    if slack:
        blocks.append(Block(slack, []))
    longest = width + sum(block.slack for block in blocks)
    if len(words) > 1 and not words[-1]:  # The next word is yet to be typed.
        return parse_template(f"{text}+", distinct, crossword)
    return Template(blocks, width, longest, spelled, words)


def with_groups_broken(text: str) -> str:
    """`___ __` as `___/__`. Spaces that only keep single symbols apart are no breaks."""
    spaced = re.findall(r"([\s-]*)(\[[^\]]*\]|[^\s-])", pack(unicodedata.normalize("NFKC", text)))
    inner = [len(gap) for (_, a), (gap, b) in pairwise(spaced) if "/" not in (a, b)]
    usual = min(inner, default=0)
    marked = "".join("/" * (len(gap) > usual) + symbol for gap, symbol in spaced)
    return (
        unpack(re.sub("/+", "/", marked).lstrip("/")) if any(gap > usual for gap in inner) else text
    )


def with_hyphens_as_blanks(text: str) -> str:
    """What `b-a-d` may have been meant as; or nothing."""
    is_likely = "-" in text and not re.search(r"[_.?*+\[]", text)
    return text.strip().replace("-", "_") if is_likely else ""


def placed_characters(text: str, distinct: str) -> Iterator[tuple[int, str]]:
    """Folded letters and other signs, each with its place in the text. Spaces are dropped."""
    text = unicodedata.normalize("NFC", text)
    pieces = squares_of(text) if Rule.CLUSTERS in distinct else text
    for place, typed in zip(accumulate(map(len, pieces), initial=0), pieces, strict=False):
        if typed.isascii() and not typed.isalpha():
            if not typed.isspace():
                yield place, typed
        elif is_letter(typed[0]):
            yield from ((place, letter) for letter in fold(typed, distinct))
        else:  # NFKC turns an autocorrected ellipsis back into three dots.
            signs = unicodedata.normalize("NFKC", typed)
            yield from ((place, sign) for sign in signs if not sign.isspace())


def shown(symbol: str) -> str:
    return f"“{symbol}”" if symbol.isprintable() else f"U+{ord(symbol):04X}"


def _joins_words(text: str, place: int) -> bool:
    """A hyphen at an end or beside another is more likely meant as a blank."""
    before, after = text[:place].strip(), text[place + 1 :].strip()
    return text[place] != "-" or bool(before and after and "-" not in (before[-1], after[0]))


def _read_slot(
    offset: int, place: int, symbol: str, rest: Iterator[tuple[int, str]], distinct: str
) -> Slot:
    if symbol.isalpha() or is_letter(symbol):
        return Slot(offset, SlotKind.LETTER, symbol)
    if symbol in "123456789":
        return Slot(offset, SlotKind.DIGIT, symbol)
    if symbol in "@#":
        return Slot(offset, SlotKind.VOWEL if symbol == "@" else SlotKind.CONSONANT)
    if symbol == "[":
        return _read_class(offset, place, rest, distinct)
    advice = {
        "]": "It closes no [.",
        "0": "Repeated letters use the digits 1 to 9.",
        "^": "Put it in the second field, before the only letters allowed.",
    }.get(symbol, "Use letters, and _ for an unknown letter.")
    message = f"Unknown symbol {shown(symbol)} at position {place + 1}. {advice}"
    raise QueryError(message, "template", place)


def _read_class(offset: int, opened: int, rest: Iterator[tuple[int, str]], distinct: str) -> Slot:
    def problem(what: str, place: int) -> QueryError:
        return QueryError(f"The class at position {opened + 1} {what}.", "template", place)

    kind, letters, in_range = SlotKind.AMONG, "", False
    for place, symbol in rest:
        if symbol == "]":
            if in_range or not letters:
                raise problem("has a range with no end" if in_range else "is empty", opened)
            return Slot(offset, kind, "".join(dict.fromkeys(letters)))
        if symbol in "!^" and not letters and kind is SlotKind.AMONG:
            kind = SlotKind.NOT_AMONG
        elif symbol == "-" and letters and not in_range:
            in_range = True
        elif is_letter(symbol) and in_range:
            if written(symbol) < written(letters[-1]):
                raise problem(f"has a range that runs backwards, {letters[-1]}-{symbol}", place)
            letters += letters_between(letters[-1], symbol, distinct)
            in_range = False
        elif is_letter(symbol):
            letters += symbol
        elif symbol != ",":
            raise problem(f"is not closed before {shown(symbol)}: it takes only letters", place)
    raise problem("is not closed: add a ]", opened)
