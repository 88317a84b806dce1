"""Wordhive's own meanings and crossword clues. docs/word-data.md describes the files."""

from collections.abc import Iterator, Set
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from wordhive.words.bundled import data_lines, data_path
from wordhive.words.letters import fold_all

FOLDER = "dictionaries/glossary"
CLUE_BREAK = " | "


class Kind(StrEnum):
    WORD = "w"
    NAME = "n"
    ABBREVIATION = "a"
    PHRASE = "p"
    FOREIGN = "f"


class Article(NamedTuple):
    """One line of the glossary. *era* and *ERA* have one each."""

    spelling: str
    kind: Kind
    score: int
    """For setters. 0 where nobody has judged it."""
    often: int
    """How often crosswords have it, from 0 for hardly ever to 3 for a staple."""
    meaning: str
    clues: tuple[str, ...]

    @staticmethod
    def read(line: str) -> "Article":
        spelling, kind, score, often, meaning, clues = (*line.split("\t"), "")[:6]
        parted = tuple(filter(None, clues.split(CLUE_BREAK)))
        return Article(spelling, Kind(kind), int(score), int(often), meaning, parted)


def file_names() -> list[str]:
    return sorted(f"{FOLDER}/{path.name}" for path in data_path(FOLDER).glob("*.tsv"))


def articles_of(key: str) -> list[Article]:
    lines = _lines_by_key().get(key)
    return list(map(Article.read, lines.splitlines())) if lines else []


def keys() -> Set[str]:
    return _lines_by_key().keys()


def all_articles() -> Iterator[Article]:
    for key in _lines_by_key():
        yield from articles_of(key)


def word_meaning(key: str) -> str:
    """Of the ordinary word with this key. It never gives the word away, so it serves as a hint."""
    words = (a for a in articles_of(key) if a.kind is Kind.WORD and a.spelling.isalpha())
    return next((article.meaning for article in words if article.spelling.islower()), "")


@cache
def _lines_by_key() -> dict[str, str]:
    """Left as text, which takes a third of the memory and gives the collector no work."""
    table: dict[str, str] = {}
    for name in file_names():
        lines = data_lines(name)[1:]
        folded = fold_all([line[: line.index("\t")] for line in lines])
        for key, line in zip(folded, lines, strict=True):
            table[key] = f"{table.get(key, '')}{line}\n"
    return table
