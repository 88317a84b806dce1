"""Named tuples to JSON and back, checked wholly before they are used."""

import json
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

T = TypeVar("T")


def to_json(record: Any) -> str:
    return json.dumps(record._asdict())


def from_json(kind: type[T], text: str | bytes) -> T | None:
    """None unless every field has its declared type. Missing fields take their defaults."""
    try:
        fields = json.loads(text)
        if all(conforms(value, kind.__annotations__[name]) for name, value in fields.items()):
            return kind(**fields)
    except (ValueError, TypeError, KeyError, AttributeError):
        pass
    return None


def conforms(value: object, kind: Any) -> bool:
    if isinstance(kind, UnionType):
        return any(conforms(value, option) for option in get_args(kind))
    if get_origin(kind) is list:
        (item,) = get_args(kind)
        return isinstance(value, list) and all(type(member) is item for member in value)
    return type(value) is kind or (kind is float and type(value) is int)
