"""Decoding JSON: one document, one value a line, or the arrays of a script."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from wordhive.words.job import Job
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.limits import check_count

_GAP = re.compile(r"(?>(?:\s+|//.*|```.*)*)")
_START = re.compile(_GAP.pattern + r"""(?:\[\s*(?:["'\[{\]]|-?\d+\s*,|null)|\{\s*["'}])""")
_LINE = re.compile(r"[^\r\n]+")
_RECORD = re.compile(r'\{\s*".*\}\s*$')
_HOPELESS = 100
# Numbers stay as they are written.
_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)


def is_json(start: str) -> bool:
    """The first of a file's records may be the broken one."""
    return bool(_START.match(start)) or share(_RECORD.match, _LINE.findall(start)[:20]) >= 0.5


def whole_document(pieces: Iterable[str]) -> str:
    """One flat array or object shows its length in its quotation marks, before it is decoded."""
    kept, containers, strings = [], 0, 0
    for piece in pieces:
        kept.append(piece)
        containers += piece.count("[") + piece.count("{")
        strings += max(piece.count('",'), piece.count('":'))
    check_count(strings if containers == 1 else 0)
    return "".join(kept)


def decode_values(document: str) -> list[Any]:
    return list(_values(document))


def decode_intact_lines(document: str, skipped: Counter[str], job: Job) -> list[Any]:
    """The records of JSON Lines. Empty for one broken document, whose lines do not stand alone."""
    records: list[Any] = []
    broken = 0
    for line in _LINE.finditer(document):
        job.step("Reading", line.start() / len(document))
        try:
            records += list(_values(line[0]))
        except json.JSONDecodeError:
            broken += 1
            if broken > len(records) + _HOPELESS:
                return []
    if sum(isinstance(record, dict | list) for record in records) < broken:
        return []
    skipped["broken JSON lines"] += broken
    return records


def _values(document: str) -> Iterator[Any]:
    place = 0
    while (gap := _GAP.match(document, place)) and gap.end() < len(document):
        value, place = _DECODER.raw_decode(document, gap.end())
        yield value
