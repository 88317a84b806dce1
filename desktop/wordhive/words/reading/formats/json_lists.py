"""JSON: arrays, objects, arrays of objects, and one value a line."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from wordhive.words.job import Job
from wordhive.words.reading.detecting.column_roles import purpose_of
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.formats.cells import MAX_COLUMNS, UNQUOTED_TABS, tab_separated
from wordhive.words.reading.formats.json_values import decode_intact_lines, decode_values
from wordhive.words.reading.formats.scripts import as_json, is_script
from wordhive.words.reading.formats.tables import Table
from wordhive.words.reading.limits import Refused
from wordhive.words.reading.text import Text

_WRAPPERS = ("words", "wordlist", "word_list", "entries", "data", "items", "list", "dictionary")
_FEW = 64


def json_table(document: str, skipped: Counter[str], job: Job) -> Table:
    try:
        items = _items(document, skipped, job)
        header, rows = _from_object(items) if isinstance(items, dict) else _from_array(items)
        return Table(Text.from_lines(map(tab_separated, rows), job), UNQUOTED_TABS, header)
    except json.JSONDecodeError as error:
        raise Refused(
            f"its JSON is broken at line {error.lineno}, column {error.colno}: {error.msg.lower()}"
        ) from error
    except RecursionError as error:
        raise Refused("its JSON is nested too deeply") from error


def _items(document: str, skipped: Counter[str], job: Job) -> Any:
    if is_script(document):
        assigned = list(map(_unwrapped, decode_values(as_json(document, job))))
        return assigned[0] if len(assigned) == 1 else list(chain.from_iterable(assigned))
    try:
        values = decode_values(document)
    except json.JSONDecodeError:
        if records := decode_intact_lines(document, skipped, job):
            return records
        raise
    return _unwrapped(values[0] if len(values) == 1 else values)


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
        return _with_siblings(max(named, key=len), parts)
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


def _with_siblings(named: Any, parts: dict[str, Any]) -> Any:
    """Beside "words" there may be more arrays of words, such as those that are only allowed."""
    others = [
        part
        for name, part in parts.items()
        if part is not named
        and _are_words(part)
        and purpose_of(name.removesuffix("s")) not in ("other", "meaning")
    ]
    joining = [part for part in others if len(part) >= max(3, len(named) / 10)]
    return list(chain(named, *joining)) if _are_words(named) else _unwrapped(named)


def _are_words(items: Any) -> bool:
    is_flat = isinstance(items, list) and all(isinstance(item, str) for item in items[:99])
    return is_flat and not _are_meanings(items)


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
