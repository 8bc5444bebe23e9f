"""Turns a file's data into a model, or into messages that give each fault's line, cause and cure."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from sfprint.errors import Cure, Place, UserError, UserErrors, suggest
from sfprint.files.models.plain_data import value_at
from sfprint.files.yaml.reading import Steps, YamlFile

M = TypeVar("M", bound=BaseModel)

MOST_FAULTS = 200
_LONGEST_WORD = 80  # that is quoted in a message, or searched for a near miss
_LONGEST_VALUE = 40
_WHOLE_NUMBER = "should be a whole number", "Write it in plain figures, such as 12000."
_NUMBER = "should be a number", "Write it in figures with a point, such as 1.5."
_FLAG = "should be true or false", "Write one of those."
_GROUP = "should be a group of keys and values", "Indent its keys beneath it, each as key: value."
_LIST = "should be a list", "Write it as [a, b], or put each item on its own line after a dash."
_WORDINGS = {
    "int_parsing": _WHOLE_NUMBER,
    "int_parsing_size": _WHOLE_NUMBER,
    "int_type": _WHOLE_NUMBER,
    "int_from_float": _WHOLE_NUMBER,
    "float_parsing": _NUMBER,
    "float_type": _NUMBER,
    "finite_number": _NUMBER,
    "bool_parsing": _FLAG,
    "bool_type": _FLAG,
    "string_type": ("should be text", 'Put "quotes" round it.'),
    "string_too_short": ("is empty", "Fill it in."),
    "string_too_long": ("passes the limit of {max_length:,} letters", "Shorten it."),
    "string_pattern_mismatch": ("has characters that it may not", "An id takes only a to z, figures and hyphens."),
    "greater_than": ("is too low", "It must be more than {gt:,}."),
    "greater_than_equal": ("is below the limit of {ge:,}", "Raise it."),
    "less_than_equal": ("passes the limit of {le:,}", "Lower it."),
    "too_short": ("has too few items", "It needs at least {min_length:,}."),
    "too_long": ("has {actual_length:,} items, past the limit of {max_length:,}", "Remove some."),
    "model_type": _GROUP,
    "model_attributes_type": _GROUP,
    "dict_type": _GROUP,
    "tuple_type": _LIST,
    "list_type": _LIST,
}


class Fault(NamedTuple):
    """`steps` are the keys and indexes that lead to it."""

    steps: Steps
    cause: str
    cure: str | Cure


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for part in get_args(annotation) for model in _models_in(part)]


def _keys_at(model: type[BaseModel], steps: Steps) -> list[str]:
    models = [model]
    for step in steps:
        fields = [model.model_fields[step] for model in models if isinstance(step, str) and step in model.model_fields]
        models = [model for field in fields for model in _models_in(field.annotation)] or models
    return list(dict.fromkeys(field.alias or key for model in models for key, field in model.model_fields.items()))


def _shown(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        return ""
    return f" (“{value[:_LONGEST_VALUE]}…”)" if len(value) > _LONGEST_VALUE else f" (“{value}”)"


def _explained(model: type[BaseModel], fault: Mapping[str, Any]) -> Fault:
    """One of pydantic's faults, in our words. Our validators raise `ValueError(cause, cure, *further steps)`."""
    steps, kind, details = fault["loc"], fault["type"], fault.get("ctx", {})
    key = next((step for step in reversed(steps) if isinstance(step, str)), "the file")[:_LONGEST_WORD]
    if kind == "extra_forbidden":
        return Fault(steps, f"“{key}” is not a key that belongs here.", suggest(key, _keys_at(model, steps[:-1])))
    if kind == "missing" and isinstance(steps[-1], int):
        return Fault(steps, f"“{key}” has too few items.", "Give all of them: a position is [x, y, z].")
    if kind == "missing":
        return Fault(steps, f"“{key}” is missing.", Cure("missing-key", f"Add a line for {key}."))
    if kind in ("literal_error", "union_tag_invalid"):
        choices = re.findall(r"'([^']*)'", details.get("expected") or details["expected_tags"])
        given = details.get("tag", fault["input"])
        cure = suggest(str(given)[:_LONGEST_WORD], choices)
        return Fault(steps, f"The value of “{key}”{_shown(given)} is not on its table.", cure)
    if kind == "value_error" and len(details["error"].args) > 1:
        cause, cure, *further = details["error"].args
        return Fault((*steps, *further), cause, cure)
    cause, cure = _WORDINGS.get(kind, ("cannot be read", "Compare it with the others in the file."))
    numbers = {name: value or 0 for name, value in details.items()}
    subject = f"The value of “{key}”{_shown(fault['input'])}" if steps else "The file"
    return Fault(steps, f"{subject} {cause.format(**numbers)}.", cure.format(**numbers))


