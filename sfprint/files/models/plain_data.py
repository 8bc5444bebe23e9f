"""Models as the plain data that goes into a user's files."""

from collections.abc import Collection, Iterable
from typing import Any

from pydantic import BaseModel

from sfprint.files.formats import later_keys

_SCALARS = frozenset({str, int, float, bool, type(None)})
_FIRST = ("format", "id", "name")
_LAST = ("look", "image", "notes", "secret", "locked", "locked_parts", "rerolls", "crew", "state")


def in_order(fields: Collection[str]) -> list[str]:
    middle = [field for field in fields if field not in _FIRST + _LAST]
    return [field for field in (*_FIRST, *middle, *_LAST) if field in fields]


def plain(
    value: Any,
    *,
    always: Collection[str] | None = None,
    never: Collection[str] = (),
    even_if_none: Collection[str] = (),
    without_unused: bool = False,
) -> Any:
    """With `always` given, any other field that stands at its default is left out, and so is any
    that is None, unless it is among `even_if_none`. `without_unused` leaves out a later format's keys at their
    defaults, so that an older sfprint can read the rest.
    """
    orders: dict[type[BaseModel], list[tuple[str, str, Any]]] = {}
    unlike_anything = object()

    def left_out_at(kind: type[BaseModel], name: str) -> Any:
        if without_unused and name in later_keys(kind):
            return later_keys(kind)[name][1]
        if always is None or name in even_if_none:
            return unlike_anything
        return None if name in always else kind.model_fields[name].get_default(call_default_factory=True)

    def fields_of(kind: type[BaseModel]) -> list[tuple[str, str, Any]]:
        if kind not in orders:
            orders[kind] = [
                (name, kind.model_fields[name].alias or name, left_out_at(kind, name))
                for name in in_order(kind.model_fields)
                if name not in never
            ]
        return orders[kind]

    def convert(part: Any) -> Any:
        if type(part) in _SCALARS:
            return part
        if isinstance(part, (tuple, list)):
            return [convert(item) for item in part]
        if isinstance(part, dict):
            return {key: convert(item) for key, item in part.items()}
        held = part.__dict__
        return {
            key: field if type(field) in _SCALARS else convert(field)
            for name, key, default in fields_of(type(part))
            if (field := held[name]) != default
        }

    return convert(value)


def value_at(data: Any, keys: Iterable[str]) -> Any:
    """Where the keys lead in plain data, or None if they lead nowhere."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data
