"""The exam words, each with a model-written hint and sentence for the sense that exams test."""

from functools import cache
from typing import NamedTuple

from wordhive.words.bundled import data_path, data_rows

_FOLDER = "dictionaries/exam"


class ExamSense(NamedTuple):
    part: str
    """Of speech."""
    hint: str
    sentence: str
    """It has the word once, in that very form."""


@cache
def exam_senses() -> dict[str, ExamSense]:
    names = sorted(path.name for path in data_path(_FOLDER).glob("*.tsv"))
    rows = (row for name in names for row in data_rows(f"{_FOLDER}/{name}"))
    return {word: ExamSense(*rest) for word, *rest in rows}
