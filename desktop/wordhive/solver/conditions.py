"""Reads a query's fields, and says what is wrong with them."""

import math
import re
from typing import TYPE_CHECKING, NamedTuple

from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.template import (
    MAX_SYMBOLS,
    Slot,
    Template,
    parse_template,
    placed_characters,
    shown,
    with_groups_broken,
)
from wordhive.solver.wordle import USUAL_LENGTH, Turn, read_turns
from wordhive.words.letters import MAX_LETTERS, is_letter, written

if TYPE_CHECKING:
    from wordhive.solver.wordplay.equation import Equation

MAX_WORDS = 3
_LENGTH_OF_ANSWER = r"\(\s*([1-9][0-9]?(?:\s*[,\s–-]\s*[1-9][0-9]?)*)\s*\)\s*$"


class Tiles(NamedTuple):
    letters: str
    blanks: int = 0

    @property
    def size(self) -> int:
        return len(self.letters) + self.blanks

    def after(self, key: str) -> "Tiles":
        """What is left once a word is laid. Blanks stand in for missing letters."""
        letters, blanks = self
        for letter in key:
            if letter in letters:
                letters = letters.replace(letter, "", 1)
            else:
                blanks -= 1
        return Tiles(letters, blanks)

    def __str__(self) -> str:
        return written(self.letters) + "_" * self.blanks


class Length(NamedTuple):
    shortest: int = 1
    longest: int = MAX_LETTERS
    enumeration: tuple[int, ...] = ()


class Conditions(NamedTuple):
    query: Query
    template: Template
    only: bool
    """Whether `letters` are the only ones that wildcards may stand for, or the excluded ones."""
    letters: str
    anagram: Tiles | None
    rack: Tiles | None
    containing: Tiles | None
    length: Length
    clue: str
    """Without a length typed at its end."""
    preferred: Template | None = None
    """With the breaks that its groups suggest. Entries that have them come first."""
    turns: tuple[Turn, ...] = ()
    equation: "Equation | None" = None

    @property
    def wants_phrases(self) -> bool:
        terms = self.equation.terms if self.equation else ()
        has_break = any(isinstance(p, Slot) and not p.width for term in terms for p in term)
        return has_break or len(self.length.enumeration) > 1 or len(self.template.words) > 1

    @property
    def lengths(self) -> range:
        """The lengths that every condition allows."""
        shortest = max(self.template.shortest, self.length.shortest)
        longest = min(self.template.longest, self.length.longest)
        for at_least in filter(None, (self.anagram, self.containing)):
            shortest = max(shortest, at_least.size)
        for at_most in filter(None, (self.anagram, self.rack)):
            longest = min(longest, at_most.size)
        if self.turns:
            size = len(self.turns[0].word)
            shortest, longest = max(shortest, size), min(longest, size)
        return range(shortest, longest + 1)


def read_query(query: Query, distinct: str = "") -> Conditions:
    if query.is_blank and query.mode is Mode.WORDPLAY:
        raise QueryError("The equation is empty. Try A~A, or AB;ArB.", "equation")
    if query.is_blank:
        raise QueryError("The template is empty. Try _hot_, or * for every word.", "template")
    if query.words not in range(1, MAX_WORDS + 1):
        raise QueryError(f"An anagram can have 1 to {MAX_WORDS} words.", "words")
    if query.words > 1 and not query.anagram.strip():
        raise QueryError(f"Give the letters of the {query.words}-word anagram.", "anagram")
    if query.min_score is not None and not math.isfinite(query.min_score):
        raise QueryError("The lowest score must be a number.", "min_score")
    if len(query.meaning) > MAX_SYMBOLS:
        raise QueryError(f"The meaning is too long: at most {MAX_SYMBOLS} characters.", "meaning")
    only = query.excluded.lstrip(" ,").startswith("^")
    excluded = query.excluded.replace("^", " ", 1) if only else query.excluded
    clue, length = _clue_and_length(query)
    template, preferred = _templates(query, distinct)
    turns = read_turns(query.guesses, distinct)
    if query.mode is Mode.WORDLE and not turns and length.shortest < length.longest:
        length = Length(USUAL_LENGTH, USUAL_LENGTH)
    return Conditions(
        query,
        template,
        only,
        "".join(dict.fromkeys(_letters(excluded, "excluded", distinct, blanks=""))),
        _tiles(query.anagram, "anagram", distinct),
        _tiles(query.rack, "rack", distinct),
        _tiles(query.containing, "containing", distinct),
        length,
        clue,
        preferred,
        turns,
        _equation(query.equation, distinct) if query.mode is Mode.WORDPLAY else None,
    )


