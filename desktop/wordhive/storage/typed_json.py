"""Named tuples to JSON objects and back, checked wholly against their declared types.

msgspec does the types. The text is the standard library's, which lets through the lone surrogates
that stand for a file name's undecodable bytes.
"""

import json
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

T = TypeVar("T")


def to_json(record: Any) -> str:
    from msgspec import to_builtins  # Most commands store nothing, and start sooner without it.

    return json.dumps(to_builtins(record._asdict(), str_keys=True))


def from_json(kind: type[T], text: str | bytes) -> T | None:
    """None unless every field has its declared type. Missing fields take their defaults."""
    fields = checked(_as_object(cast(Any, kind)), text) if text else None
    return fields and kind(*(getattr(fields, name) for name in fields.__struct_fields__))


def checked(kind: Any, text: str | bytes) -> Any:
    """A value of any type; None if the text holds none."""
    from msgspec import ValidationError, convert

    try:
        return convert(json.loads(text), kind, str_keys=True)
    except (ValidationError, ValueError, TypeError, RecursionError):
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
