"""Writes results to the user's files."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from wordhive.solver import details
from wordhive.solver.results import WORDPLAY, Row
from wordhive.solver.search import Search
from wordhive.storage.files import replacing
from wordhive.words.job import Job


def export_lines(path: Path, lines: Iterable[str], job: Job) -> None:
    with replacing(path) as file:
        for line in job.watch(lines):
            file.write(f"{line}\n".encode())


def export_results(path: Path, found: Search, job: Job) -> None:
    """CSV if the name ends in .csv, otherwise a row a line."""
    results = found.results
    if path.suffix.lower() != ".csv":
        export_lines(
            path, (word for page in job.chunks(results, "Exporting") for word in page), job
        )
        return
    terms = found.conditions.equation.terms if found.conditions.equation else ()
    words = [f"word {n}" for n in range(1, len(terms) + 1)] if terms[1:] else ["word"]
    with replacing(path) as file:
        file.write(_csv([(*words, "score", "meaning", "dictionary")], "utf-8-sig"))  # For Excel.
        for rows in job.chunks(range(len(results)), "Exporting"):
            page = job.watch(results.rows(rows[0], rows[-1] + 1))
            file.write(_csv((_cells(found, row) for row in page), "utf-8"))


def export_for_anki(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """Anki reads the lines at the top as the answers to its own questions about the file."""
    text = io.StringIO()
    text.write("#separator:tab\n#html:false\n#notetype:Basic\n#tags column:3\n")
    csv.writer(text, "excel-tab", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    with replacing(path) as file:
        file.write(text.getvalue().encode(errors="replace"))


def _cells(found: Search, row: Row) -> Sequence[str]:
    meaning, origin = details.meaning(found, row), details.origin(found, row)
    words = map(_as_text, row.text.split(WORDPLAY.parting))
    return *words, details.score(found, row), _as_text(meaning), _as_text(origin)


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _csv(rows: Iterable[Sequence[str]], encoding: str) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding, errors="replace")