def _templates(query: Query, distinct: str) -> tuple[Template, Template | None]:
    """Groups are word breaks in hangman. Elsewhere they only say what comes first."""
    text = query.template if query.template.strip() else "*"
    template = parse_template(text, distinct, query.crossword)
    if (broken := with_groups_broken(text)) == text or len(broken) > MAX_SYMBOLS:
        return template, None
    grouped = parse_template(broken, distinct, query.crossword)
    if query.hangman:
        return grouped, None
    return template, grouped if len(template.words) == 1 else None


def _equation(text: str, distinct: str) -> "Equation":
    from wordhive.solver.wordplay.reading import read_equation  # Most commands never need it.

    return read_equation(text, distinct)


def _clue_and_length(query: Query) -> tuple[str, Length]:
    """A clue may end in its answer's length, as newspapers print it. The Length field wins."""
    clue, length = query.meaning.strip(), query.length
    if stated := "(" in clue and re.search(_LENGTH_OF_ANSWER, clue):
        clue = clue[: stated.start()].strip()
        length = length.strip() or ",".join(re.findall("[0-9]+", stated[1]))
    if not any(character.isalnum() for character in clue):
        if query.is_clue_alone and not length:
            raise QueryError("A meaning needs a word or two, such as “large cat”.", "meaning")
        clue = ""  # Only the opening of “___ la vie”, so far.
    return clue, _length(length)


def _letters(text: str, field: str, distinct: str, blanks: str) -> str:
    what = "the excluded letters" if field == "excluded" else "the letters"
    if len(text) > 4 * MAX_SYMBOLS:
        raise QueryError(f"There are too many of {what}: at most {4 * MAX_SYMBOLS}.", field)
    letters = ""
    for place, symbol in placed_characters(text, distinct):
        if is_letter(symbol):
            letters += symbol
        elif symbol in blanks:
            letters += "_"
        elif symbol not in (",-'’" if blanks else ","):
            advice = "Use letters, and _ for a blank tile" if blanks else "Use letters only"
            message = f"Unknown symbol {shown(symbol)} at position {place + 1} of {what}. {advice}."
            raise QueryError(message, field, place)
    return letters


def _tiles(text: str, field: str, distinct: str) -> Tiles | None:
    if not text.strip():
        return None
    tiles = _letters(text, field, distinct, blanks="_?")
    if not 0 < len(tiles) <= MAX_LETTERS:
        raise QueryError(f"Give between 1 and {MAX_LETTERS} letters.", field)
    return Tiles(tiles.replace("_", ""), tiles.count("_"))


def _length(text: str) -> Length:
    is_bracketed = "(" in text
    text = re.sub(r"\s", "", text).strip("()").replace("–", "-")
    if not text:
        return Length()
    span = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{0,3}))?", text)
    if span and not (span[2] and (is_bracketed or int(span[1]) > int(span[2]))):
        longest = span[1] if span[2] is None else span[2] or MAX_LETTERS
        length = Length(int(span[1]), int(longest))
    elif re.fullmatch(r"[0-9]{1,3}([,-][0-9]{1,3})+", text):
        parts = tuple(map(int, re.split("[,-]", text)))
        length = Length(sum(parts), sum(parts), parts)
    else:
        raise QueryError("Give the length as 7, as 7-9, or word by word as 3,5 or (4-4).", "length")
    if not length.shortest or 0 in length.enumeration:
        raise QueryError("A word has at least one letter.", "length")
    return length
