"""Writes results to the user's files."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from wordhive.solver import details
from wordhive.solver.ranked import by_score
from wordhive.solver.results import WORDPLAY, Results, Row
from wordhive.solver.search import Search
from wordhive.storage.files import replacing
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job
from wordhive.words.letters import fold_all, upper

_USUAL = 50
"""For an entry that has no score."""


def export_lines(path: Path, lines: Iterable[str], job: Job) -> None:
    with replacing(path) as file:
        for line in job.watch(lines):
            file.write(f"{line}\n".encode())


def export_dictionary(path: Path, dictionary: Dictionary, job: Job) -> int:
    listed = {length: bits for length, bits in dictionary.listed.items() if bits}
    return export_scored(path, dictionary, by_score(dictionary, listed), job)


def export_scored(path: Path, dictionary: Dictionary, results: Results, job: Job) -> int:
    """As setters' programs read it: capitals run together, and whole numbers. Returns the count."""
    scores: dict[str, int] = {}
    for page in job.watch(results.pages(), "Exporting"):
        entries = [entry for row in page for entry in row.entries]
        keys = fold_all(dictionary.index.spellings.of(entries), dictionary.distinct)
        for entry, key in zip(entries, keys, strict=True):
            score = round(dictionary.scores.of(entry)) if dictionary.score_text(entry) else _USUAL
            if ";" not in key:
                scores[key] = max(score, scores.get(key, score))
    export_lines(path, (f"{upper(key)};{score}" for key, score in scores.items()), job)
    return len(scores)


def export_results(path: Path, found: Search, job: Job) -> None:
    """By the name's extension: CSV, WORD;SCORE for .dict, and otherwise a row a line."""
    results = found.results
    if path.suffix.lower() == ".dict":
        export_scored(path, found.dictionary, results, job)
        return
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
