"""Lists in which only some lines have a score or a definition."""

import re

from wordhive.words.job import Job
from wordhive.words.reading.text import Text

_FEWEST = 5
_PLENTY = 200
_SAMPLE_LINES = 700
_NUMBER = r"-?\d[\d.,]*"
_LETTER = r"[^\W\d]"


def _lines_like(start: str) -> re.Pattern[str]:
    return re.compile(rf"^ *+{start}.*", re.MULTILINE)


# Marks, one of which the line must hold, and how it starts. No phrase looks like these.
_CERTAIN = (
    ("\t", _lines_like(r"\S[^\t\n]*+\t[ \t]*+(?!#|//)\S")),
    (";", _lines_like(rf"(?:[^;\n]++; *{_NUMBER} *(?:;|$)|[^;\s]++;{_LETTER})")),
    ("|", _lines_like(r"[^|\n]++\| *\w")),
    (",", _lines_like(rf'(?:[^,\n]++(?<!\d), *{_NUMBER} *(?:,|$)|[^,\s]++,"?{_LETTER})')),
)
# A few phrases do look like these: *catch 22*, *Alien: the sequel*, *TV set*.
_LIKELY = (
    (":=-–—", _lines_like(r"[^\s:]++(?::| +(?:--?|[–—=:])) +(?:\d|.*?\b[a-zß-ÿа-я])")),
    (" ", _lines_like(rf"(?:\S++ +\(?{_NUMBER}\)? *$|\d++[.)]? +\S++ *$)")),
    (" ", _lines_like(r"[A-ZÀ-Þ]{2,}+ +\S++ +[a-z]")),
)


def sampled_where_annotated(text: Text, job: Job) -> Text:
    """The same text, to be judged by its annotated lines unless they are just a few odd ones."""
    total = text.line_count()
    for kinds, needed in ((_CERTAIN, min(total / 100, _PLENTY)), (_LIKELY, total / 20)):
        for marks, pattern in kinds:
            count, lines = _find(marks, pattern, text, job)
            if count >= max(_FEWEST, needed):
                return text.with_sample(lines[:: 1 + len(lines) // _SAMPLE_LINES])
    return text


def _find(marks: str, pattern: re.Pattern[str], text: Text, job: Job) -> tuple[int, list[str]]:
    """How many lines match, and some from each block. They may all stand in one corner."""
    count, lines = 0, []
    for block in job.watch(text.blocks):
        if any(mark in block for mark in marks):
            found = pattern.findall(block)
            count += len(found)
            lines += found[:_PLENTY]
    return count, lines
