"""What each column of a table is for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordhive.words.reading.detecting.doubts import has_two_scripts
from wordhive.words.reading.detecting.sampling import case_of, is_tag, share, variety
from wordhive.words.reading.formats.numbers import (
    counts_up,
    has_decimal_commas,
    is_number,
    parse_numbers,
)
from wordhive.words.reading.limits import Refused

# The first that fits wins: "word count" is a score, and "frequency rank" a rank.
_HEADINGS = {
    "other": r"id|index|no|nr|len|length|letters|syllables|year|date|page|pos|speech|tags?|type"
    r"|class|category|level|language|lang|source|examples?|pronunciation|ipa"
    r"|reading|kana|romaji|pinyin|notes?|number|num|rowid|pubid|direction|author|publication",
    "rank": r"rank|ranking|rang|rango|position|order|ранг",
    "score": r"counts?|freq\w*|scores?|weight|points|rating|occurrences|zipf|fréquence|frecuencia"
    r"|häufigkeit|anzahl|частота",
    "meaning": r"def|definitions?|meanings?|clues?|gloss|description|hint|translation|définition"
    r"|definición|significado|bedeutung|значение|значення",
    "word": r"words?|headword|lemma|term|entry|answer|spelling|phrase|token|vocabulary|mots?|wort"
    r"|expression|lexeme|palabras?|palavra|parola|woord|słowo|слово",
}
_DIGITS = re.compile(r"\d+")
_NO_VALUE = ("-", "?", "n/a", "na", "nan", "null", "none")


class Column(NamedTuple):
    heading: str
    cells: list[str]
    """A sample, without the empty ones."""

    @property
    def purpose(self) -> str | None:
        return purpose_of(self.heading)

    @property
    def is_numeric(self) -> bool:
        return share(is_number, self.cells) > 0.5

    @property
    def holds_tags(self) -> bool:
        return share(is_tag, self.cells) > 0.8 or variety(self.cells) < 0.05


def purpose_of(heading: str) -> str | None:
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower())
    if len(words) > 4:
        return None
    fitting = (
        purpose
        for purpose, names in _HEADINGS.items()
        if any(re.fullmatch(names, word) for word in words)
    )
    return next(fitting, None)


def is_header(first: Sequence[str], below: Sequence[Column]) -> bool:
    pairs = [(cell, column) for cell, column in zip(first, below, strict=False) if cell]
    if len(pairs) == 1:  # As in `,word`, above numbered rows.
        return not first[0] and below[0].is_numeric and purpose_of(pairs[0][0]) == "word"
    if not pairs or any(is_number(cell) for cell, _ in pairs):
        return False
    if _are_numbered_headings(pairs):
        return True
    named = [cell for cell, _ in pairs if purpose_of(cell)]
    if any(column.is_numeric and cell.lower() not in _NO_VALUE for cell, column in pairs):
        return True
    if any(cell in column.cells for cell, column in pairs if cell not in named):
        return False
    if len(named) == len(pairs) and all(len(cell.split()) <= 3 for cell in named):
        return True
    # One unfamiliar heading among familiar ones, or any above words in another script.
    if len(named) > max(1, len(pairs) / 2) and all(len(cell.split()) <= 2 for cell, _ in pairs):
        return True
    if any(_is_in_another_script(cell, column) for cell, column in pairs):
        return all(len(cell.split()) <= 3 for cell, _ in pairs)
    if any(cell.lower() == "word" for cell in named):
        return all(len(cell.split()) <= 2 and not is_tag(cell) for cell, _ in pairs)
    return all(_stands_out(cell, column) for cell, column in pairs)


def _are_numbered_headings(pairs: list[tuple[str, Column]]) -> bool:
    """As in `Week 1,Week 2`, above cells that are not numbered so."""
    names = {_DIGITS.sub("0", cell) for cell, _ in pairs}
    below = {_DIGITS.sub("0", cell) for _, column in pairs for cell in column.cells}
    return len(names) == 1 and "0" in min(names) and bool(below) and names.isdisjoint(below)


def _is_in_another_script(cell: str, column: Column) -> bool:
    cells = column.cells[:50]
    return len(cells) > 2 and all(has_two_scripts(cell, other) for other in cells)


def _stands_out(cell: str, column: Column) -> bool:
    return len(column.cells) > 2 and not any(case_of(cell) == case_of(c) for c in column.cells)


def find_words(columns: Sequence[Column]) -> int:
    named = [column for column in columns if column.purpose == "word"]
    if named and not any(column.cells for column in named):
        raise Refused(f"its column “{named[0].heading[:40]}” is empty; choose another word column")
    fullest = max(len(column.cells) for column in columns)
    fits = [_word_likeness(column, fullest) for column in columns]
    if not any(fits):
        raise Refused("none of its columns holds words")
    return next(place for place, fit in enumerate(fits) if fit >= 0.7 * max(fits))


def _word_likeness(column: Column, rows: int) -> float:
    if not column.cells:
        return 0
    fit = sum(map(_cell_likeness, column.cells)) / rows * (0.5 + variety(column.cells) / 2)
    if column.purpose == "word":
        return fit * (20 if column.heading.lower() == "word" else 10)
    return fit / 5 if column.purpose or column.holds_tags else fit


def _cell_likeness(cell: str) -> float:
    if not any(map(str.isalpha, cell)):
        return 0 if is_number(cell) else 0.1
    return 0.3 if any(map(str.isdigit, cell)) else (1, 0.8, 0.5)[min(cell.count(" "), 2)]


def find_other_words(columns: Sequence[Column], words: int) -> list[int]:
    """The columns that could as well have been the word column."""
    return [
        place
        for place, column in enumerate(columns)
        if place != words
        and column.purpose in (None, "word", columns[words].purpose)
        and not column.holds_tags
        and share(lambda cell: _cell_likeness(cell) >= 0.8, column.cells) > 0.7
    ]


def find_scores(columns: Sequence[Column], words: int) -> int | None:
    """Counts are preferred to ranks, which they say more than."""

    def preference(place: int) -> int:
        column = columns[place]
        numbers = parse_numbers(column.cells[:200], has_decimal_commas(column.cells))
        lengths = [len(word) for word in columns[words].cells[:200]]
        if column.purpose in ("score", "rank"):
            return 4 if column.purpose == "score" else 3
        if counts_up(numbers):
            return 1
        if column.purpose == "other" or (len(lengths) > 3 and numbers == lengths):
            return 0
        return 1 if len(numbers) > 10 and numbers == sorted(set(numbers)) else 2

    numeric = [
        place for place, column in enumerate(columns) if place != words and column.is_numeric
    ]
    return max(filter(preference, numeric), key=preference, default=None)


def find_meanings(columns: Sequence[Column], words: int) -> int | None:
    def preference(place: int) -> float:
        column = columns[place]
        wordiness = share(lambda cell: " " in cell, column.cells)
        if column.purpose:
            return 3 if column.purpose == "meaning" else 0
        if column.holds_tags or (column.heading and wordiness < 0.5):
            return 0
        return wordiness + (variety(column.cells) > 0.8)

    # One more column of words may translate the first. Several are a grid of words.
    others = find_other_words(columns, words)
    taken = [words, *others] if len(others) > 1 else [words]
    textual = [
        place
        for place, column in enumerate(columns)
        if place not in taken and not column.is_numeric
    ]
    return max(filter(preference, textual), key=preference, default=None)
