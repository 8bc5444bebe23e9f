"""Checks the plain values that a caller gives. It does without pydantic, which would double a quick call's time."""

import inspect
import secrets
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, ParamSpec, TypeVar, get_args, get_origin

from sfprint.errors import Place, WrongCall, suggest
from sfprint.files.names import LONGEST_NAME, on_one_line

P = ParamSpec("P")
R = TypeVar("R")


class Between(NamedTuple):
    """As in `Annotated[int, Between(1, 6)]`."""

    low: int
    high: int

    def check(self, value: object, field: str) -> int:
        if isinstance(value, int) and self.low <= value <= self.high:
            return value
        cause = f"“{value}” is not a whole number."
        if isinstance(value, int):
            cause = f"{value} passes the limit of {self.high:,}." if value > self.high else f"{value} is too low."
        raise WrongCall(cause, f"Give a whole number from {self.low:,} to {self.high:,}.", Place(field=field))


def _chosen(value: object, choices: Sequence[str], field: str) -> str:
    for choice in choices:
        if choice.casefold() == str(value).casefold():
            return choice
    raise WrongCall(f"“{value}” is not one of the choices.", suggest(str(value), choices), Place(field=field))


def _checked(value: Any, annotation: Any, field: str) -> Any:
    origin, parts = get_origin(annotation), get_args(annotation)
    if value is None:
        return None
    if origin is Annotated:
        return parts[1].check(value, field)
    if origin is Literal:
        return _chosen(value, parts, field)
    if origin is Sequence:
        return [_checked(item, parts[0], field) for item in ([value] if isinstance(value, str | Path) else value)]
    if parts[1:] == (type(None),):
        return _checked(value, parts[0], field)
    if annotation is str:
        return str(value).encode(errors="replace").decode()  # bytes that a terminal could not decode fit in no file
    return value


def checked_arguments(function: Callable[P, R]) -> Callable[P, R]:
    """Holds each argument to its annotation: a number to its `Between`, and a word to its `Literal`."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        given = inspect.signature(function).bind(*args, **kwargs)
        for name, value in given.arguments.items():
            given.arguments[name] = _checked(value, function.__annotations__.get(name), name)
        return function(*given.args, **given.kwargs)

    return call


def checked_name(text: str, what: str, field: str) -> str:
    name: str = on_one_line(text)
    if not name:
        raise WrongCall(f"{what} is empty.", f"Give 1 to {LONGEST_NAME} letters.", Place(field=field))
    if len(name) > LONGEST_NAME:
        raise WrongCall(f"{what} passes the limit of {LONGEST_NAME} letters.", "Shorten it.", Place(field=field))
    return name


def given_values(**values: Any) -> dict[str, Any]:
    """Those that are not None."""
    return {name: value for name, value in values.items() if value is not None}


def seed_or_new(seed: str | None = None) -> str:
    """A new seed is easy to read aloud and to type."""
    if seed is not None:
        return seed
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(4)) for _ in range(2))
