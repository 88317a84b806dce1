"""Named tuples to JSON objects and back, checked wholly against their declared types.

msgspec does the types, but for the plainest: it is slow to import, and starting needs no others.
The text is the standard library's, which lets through the lone surrogates
that stand for a file name's undecodable bytes.
"""

import json
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

T = TypeVar("T")


def to_json(record: Any) -> str:
    from msgspec import to_builtins

    return json.dumps(to_builtins(record._asdict(), str_keys=True))


def from_json(kind: type[T], text: str | bytes) -> T | None:
    """None unless every field has its declared type. Missing fields take their defaults."""
    given = _parsed(text)
    if not isinstance(given, dict):
        return None
    defaults, names = cast(Any, kind)._field_defaults, cast(Any, kind)._fields
    if len(defaults) == len(names):
        changed = {n: given[n] for n in names if n in given and not _is_same(given[n], defaults[n])}
        if all(_is_plainly(type(defaults[name]), value) for name, value in changed.items()):
            return kind(**changed)
    fields = _converted(_as_object(cast(Any, kind)), given)
    return fields and kind(*(getattr(fields, name) for name in fields.__struct_fields__))


def checked(kind: Any, text: str | bytes) -> Any:
    """A value of any type; None if the text holds none."""
    value = _parsed(text)
    return value if _is_plainly(kind, value) else _converted(kind, value)


def _parsed(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _is_same(value: object, default: object) -> bool:
    return value == default and (isinstance(value, str) or type(value) is type(default))


def _is_plainly(kind: Any, value: object) -> bool:
    if kind == list[str]:
        return isinstance(value, list) and all(isinstance(item, str) for item in value)
    return kind in (bool, int, str) and type(value) is kind


def _converted(kind: Any, value: object) -> Any:
    from msgspec import convert

    try:
        return convert(value, kind, str_keys=True)
    except (ValueError, TypeError, RecursionError):
        return None


@cache
def _as_object(kind: Any) -> type:
    """To msgspec a named tuple is an array, to which no field could be added but at the end."""
    from msgspec import defstruct, field

    fields = [
        (name, hint, field(default_factory=lambda name=name: kind._field_defaults[name]))  # type: ignore[misc]
        if name in kind._field_defaults
        else (name, hint)
        for name, hint in get_type_hints(kind).items()
    ]
    return defstruct(kind.__name__, fields)
