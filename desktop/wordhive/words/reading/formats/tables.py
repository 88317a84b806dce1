"""Tables: CSV, TSV and crossword lists, and what spreadsheets, JSON and counts turn into."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from wordhive.words.job import Job
from wordhive.words.reading.batches import Batch, Parsed
from wordhive.words.reading.detecting.column_roles import (
    Column,
    find_meanings,
    find_other_words,
    find_scores,
    find_words,
    is_header,
    purpose_of,
)
from wordhive.words.reading.formats.cells import Dialect
from wordhive.words.reading.formats.markup import plain_cells
from wordhive.words.reading.formats.numbers import has_decimal_commas, is_number, parse_numbers
from wordhive.words.reading.limits import Refused
from wordhive.words.reading.text import Text

_MAX_HEADER_ROWS = 4


class Table:
    def __init__(self, text: Text, dialect: Dialect, header: Sequence[str] | None = None) -> None:
        """Without a `header`, the first row is examined for one."""
        self._plain = plain_cells if dialect.has_markup else lambda cells: cells
        rows = [[cell.strip() for cell in self._plain(row)] for row in dialect.rows(text.sample())]
        self._titles = 0
        if header is None and (height := _header_height(rows)):
            header, rows, self._titles = rows[height - 1], rows[height:], height - 1
            filled = [place for place, line in enumerate(text.head()) if line.strip()]
            last = height - 1 + sum(cell.count("\n") for cell in header)
            text = text.without_first(1 + (filled[last] if last < len(filled) else last))
        self.header = header or ()
        self.columns = _columns(self.header, rows)
        self._text = text
        self._dialect = dialect

    def read(self, word_column: int | None, skipped: Counter[str], job: Job) -> Parsed:
        columns = self.columns
        if not any(column.cells for column in columns):
            return Parsed([])
        words = find_words(columns) if word_column is None else word_column
        if not 0 <= words < len(columns):
            raise Refused(f"it has no column {words + 1}, only {len(columns)}")
        skipped["titles"] += self._titles
        scores = find_scores(columns, words)
        meanings = find_meanings(columns, words)
        others = find_other_words(columns, words) if word_column is None else []
        is_named = columns[words].purpose == "word"
        unused = [n for n in others if n != meanings and (columns[n].purpose or not is_named)]
        labels = tuple(
            " ".join((column.heading or "".join(column.cells[:1])).split())[:40]
            for column in columns
        )
        purpose = None if scores is None else columns[scores].purpose
        return Parsed(
            self._batches(words, scores, meanings, unused, skipped, job),
            labels,
            words,
            purpose == "rank" if purpose in ("rank", "score") else None,
        )

    def _batches(
        self,
        words: int,
        scores: int | None,
        meanings: int | None,
        unused: list[int],
        skipped: Counter[str],
        job: Job,
    ) -> Iterator[Batch]:
        decimal_commas = scores is not None and has_decimal_commas(self.columns[scores].cells)
        for block in self._dialect.columns(self._text, job):
            if not block:
                continue
            padding = [[""] * len(block[0])] * (len(self.columns) - len(block))
            cells = [*block, *padding]
            for place in (words, meanings) if meanings is not None else (words,):
                cells[place] = self._plain(cells[place])
            for place in unused:
                filled = sum(map(bool, map(str.strip, cells[place])))
                skipped["words in other columns"] += filled
            if "" in cells[words] or self.columns[words].heading in cells[words]:
                cells = self._without_odd_rows(cells, words, skipped)
            if cells:
                yield Batch(
                    cells[words],
                    None if scores is None else parse_numbers(cells[scores], decimal_commas),
                    None if meanings is None else cells[meanings],
                )

    def _without_odd_rows(
        self, cells: list[Sequence[str]], words: int, skipped: Counter[str]
    ) -> list[Sequence[str]]:
        kept = []
        for row in zip(*cells, strict=True):
            if not row[words]:
                skipped["no word in the word column"] += any(map(str.strip, row))
            elif len(self.header) > 1 and row[: len(self.header)] == tuple(self.header):
                skipped["titles"] += 1
            else:
                kept.append(row)
        return list(zip(*kept, strict=True))


def _header_height(rows: list[list[str]]) -> int:
    """The rows down to the headings, which may stand below a row that groups or describes them."""
    for place, row in enumerate(rows[:_MAX_HEADER_ROWS]):
        if any(map(is_number, row)):
            break
        below = _columns([""] * len(row), rows[place + 1 :])
        names_words = any(purpose_of(cell) == "word" and " " not in cell for cell in row)
        if place and names_words and sum(map(bool, map(purpose_of, row))) > 1:
            named = [column for cell, column in zip(row, below, strict=False) if purpose_of(cell)]
            if any(column.is_numeric for column in named):
                return place + 1
    return int(bool(rows) and is_header(rows[0], _columns([""] * len(rows[0]), rows[1:])))


def _columns(header: Sequence[str], rows: list[list[str]]) -> list[Column]:
    return [
        Column(heading, list(filter(None, cells)))
        for heading, *cells in zip_longest(header, *rows, fillvalue="")
    ]
