"""Writes results to the user's files."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from wordhive.solver.search import Search
from wordhive.storage.files import replacing
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job
from wordhive.words.meanings.senses import first_sense


def export_lines(path: Path, lines: Iterable[str], job: Job) -> None:
    with replacing(path) as file:
        for line in job.watch(lines):
            file.write(f"{line}\n".encode())


def export_results(path: Path, found: Search, dictionary: Dictionary, job: Job) -> None:
    """CSV if the name ends in .csv, otherwise a word a line."""
    results = found.results
    if path.suffix.lower() != ".csv":
        export_lines(
            path, (word for page in job.chunks(results, "Exporting") for word in page), job
        )
        return
    with replacing(path) as file:
        file.write(_csv([("word", "score", "meaning", "dictionary")], "utf-8-sig"))  # For Excel.
        for rows in job.chunks(range(len(results)), "Exporting"):
            file.write(_csv(_table(found, rows[0], rows[-1] + 1, dictionary, job), "utf-8"))


def _table(
    found: Search, start: int, stop: int, dictionary: Dictionary, job: Job
) -> Iterator[Sequence[str]]:
    for entry, word in found.results.rows(start, stop):
        job.step()
        meaning = found.reason(entry) or first_sense(word, dictionary)
        score = dictionary.score_text(entry)
        yield _as_text(word), score, _as_text(meaning), _as_text(dictionary.origin(entry))


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _csv(rows: Iterable[Sequence[str]], encoding: str) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding, errors="replace")
