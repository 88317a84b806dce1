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
_USUAL_FIELDS, _MOST_FIELDS = 4, 64
_WRAPPING = 64
"""Room for what describes a list, so that one just within the limit is not refused here."""
# Numbers stay as they are written.
_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)


def is_json(start: str) -> bool:
    """The first of a file's records may be the broken one."""
    return bool(_START.match(start)) or share(_RECORD.match, _LINE.findall(start)[:20]) >= 0.5


def check_length(pieces: Iterable[str]) -> None:
    """By its punctuation, since decoding takes twenty times its size and cannot be stopped."""
    containers = commas = in_string = 0
    escape = ""
    for piece in pieces:
        if "\\" in (piece := escape + piece):
            piece = piece.replace("\\\\", "").replace('\\"', "")
        escape = "\\" * piece.endswith("\\")
        parts = piece.split('"')
        outside = "".join(parts[in_string::2])
        in_string = (in_string + len(parts) - 1) % 2
        containers += outside.count("[") + outside.count("{")
        commas += outside.count(",")
        # The entries are either many small records, or the members of a few long ones.
        is_flat = commas > _MOST_FIELDS * containers
        check_count((commas if is_flat else max(containers, commas // _USUAL_FIELDS)) - _WRAPPING)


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
