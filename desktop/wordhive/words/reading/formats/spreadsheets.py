"""Excel workbooks."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import groupby, islice
from typing import Any

from wordhive.words.job import Cancelled, Job
from wordhive.words.reading.detecting.column_roles import purpose_of
from wordhive.words.reading.detecting.titles import without_title
from wordhive.words.reading.formats.cells import MAX_COLUMNS, UNQUOTED_TABS, tab_separated
from wordhive.words.reading.formats.tables import Table
from wordhive.words.reading.limits import Refused, check_size
from wordhive.words.reading.text import Text

_LAST_ROW = 1 << 24
"""LibreOffice's. Excel's is lower."""


class _WatchedBytes(BytesIO):
    """Reading is the only place where openpyxl can be cancelled while it loads its strings."""

    def __init__(self, data: bytes, job: Job) -> None:
        super().__init__(data)
        self._job = job

    def read(self, size: int | None = -1) -> bytes:
        self._job.step()
        return super().read(size)


def spreadsheet_table(data: bytes, skipped: Counter[str], job: Job) -> Table:
    """The visible sheet with the most rows."""
    sheets = sorted(_sheets(data, skipped, job), key=_filled_rows, reverse=True) or [Text([])]
    skipped["on other sheets"] += sum(map(_filled_rows, sheets[1:]))
    text = without_title(sheets[0], skipped)
    first = "".join(text.head()[:1])
    if "\t" not in first.strip() and " " not in first and purpose_of(first) == "word":
        has_one_column = not any("\t" in line.strip() for line in text.sample())
        if has_one_column:
            return Table(text.without_first(1), UNQUOTED_TABS, first.split("\t"))
    return Table(text, UNQUOTED_TABS)


def _sheets(data: bytes, skipped: Counter[str], job: Job) -> list[Text]:
    from openpyxl import load_workbook

    # It warns of styles and extensions that it drops, none of which holds words.
    warnings.filterwarnings("ignore", module="openpyxl")
    job.step("Opening")
    try:
        book = load_workbook(_WatchedBytes(data, job), read_only=True, data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [Text.from_lines(_lines(sheet, skipped, job), job) for sheet in visible]
    except (Cancelled, Refused, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever its XML and zip readers raise.
        raise Refused("the spreadsheet is damaged") from error


def _rows(sheet: Any, job: Job) -> Iterator[Sequence[object]]:
    """openpyxl makes up every empty row above a far-off cell. Two of them say as much."""
    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut the list short.
    rows, count = sheet.iter_rows(values_only=True), 0
    for is_filled, run in groupby(rows, bool):
        while batch := list(islice(run, 1 if is_filled else 1 << 16)):
            job.step("" if is_filled else "Reading")
            if (count := count + len(batch)) > _LAST_ROW:
                raise Refused(f"it has a cell below row {_LAST_ROW:,}")
            yield from batch[:2]


def _lines(sheet: Any, skipped: Counter[str], job: Job) -> Iterator[str]:
    size = 0
    for row in _rows(sheet, job):
        line = tab_separated(list(map(_text, row[:MAX_COLUMNS]))).rstrip("\t")
        size += len(line)
        check_size(size)  # Any number of cells can share one long string.
        skipped["comments"] += (is_comment := line.startswith("# "))
        yield "" if is_comment else line


def _text(value: object) -> str:
    if isinstance(value, bool):  # What Excel makes of the words true and false.
        return str(value).lower()
    return "" if value is None else str(value)


def _filled_rows(sheet: Text) -> int:
    return sum(sum(map(bool, block.split("\n"))) for block in sheet.blocks)
