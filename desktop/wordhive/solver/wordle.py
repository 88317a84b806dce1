"""Wordle: the words that some coloured guesses leave, and what to guess next."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordhive.solver.query import QueryError
from wordhive.solver.template import shown
from wordhive.words.bits import without
from wordhive.words.group import Group
from wordhive.words.letters import MAX_LETTERS, fold, is_letter, upper, written
from wordhive.words.prose import number, ordinal, spelled_count

GREEN, YELLOW, GREY = "g", "y", "-"
USUAL_LENGTH = 5
MOST_TURNS = 30
_COLOURS = {
    **dict.fromkeys("g🟩🟧", GREEN),
    **dict.fromkeys("y🟨🟦", YELLOW),
    **dict.fromkeys("-._bx⬛⬜", GREY),
}


class Turn(NamedTuple):
    word: str
    colours: str

    def __str__(self) -> str:
        return f"{written(self.word)}:{self.colours}"


def read_turns(text: str, distinct: str = "") -> tuple[Turn, ...]:
    """From `speed:--y-y crane:g----`."""
    turns: list[Turn] = []
    for typed in re.finditer(r"[^\s,;]+", text):
        word, _, marks = typed[0].partition(":")
        key = read_guess(word, distinct, len(turns[0].word) if turns else None, typed.start())
        signs = [sign for sign in marks.lower() if unicodedata.category(sign) != "Mn"]
        if odd := [sign for sign in signs if sign not in _COLOURS]:
            fault = f"has the colour {shown(odd[0])}. Use g for green, y for yellow and - for grey"
        elif len(signs) != len(key):
            colours = spelled_count(len(key), "colour")
            fault = f"needs {colours}, not {len(signs)}, as in speed:--y-y"
        elif len(turns) == MOST_TURNS:
            fault = f"is one too many: at most {MOST_TURNS} guesses"
        else:
            turns.append(Turn(key, "".join(_COLOURS[sign] for sign in signs)))
            continue
        raise QueryError(f"{upper(key)} {fault}.", "guesses", typed.start() + len(word) + 1)
    return tuple(turns)


def read_guess(word: str, distinct: str, length: int | None, place: int = 0) -> str:
    key = fold(word, distinct)
    if odd := [sign for sign in key if not is_letter(sign)]:
        fault = f"A guess has only letters, not {shown(odd[0])}."
    elif not 0 < len(key) <= MAX_LETTERS:
        fault = f"A guess has 1 to {MAX_LETTERS} letters."
    elif length and len(key) != length:
        fault = f"{upper(key)} has {spelled_count(len(key), 'letter')}, not {number(length)}."
    else:
        return key
    raise QueryError(fault, "guesses", place)


def left_by(group: Group, bits: int, turn: Turn) -> int:
    """Of a repeated letter, only as many are coloured as the answer has."""
    if _grey_before_yellow(turn):
        return 0
    coloured = Counter(letter for letter, colour in zip(*turn, strict=True) if colour != GREY)
    for position, (letter, colour) in enumerate(zip(*turn, strict=True)):
        there, more_than = group.at[letter][position], group.more_than[letter]
        bits = bits & there if colour == GREEN else without(bits, there)
        if colour == GREY:
            bits = without(bits, more_than[coloured[letter]])
        else:
            bits &= more_than[coloured[letter] - 1]
    return bits


def contradiction(turns: Sequence[Turn]) -> str:
    """Why no word of any list could give these colours, where that is easily said."""
    greens: dict[int, str] = {}
    for turn in turns:
        if letter := _grey_before_yellow(turn):
            return f"In {upper(turn.word)}, the game would colour the earlier {upper(letter)}."
        for position, letter in _with_colour(turn, GREEN):
            if greens.setdefault(position, letter) != letter:
                both = f"{upper(greens[position])} and {upper(letter)}"
                return f"{both} cannot both be green in {ordinal(position)} place."
    held = {letter for turn in turns for _, letter in _with_colour(turn, GREEN + YELLOW)}
    for turn in turns:
        coloured = {letter for _, letter in _with_colour(turn, GREEN + YELLOW)}
        for position, letter in _with_colour(turn, GREY + YELLOW):
            if greens.get(position) == letter or letter in held - coloured:
                return f"The {upper(letter)} of {upper(turn.word)} disagrees with another guess."
    return ""


def known_colours(word: str, turns: Sequence[Turn]) -> str:
    """Where a new guess repeats a green letter, it will be green again."""
    greens = {pair for turn in turns for pair in _with_colour(turn, GREEN)}
    return "".join(GREEN if pair in greens else GREY for pair in enumerate(word))


def _with_colour(turn: Turn, colours: str) -> Iterable[tuple[int, str]]:
    return [pair for pair in enumerate(turn.word) if turn.colours[pair[0]] in colours]


def _grey_before_yellow(turn: Turn) -> str:
    """A letter that is: the game hands out yellows from the left."""
    greys = _with_colour(turn, GREY)
    for position, letter in _with_colour(turn, YELLOW):
        if any(other == letter and before < position for before, other in greys):
            return letter
    return ""
