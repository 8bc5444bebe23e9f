"""Talks to the user. Results go to standard output and all else to standard error; users' text stays text."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any
from unicodedata import combining, east_asian_width

import typer

from sfprint.cli.cures import cure_of, worded
from sfprint.errors import UserError

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FIGURE = re.compile(r"[-−+]?[\d,.]+[%†]?|–|")


def harmless(text: str) -> str:
    """No escape sequence in a name can reach the terminal."""
    return _CONTROLS.sub(" ", text)


def say(text: str = "") -> None:
    print(harmless(text), file=sys.stderr)


def say_error(error: UserError) -> None:
    for problem in error.problems:
        say(f"Error: {worded(problem)}")


def warn(*warnings: UserError | str) -> None:
    for warning in warnings:
        say(f"Warning: {warning if isinstance(warning, str) else worded(warning)}")


def show(text: str = "") -> None:
    print(harmless(text))


def json_text(data: Any) -> str:
    text = json.dumps(data, ensure_ascii=False, indent=2 if sys.stdout.isatty() else None)
    return (text if text.isprintable() else _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)) + "\n"


def show_json(data: Any) -> None:
    show_bytes(json_text(data).encode())


def show_bytes(content: bytes) -> None:
    """JSON is always UTF-8, whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()


def problem_shape(problem: UserError) -> dict[str, Any]:
    place = {"file": problem.file, "line": problem.line, "field": problem.field}
    return {**place, "cause": problem.cause, "cure": cure_of(problem)}


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if combining(letter) else 2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns of figures line up on the right."""
    cells = [
        [f"{cell:,}" if isinstance(cell, int) else harmless(str(cell)).replace("\n", " ") for cell in row]
        for row in rows
    ]
    columns = list(zip(headings, *cells, strict=True))
    widths = [max(map(_width, column)) for column in columns]
    figures = [all(map(_FIGURE.fullmatch, column[1:])) for column in columns]

    def line(row: Sequence[str]) -> str:
        padding = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        padded = (pad + cell if right else cell + pad for cell, pad, right in zip(row, padding, figures, strict=True))
        return "  ".join(padded).rstrip()

    typer.secho(line(headings), bold=True)
    print("".join(line(row) + "\n" for row in cells), end="")
