"""Which format a file needs. A key that came after format 1 is marked, as in `Annotated[str, FORMAT_2]`."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel


class Since(NamedTuple):
    format: int


FORMAT_2 = Since(2)


@cache
def later_keys(model: type[BaseModel]) -> dict[str, tuple[int, Any]]:
    """Each with its format, and the default at which it is not written."""
    return {
        name: (mark.format, field.get_default(call_default_factory=True))
        for name, field in model.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Since)
    }


def format_needed(value: Any) -> int:
    """The oldest format that has every key in use, in a model and in all the models within it."""
    if isinstance(value, BaseModel):
        held = value.__dict__
        own = (since for name, (since, default) in later_keys(type(value)).items() if held[name] != default)
        return max([*own, format_needed(tuple(held.values()))])
    return max((format_needed(part) for part in value if isinstance(part, BaseModel | tuple)), default=1)


def format_at(model: BaseModel, keys: Sequence[str]) -> int:
    """The oldest format that has these keys, each within the last, and all that is in use where they lead."""
    if not keys:
        return format_needed((model,))
    since, _ = later_keys(type(model)).get(keys[0], (1, None))
    return max(since, format_at(getattr(model, keys[0]), keys[1:]))
