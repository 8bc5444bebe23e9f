"""Reads a form as the arguments of a function of the API, or as new values for a thing's fields."""

import inspect
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, Unpack, get_args, get_origin

from flask import abort, g, request

from sfprint import api
from sfprint.errors import Place
from sfprint.wording import spelled

_WAS = "was:"
_EMPTY = "This cannot be left empty."
_SEPARATORS = {"commas": r"[,\n]", "lines": r"\n"}


def _alternatives(kind: Any) -> list[Any]:
    if get_origin(kind) is Annotated:
        return _alternatives(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [each for part in get_args(kind) if part is not NoneType for each in _alternatives(part)]
    return [kind]


def choices_of(kind: Any) -> list[tuple[str, str]]:
    """The words that a field may be, each with its label."""
    words = [word for each in _alternatives(kind) if get_origin(each) is Literal for word in get_args(each)]
    return [(word, spelled(word)) for word in words]


def typed(name: str) -> str:
    """The last of that name, since a ticked box follows a hidden "false"."""
    return ["", *request.form.getlist(name)][-1].replace("\r\n", "\n").strip()


def field_of(problem: api.UserError) -> str | None:
    """Where to show it: by the field that it names, or else by one whose words it quotes."""
    if problem.field:
        return problem.field
    quoted = (name for name in request.form if typed(name) and f"“{typed(name)}”".lower() in problem.cause.lower())
    return next(quoted, None)


def _items(text: str, separator: str) -> list[str]:
    return [item.strip() for item in re.split(separator, text) if item.strip()]


def number(name: str, text: str, kind: Callable[[str], Any] = int) -> Any:
    try:
        return kind(re.sub(r",(?=\d{3}(\D|$))", "", text.replace("−", "-")))
    except ValueError:
        what, example = ("a whole number", "12") if kind is int else ("a number", "1.5")
        raise api.WrongCall(
            f"“{text[:40]}” is not {what}." if text else _EMPTY, f"Type figures, such as {example}.", Place(field=name)
        ) from None


def pairs(name: str) -> dict[str, str]:
    """From words such as "money=500, wounds=1d6"."""
    items = _items(typed(name), r"\n|,(?=[^,=]+=)")
    if stray := [item for item in items if "=" not in item]:
        raise api.WrongCall(f"“{stray[0][:40]}” has no value.", "Write it as this=that.", Place(field=name))
    return {key.strip(): value.strip() for key, _, value in (item.partition("=") for item in items)}


def scratch_folder() -> Path:
    """It lasts until the request has been answered."""
    if "scratch" not in g:
        g.scratch = TemporaryDirectory(prefix="sfprint-", ignore_cleanup_errors=True)
    return Path(g.scratch.name)


def uploads(name: str) -> list[Path]:
    """Each under the plain part of its own name, by which messages call it."""
    files: list[Path] = []
    for sent in (each for each in request.files.getlist(name) if each.filename):
        own = re.sub(r"[^\w .()-]", "_", re.split(r"[/\\]", sent.filename or "")[-1]).lstrip(". ")[-60:]
        files.append(scratch_folder() / f"{name}-{len(files)}" / (own or "upload"))
        files[-1].parent.mkdir(exist_ok=True)
        sent.save(files[-1])
    return files


def upload(name: str) -> Path:
    if not (files := uploads(name)):
        raise api.WrongCall("No file is chosen.", "Choose one.", Place(field=name))
    return files[0]


def _scalar(name: str, text: str, kinds: Sequence[Any]) -> Any:
    if bool in kinds:
        return text == "true"
    if float in kinds or (int in kinds and (len(kinds) == 1 or re.fullmatch(r"[\d,]+", text))):
        return number(name, text, float if float in kinds else int)
    return text


def _argument(name: str, kind: Any) -> Any:
    """None if the form does not give it. A path comes only from an upload, and never from what was typed.

    A mapping comes from fields such as `effects.money`, or from the `pairs` in the field of its own name.
    """
    kinds = _alternatives(kind)
    lists = [_alternatives(get_args(each)[0]) for each in kinds if get_origin(each) in (Sequence, tuple)]
    if Path in kinds or (lists and Path in lists[0]):
        return (uploads(name) or None) if lists else next(iter(uploads(name)), None)
    if any(get_origin(each) is Mapping for each in kinds):
        keys = (key.removeprefix(f"{name}.") for key in request.form if key.startswith(f"{name}.") and typed(key))
        return {key: typed(f"{name}.{key}") for key in keys} | pairs(name) or None
    if not all(each in (str, int, float, bool) or get_origin(each) is Literal for each in (lists or [kinds])[0]):
        return None
    if not lists:
        return _scalar(name, text, kinds) if (text := typed(name)) else None
    items = _items("\n".join(request.form.getlist(name)), r"[,\n]" if str in lists[0] else r"[,\s]")
    if len(items) == 1 and str in kinds:
        return items[0]
    return [_scalar(name, item, lists[0]) for item in items] or None


def _parameters(function: Callable[..., Any]) -> Iterator[tuple[str, Any, bool]]:
    """Each with its annotation, and whether it must be given."""
    for name, parameter in inspect.signature(function).parameters.items():
        if get_origin(parameter.annotation) is Unpack:
            yield from ((key, kind, False) for key, kind in get_args(parameter.annotation)[0].__annotations__.items())
        else:
            yield name, parameter.annotation, parameter.default is parameter.empty


def arguments(function: Callable[..., Any], **fixed: Any) -> dict[str, Any]:
    """The form's fields that are named after its parameters. What is `fixed` is not the form's to say."""
    found = {}
    for name, kind, needed in _parameters(function):
        if name not in fixed and (value := _argument(name, kind)) is not None:
            found[name] = value
        elif name not in fixed and needed:
            raise api.WrongCall(_EMPTY, "", Place(field=name))
    return found | fixed


def options(typed_dict: Any) -> dict[str, Any]:
    """The form's fields that are named after its keys."""
    given = {name: _argument(name, kind) for name, kind in typed_dict.__annotations__.items()}
    return {name: value for name, value in given.items() if value is not None}


def call(function: Callable[..., Any], **fixed: Any) -> Any:
    return function(**arguments(function, **fixed))


def edited_fields() -> tuple[dict[str, Any], dict[str, Any]]:
    """The fields that were typed over, and what every field held when the page was made."""
    values, before = {}, {}
    for key in (key for key in request.form if key.startswith(_WAS)):
        path = key.removeprefix(_WAS)
        try:
            was, separator = json.loads(request.form[key])
            now: Any = typed(path)
            if isinstance(was, list):
                now = _items("\n".join(request.form.getlist(path)), _SEPARATORS[separator])
        except (ValueError, TypeError, KeyError):
            abort(400)
        now = now == "true" if isinstance(was, bool) else now
        before[path] = was
        if now != (was.strip() if isinstance(was, str) else was):
            values[path] = now
    return values, before