def faults_of(model: type[BaseModel], error: ValidationError) -> list[Fault]:
    faults = error.errors(include_url=False)[:MOST_FAULTS]
    strays = (fault["loc"] for fault in faults if fault["type"] == "extra_forbidden")
    misspelt = {
        (*at, meant)
        for *at, key in strays
        for meant in get_close_matches(str(key)[:_LONGEST_WORD], _keys_at(model, at))
    }
    deeper = {fault["loc"][:length] for fault in faults for length in range(len(fault["loc"]))}
    # A misspelt key also leaves the right one missing, and a bad item leaves its list short: one message will do.
    echoes: dict[str, set[Any]] = {"missing": misspelt, "too_short": deeper}
    return [_explained(model, fault) for fault in faults if fault["loc"] not in echoes.get(fault["type"], ())]


def _figure_above(file: YamlFile, keys: list[str], newest: int) -> str:
    given = str(value_at(file.data, keys))
    figures = given[:9]  # int() refuses a very long number
    return figures if given.isascii() and given.isdigit() and int(figures) > newest else ""


def refuse_newer_format(file: YamlFile, newest: int) -> None:
    if figure := _figure_above(file, ["format"], newest):
        cause = f"This file is in format {figure}, and this sfprint reads up to format {newest}."
        raise UserError(cause, "Upgrade sfprint to open it.", file.place(["format"]))


def refuse_newer_generator(file: YamlFile, newest: int) -> None:
    """Its hazards and the dice of its play would come out differently."""
    if figure := _figure_above(file, keys := ["recipe", "generator"], newest):
        cause = f"This campaign was rolled by generator {figure}, and this sfprint has up to generator {newest}."
        raise UserError(cause, "Upgrade sfprint to open it.", file.place(keys))


def validated(model: type[M], file: YamlFile, data: Any = None) -> M:
    """The file's data, or `data` if that has been filled out from it. Reports every fault at once."""
    problems = list(file.problems)
    if file.data is None:
        raise UserError("The file is empty.", "Restore it from a backup, or start it anew.", file.name)
    try:
        result = model.model_validate(file.data if data is None else data)
    except ValidationError as error:
        problems += [UserError(cause, cure, file.place(steps)) for steps, cause, cure in faults_of(model, error)]
        if error.error_count() > MOST_FAULTS:
            cause = f"Only the first {MOST_FAULTS} of its {error.error_count():,} faults are shown."
            problems.append(UserError(cause, "Mend these to see the rest.", file.name))
    if problems:
        raise UserErrors(problems)
    return result


def checked(model: type[M], fields: Mapping[str, Any], place: str = "") -> M:
    """Like `validated`, for fields that come from a command line or a spreadsheet's row."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise UserErrors(
            [
                UserError(cause, cure, Place(place, field=".".join(map(str, steps))))
                for steps, cause, cure in faults_of(model, error)
            ]
        ) from None


def amended(thing: M, fields: Mapping[str, Any]) -> M:
    """A copy with these fields changed, and checked."""
    return checked(type(thing), {**dict(thing), **fields})


def in_line_order(problems: Iterable[UserError]) -> list[UserError]:
    return sorted(problems, key=lambda problem: (problem.place.file, problem.place.sheet, problem.line or 0))
