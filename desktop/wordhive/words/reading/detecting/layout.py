"""Which format a text file is in, judged from a sample of all its lines."""

import re

from wordhive.words.job import Job
from wordhive.words.reading.detecting.sampling import is_tag, share, variety
from wordhive.words.reading.formats.annotations import sampled_where_annotated
from wordhive.words.reading.formats.cells import Dialect, find_delimiter
from wordhive.words.reading.formats.counts import has_counts
from wordhive.words.reading.formats.glossed import find_divider
from wordhive.words.reading.formats.lines import separator_in
from wordhive.words.reading.formats.numbers import is_number
from wordhive.words.reading.formats.tables import Table
from wordhive.words.reading.text import Text

CROSSWORD = Dialect(";", quoted=False, width=3, has_markup=False)

_SCORED = re.compile(r'[^;\t"]+; *-?\d+(?:\.\d+)? *(?:$|;(?! *[-\d.,]+ *(?:;|$)))')
_ENDS_IN_SCORE = re.compile(r"[^\t:;]+[\s:;] *-?\d[\d.,]*\s*(?:;|$)")
_GROUPED_COUNT = re.compile(r"^ *\d+(?:,\d+)+ |[ :]\d+(?:,\d+)+ *$")

_LINKING_WORDS = re.findall(
    r"\w+",
    "the and for with that who which from not one you your are was its off out "
    "les des une qui que los las del una con der die das ein eine und",
)


def find_layout(text: Text, has_word_column: bool, job: Job) -> tuple[str, Text]:
    """The format, and the text with a sample that shows it, however few lines are annotated."""
    usual = _detect_format(text, has_word_column)
    if usual in ("lines", "definitions"):
        annotated = sampled_where_annotated(text, job)
        # Scores on a fifth of the lines pass for definitions.
        if usual == "lines" or share(_ENDS_IN_SCORE.match, annotated.sample()) > 0.8:
            return _detect_format(annotated, has_word_column), annotated
    return usual, text


def _detect_format(text: Text, has_word_column: bool) -> str:
    sample = text.sample()
    if share(_SCORED.match, sample) >= 0.3 and not Table(text, Dialect(";")).header:
        return "crossword"
    if delimiter := find_delimiter(sample):
        is_run = not has_word_column and _is_run_of_words(sample, delimiter)
        if is_run and not Table(text, Dialect(delimiter)).header:
            return "separated"
        if delimiter == "\t":
            return "tsv"
        if not _is_punctuation(sample, delimiter):
            return "csv"
    if has_counts(sample):
        return "counts"
    if separator_in(sample) == " " and _is_run_of_words(sample, " "):
        return "separated"
    return "definitions" if find_divider(sample) else "lines"


def _is_punctuation(sample: list[str], delimiter: str) -> bool:
    """Whether the mark is inside counts (`cat 1,200`) or definitions (`APT fitting, likely`)."""
    if share(_GROUPED_COUNT.search, sample) > 0.5 and has_counts(sample):
        return share(lambda line: delimiter in _GROUPED_COUNT.sub("", line), sample) < 0.5
    cut = [line for line in sample if delimiter in line]
    return (
        share(lambda line: " " in line.split(delimiter)[0].strip(), cut) > 0.7
        and share(lambda line: f"{delimiter} " in line and '"' not in line[:1], cut) > 0.7
        and share(lambda line: is_number(line.split(delimiter)[1].strip()), cut) < 0.5
        and find_divider(sample) is not None
    )


def _is_run_of_words(sample: list[str], separator: str) -> bool:
    """Whether every cell is a word of the list, rather than something about the first."""
    cut = Dialect(separator, quoted=separator != " ").rows(sample)
    rows = [list(filter(None, map(str.strip, row))) for row in cut]
    cells = [cell for row in rows for cell in row]
    if share(is_number, cells) > 0.2:
        return False
    if separator == " " and find_divider(sample):
        starts_with_headword = cells[0].isupper() and not sample[0].isupper()
        if starts_with_headword or not all(map(_is_plain, cells)):
            return False
    if len(rows) == 1:
        is_row = len(cells) == 2 and (is_tag(cells[1]) or cells[1].count(" ") > 1)
        return len(cells) > (2 if separator == " " else 1) and not is_row
    if separator == " " and _is_grid(rows, cells):
        return True
    return (
        len(cells) > (5 if separator == " " else 2) * len(rows)
        and variety(cells) > 0.95
        and share(lambda cell: " " in cell, cells) < 0.15
        and share(is_tag, cells) < 0.1
    )


def _is_grid(rows: list[list[str]], cells: list[str]) -> bool:
    """Rows of words lack the little words, capitals and repeats of prose. Three is a phrase."""
    return (
        all(len(row) >= 4 for row in rows[: max(2, len(rows) - 1)])
        and variety(cells) > 0.95
        and share(lambda cell: len(cell) < 3 or cell.lower() in _LINKING_WORDS, cells) < 0.05
        and share(lambda cell: cell.isalpha() and not is_tag(cell), cells) > 0.9
        and share(str.istitle, cells) < 0.2
    )


def _is_plain(word: str) -> bool:
    return word[0].isalnum() and word[-1].isalnum()
