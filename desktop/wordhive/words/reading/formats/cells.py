"""Cutting delimited lines into cells."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, repeat, zip_longest
from typing import Any, NamedTuple

from wordhive.words.job import Job
from wordhive.words.reading.detecting.sampling import commonest
from wordhive.words.reading.text import Text

DELIMITERS = "\t;|,"
MAX_COLUMNS = 200

_MAX_LINES_IN_ROW = 50


class Dialect(NamedTuple):
    delimiter: str
    quoted: bool = True
    width: int = MAX_COLUMNS
    """The last cell takes the rest of its line."""
    has_markup: bool = True
    """Whether its cells may have come from a web page or a spreadsheet."""

    def rows(self, lines: list[str]) -> list[list[str]]:
        return self._rows(lines, len(lines))[0]

    def columns(self, text: Text, job: Job) -> Iterator[Sequence[Sequence[str]]]:
        """The columns of each block."""
        taken = 0
        for place, block in enumerate(text.each_block(job)):
            lines = block.split("\n")[taken:]
            taken = 0
            if self.quoted and '"' in block and (rows := self._one_row_a_line(lines)):
                yield _transposed(rows)
                continue
            if self.quoted and '"' in block:
                # A quoted cell may run on into the next block.
                following = "".join(text.blocks[place + 1 : place + 2]).split("\n")
                rows, end = self._rows(lines + following[:_MAX_LINES_IN_ROW], len(lines))
                taken = end - len(lines)
                yield _transposed(rows)
                continue
            counts = set(map(str.count, lines, repeat(self.delimiter)))
            if len(counts) == 1 and (width := counts.pop() + 1) <= self.width:
                cells = self.delimiter.join(lines).split(self.delimiter)
                yield [cells[column::width] for column in range(width)]
            else:
                yield _transposed(self.rows(lines))

    def _one_row_a_line(self, lines: list[str]) -> list[list[str]]:
        """The usual case, in one call. Otherwise empty."""
        try:
            rows = list(self._reader(lines))
        except csv.Error:
            return []
        return rows if len(rows) == len(lines) and max(map(len, rows)) <= self.width else []

    def _reader(self, lines: Iterable[str]) -> Any:
        return csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True)

    def _rows(self, lines: list[str], stop: int) -> tuple[list[list[str]], int]:
        """The rows that start before line `stop`, and the line after them."""
        rows, place = [], 0
        while place < stop:
            row, length = lines[place].split(self.delimiter, self.width - 1), 1
            if self.quoted and '"' in lines[place]:
                row, length = self._quoted_row(lines[place : place + _MAX_LINES_IN_ROW]) or (row, 1)
            rows.append(row)
            place += length
        return rows, place

    def _quoted_row(self, lines: list[str]) -> tuple[list[str], int] | None:
        """None for a stray quotation mark, which must not swallow the lines below it."""
        reader = self._reader(line.rstrip(" ") + "\n" for line in lines)
        try:
            row = next(reader)
        except csv.Error:
            return None
        # Word counts list `"` among their words, and a real cell holds no tabbed rows.
        if self.delimiter == "\t" and any("\n" in cell and "\t" in cell for cell in row):
            return None
        return row[: self.width], reader.line_num


def find_delimiter(sample: list[str], candidates: str = DELIMITERS) -> str | None:
    """The mark that cuts most lines into the same number of cells."""

    def regularity(delimiter: str) -> float:
        lines = [line.strip("\t ") if delimiter == "\t" else line for line in sample]
        widths = [len(row) for row in Dialect(delimiter).rows(lines)]
        cut = [width for width in widths if width > 1]
        if len(cut) <= (0.2 if delimiter == "\t" else 0.5) * len(widths):
            return 0
        evenness = (len(cut) + cut.count(commonest(cut))) / len(widths)
        return evenness + {"\t": 1, ",": 0}.get(delimiter, 0.1)

    present = filter("".join(sample).__contains__, candidates)
    fits = {delimiter: fit for delimiter in present if (fit := regularity(delimiter))}
    return max(fits, key=fits.__getitem__, default=None)


def tab_separated(cells: Sequence[str]) -> str:
    """A row from a spreadsheet or JSON, to be read back with `UNQUOTED_TABS`."""
    kept = islice(cells, MAX_COLUMNS)
    return "\t".join([cell.replace("\t", " ") for cell in kept]).replace("\n", " ")


UNQUOTED_TABS = Dialect("\t", quoted=False)


def _transposed(rows: list[list[str]]) -> list[Sequence[str]]:
    return list(zip_longest(*rows, fillvalue=""))
