"""Writes YAML that is pleasant to edit, and that any other reader takes the same way."""

import re
from collections.abc import Mapping
from textwrap import wrap
from typing import Any

from sfprint.files.yaml.mistakes import SECRET_KEY

_WIDTH = 110
_ROOM_FOR_A_KEY = 10
_LONGEST_GROUP = 150  # letters of a list or a group on one line
_MOST_ON_A_LINE = 50  # and its items
_KEYWORDS = {"y", "n", "yes", "no", "true", "false", "on", "off", "null"}
_UNSAFE_IN_BLOCK = re.compile(r": | #|[: ]$")
_UNSAFE_IN_FLOW = re.compile(r"[][{},?:]| #| $")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def _escaped(letter: str) -> str:
    return _ESCAPES.get(letter) or (letter if letter.isprintable() else f"\\U{ord(letter):08x}")


def scalar(value: Any, *, in_flow: bool = False) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if not isinstance(value, str):
        return repr(value)
    unsafe = _UNSAFE_IN_FLOW if in_flow else _UNSAFE_IN_BLOCK
    if value[:1].isalpha() and value.isprintable() and value.lower() not in _KEYWORDS and not unsafe.search(value):
        return value
    return f'"{"".join(map(_escaped, value))}"'


def flow(value: Any) -> str:
    """On one line, in brackets."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    return scalar(value, in_flow=True)


def _on_one_line(value: Any) -> str | None:
    """Small things with no name of their own read best as one line."""
    if isinstance(value, Mapping):
        needs_room = "name" in value or any(isinstance(part, Mapping) and part for part in value.values())
    else:
        needs_room = any(isinstance(part, Mapping) and "id" in part for part in value)
    if needs_room or len(value) > _MOST_ON_A_LINE:
        return None
    line = flow(value)
    return line if len(line) <= _LONGEST_GROUP else None


def _prose(text: str, indent: int) -> str:
    lines = text.split("\n")
    margin = "\n" + " " * indent
    if text == text.strip() and all(line.isprintable() and line == line.rstrip() for line in lines):
        if len(lines) > 1:
            return " |-" + "".join(margin + line if line else "\n" for line in lines)
        if len(text) > _WIDTH - indent - _ROOM_FOR_A_KEY and " " in text and "  " not in text:
            folds = wrap(text, _WIDTH - indent, break_long_words=False, break_on_hyphens=False)
            if len(folds) > 1:
                return " >-" + "".join(margin + fold for fold in folds)
    return " " + scalar(text)


def after_key(value: Any, indent: int) -> str:
    """What follows the colon of a key that stands `indent` spaces in."""
    if isinstance(value, str):
        prose = _prose(value, indent + 2)
        return " " + scalar(value) if SECRET_KEY.search(prose) else prose  # which would be read as a slip
    if not isinstance(value, Mapping | list | tuple):
        return " " + scalar(value)
    if line := _on_one_line(value):
        return " " + line
    if isinstance(value, Mapping):
        parts = [entry(key, item, indent + 2) for key, item in value.items()]
    else:
        parts = [list_item(item, indent + 2) for item in value]
    return "".join("\n" + " " * (indent + 2) + part for part in parts)


def entry(key: str, value: Any, indent: int) -> str:
    """Without the first line's margin, as is `list_item`."""
    return f"{scalar(key)}:{after_key(value, indent)}"


def list_item(value: Any, indent: int) -> str:
    return "- " + after_key(value, indent).lstrip("\n ")


def to_yaml(data: Mapping[str, Any], comments: Mapping[str, str] | None = None) -> str:
    """`comments` go above the top-level keys that they name."""
    parts: list[str] = []
    for key, value in data.items():
        remarks = "".join(f"# {line}".rstrip() + "\n" for line in (comments or {}).get(key, "").splitlines())
        if remarks and parts:
            parts.append("\n")
        parts.append(remarks + entry(key, value, 0) + "\n")
    return "".join(parts)
