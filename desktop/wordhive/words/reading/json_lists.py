"""JSON: arrays, objects, arrays of objects, and one value a line."""

import json
import json.scanner
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from wordhive.words.job import Job
from wordhive.words.reading.columns import purpose_of
from wordhive.words.reading.limits import Refused, check_count
from wordhive.words.reading.rows import MAX_COLUMNS, UNQUOTED_TABS, tab_separated
from wordhive.words.reading.sampling import share
from wordhive.words.reading.tables import Table
from wordhive.words.reading.text import Text

_GAP = re.compile(r"(?:\s+|//.*|```.*)*+")
_START = re.compile(_GAP.pattern + r"""(?:\[\s*(?:["'\[{\]]|-?\d+\s*,|null)|\{\s*["'}])""")
_WRAPPERS = ("words", "wordlist", "word_list", "entries", "data", "items", "list", "dictionary")
_FEW = 64


def is_json(start: str) -> bool:
    return bool(_START.match(start))


def json_table(pieces: Iterable[str], job: Job) -> Table:
    try:
        values = list(_values(_document(pieces), job))
        items = _unwrapped(values[0] if len(values) == 1 else values)
        header, rows = _from_object(items) if isinstance(items, dict) else _from_array(items)
        return Table(Text.from_lines(map(tab_separated, rows), job), UNQUOTED_TABS, header)
    except json.JSONDecodeError as error:
        raise Refused(
            f"its JSON is broken at line {error.lineno}, column {error.colno}: {error.msg.lower()}"
        ) from error
    except RecursionError as error:
        raise Refused("its JSON is nested too deeply") from error


def _document(pieces: Iterable[str]) -> str:
    """One flat array or object shows its length in its quotation marks, before it is decoded."""
    kept, containers, strings = [], 0, 0
    for piece in pieces:
        kept.append(piece)
        containers += piece.count("[") + piece.count("{")
        strings += max(piece.count('",'), piece.count('":'))
    check_count(strings if containers == 1 else 0)
    return "".join(kept)


def _values(document: str, job: Job) -> Iterator[Any]:
    """Decoded by the library's Python scanner: the C one cannot be paused or cancelled."""
    decoder: Any = json.JSONDecoder(strict=False)
    parse_string, reported = decoder.parse_string, 0

    def watched_string(text: str, place: int, strict: bool) -> Any:
        nonlocal reported
        if place > reported:
            job.step("Reading", place / len(text))
            reported = place + 2**15
        return parse_string(text, place, strict)

    def watched_number(digits: str) -> str:
        job.step()
        return digits

    decoder.parse_string = watched_string
    decoder.parse_int = decoder.parse_float = watched_number
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    place = 0
    while (gap := _GAP.match(document, place)) and gap.end() < len(document):
        value, place = decoder.raw_decode(document, gap.end())
        yield value


def _unwrapped(value: Any) -> Any:
    """The array or object that holds the words, out of any that describe or group it."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if len(value) > _FEW:
        return value
    parts = {name: part for name, part in value.items() if isinstance(part, list | dict) and part}
    arrays = [part for part in parts.values() if isinstance(part, list)]
    purposes = set(map(purpose_of, parts))
    if "word" in purposes and purposes & {"score", "rank", "meaning"} and len(arrays) == len(parts):
        return [list(parts), *map(list, zip(*arrays, strict=False))]
    named = [part for name, part in parts.items() if name.lower() in _WRAPPERS]
    if named and (len(parts) < len(value) or len(parts) <= 3):
        return _unwrapped(max(named, key=len))
    if not parts:
        is_one_entry = isinstance(value.get("word"), str) and " " not in value["word"]
        return [value] if is_one_entry and all(map(purpose_of, value)) else value
    largest = max(parts.values(), key=len)
    if len(parts) == 1 and len(largest) > 1 and not _are_meanings(largest):
        return _unwrapped(largest)
    if len(arrays) == len(value) and not _are_meanings([item for a in arrays for item in a[:20]]):
        by_letter_or_length = all(len(name) == 1 or name.isdigit() for name in value)
        if by_letter_or_length or sum(map(len, arrays)) >= len(arrays) ** 2:
            return list(chain.from_iterable(arrays))
    return value


def _are_meanings(items: Any) -> bool:
    return share(lambda item: isinstance(item, str) and " " in item, list(islice(items, 999))) > 0.5


def _from_array(items: list[Any]) -> tuple[list[str] | None, Iterator[list[str]]]:
    sample = items[:: 1 + len(items) // 1000]
    if share(lambda item: isinstance(item, dict), sample) >= 0.5:
        fields = _fields(sample)
        return fields, (_cells(item, fields) for item in items)
    if share(lambda item: isinstance(item, list), sample) >= 0.5:
        return None, (
            list(map(_text, item if isinstance(item, list) else [item])) for item in items
        )
    return ["word"], ([_text(item)] for item in items)


def _from_object(items: dict[str, Any]) -> tuple[list[str], Iterator[list[str]]]:
    sample = list(islice(items.values(), 0, None, 1 + len(items) // 1000))
    if fields := _fields(sample):
        has_words = any(purpose_of(field) == "word" for field in fields)
        header = ["id" if has_words else "word", *fields]
        return header, ([word, *_cells(item, fields)] for word, item in items.items())
    header = ["", ""] if all(map(str.isdigit, islice(items, 1000))) else ["word", ""]
    return header, ([word, _text(item)] for word, item in items.items())


def _fields(sample: list[Any]) -> list[str]:
    names = dict.fromkeys(name for item in sample if isinstance(item, dict) for name in item)
    return list(islice(names, MAX_COLUMNS - 1))


def _cells(item: Any, fields: list[str]) -> list[str]:
    if isinstance(item, dict):
        return [_text(item.get(field)) for field in fields]
    return [_text(item) if purpose_of(field) == "word" else "" for field in fields]


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return _text([part for name, part in value.items() if purpose_of(name) == "meaning"])
    if isinstance(value, list):
        return "; ".join(filter(None, map(_text, value)))
    return value if isinstance(value, str) else ""
