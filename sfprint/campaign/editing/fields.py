"""Reads and sets one field of anything in a campaign, by a path such as `life.level` or `sites.0.text`."""

from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from sfprint.errors import Place, WrongCall, suggest
from sfprint.files.models.plain_data import plain
from sfprint.files.models.validation import checked
from sfprint.starfaring.systems import Star
from sfprint.wording import without_thousands_commas

M = TypeVar("M", bound=BaseModel)
Value = str | bool | list[str]


class FieldValue(NamedTuple):
    """`value` is as a person would type it, and is empty where the field has none. `kind` is its annotation."""

    value: Value
    kind: Any
    description: str = ""


def _bare(kind: Any) -> Any:
    """Without its constraints, and without None as an alternative."""
    if get_origin(kind) is Annotated or get_origin(kind) in (Union, UnionType):
        return _bare(get_args(kind)[0])
    return kind


def _fields(kind: Any) -> dict[str, tuple[str, FieldInfo]]:
    """By the keys that the file has for them."""
    is_model = isinstance(kind, type) and issubclass(kind, BaseModel)
    return {info.alias or name: (name, info) for name, info in kind.model_fields.items()} if is_model else {}


def _typed(value: Any) -> Any:
    if isinstance(value, tuple):
        return [str(_typed(item)) for item in value]
    if isinstance(value, Star):
        return value.title
    return value if isinstance(value, bool) else "" if value is None else str(value)


def field_of(holder: BaseModel, path: str) -> FieldValue:
    held: Any = holder
    kind: Any = type(holder)
    description = ""
    for key in path.split("."):
        within = _bare(kind)
        if key in (fields := _fields(within)):
            name, info = fields[key]
            default = None if info.is_required() else info.get_default(call_default_factory=True)
            held, kind, description = getattr(held, name, default), info.annotation, info.description or ""
        elif get_origin(within) is dict:
            held, kind = (held or {}).get(key), get_args(within)[1]
        elif get_origin(within) is tuple and key.isdecimal():
            held, kind = dict(enumerate(held or ())).get(int(key)), get_args(within)[0]
        else:
            raise WrongCall(f"There is no field called “{path}”.", suggest(key, list(fields)), Place(field=path))
    typed = _typed(held)
    if get_origin(_bare(kind)) is tuple:
        typed = typed or []
    elif kind == bool | None:
        typed = str(typed).lower()
    return FieldValue(typed, kind, description)


def _with(data: Any, kind: Any, keys: Sequence[str], value: Value | None) -> Any:
    """None where nothing is left. A group that may be left out goes when a key that it needs is emptied."""
    if not keys:
        if _bare(kind) is int and isinstance(value, str):
            value = without_thousands_commas(value).replace("−", "-")
        return None if value == "" or (value == [] and NoneType in get_args(kind)) else value
    key, within = keys[0], _bare(kind)
    if get_origin(within) is tuple:
        items = dict(enumerate(data or ()))
        items[int(key)] = _with(items.get(int(key)), get_args(within)[0], keys[1:], value)
        return [item for item in items.values() if item is not None]
    info = _fields(within)[key][1] if _fields(within) else None
    part = _with((data or {}).get(key), info.annotation if info else get_args(within)[1], keys[1:], value)
    if part is None and info and info.is_required():
        if NoneType in get_args(kind):
            return None
        part = ""  # for the model to refuse
    return {name: each for name, each in {**(data or {}), key: part}.items() if each is not None} or None


def with_values(holder: M, values: Mapping[str, Value | None]) -> M:
    """An empty value puts back the default, or takes an item out of its list. A list's next index adds one."""
    touched = {path.partition(".")[0] for path in values}
    data = {key: plain(value, always=()) if key in touched else value for key, value in holder}
    # What is emptied goes last, or a group that it had removed would come back.
    for path, value in sorted(values.items(), key=lambda item: item[1] in (None, "", [])):
        field_of(holder, path)
        data = _with(data, type(holder), path.split("."), value)
    return checked(type(holder), data)
