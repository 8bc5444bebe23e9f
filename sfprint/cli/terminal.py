"""Talks to the user. Results go to standard output and all else to standard error; users' text stays text."""

import json
import re
import sys
from collections.abc import Iterable
from typing import Any

import lazy_loader
import typer

from sfprint import api
from sfprint.cli.cures import worded
from sfprint.errors import UserError
from sfprint.wording import counted

tabulate = lazy_loader.load("tabulate")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FIGURE = re.compile(r"[-−+]?[\d,.]+[%†]?|–|")


def harmless(text: str) -> str:
    """No escape sequence in a name can reach the terminal."""
    return _CONTROLS.sub(" ", text)


def say(*lines: str) -> None:
    for line in lines:
        print(harmless(line), file=sys.stderr)


def say_error(error: UserError) -> None:
    say(*(f"Error: {worded(problem)}" for problem in error.problems))


def warn(*warnings: UserError | str) -> None:
    say(*(f"Warning: {warning if isinstance(warning, str) else worded(warning)}" for warning in warnings))


def say_seed(given: str | None, used: str | None) -> None:
    if given is None and used is not None:
        say(f"Seed: {used} (add --seed {used} to get this again)")


def say_written(files: Iterable["api.Written"]) -> None:
    for file, pages, warnings in files:
        warn(*warnings)
        say(f"Wrote {file}" + (f" ({counted(pages, 'page')})" if pages else ""))


def show(text: str = "") -> None:
    print(harmless(text))


def show_json(data: Any) -> None:
    """JSON is always UTF-8, whatever the terminal's encoding."""
    text = json.dumps(data, ensure_ascii=False, indent=2 if sys.stdout.isatty() else None)
    if not text.isprintable():
        text = _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode() + b"\n")
    sys.stdout.buffer.flush()


def _show_listing(listing: "api.Listing") -> None:
    """Columns of figures line up on the right."""
    rows = [
        [f"{cell:,}" if isinstance(cell, int) else harmless(str(cell)).replace("\n", " ") for cell in row]
        for row in (listing.headings, *listing.rows)
    ]
    sides = ["right" if all(map(_FIGURE.fullmatch, column[1:])) else "left" for column in zip(*rows, strict=True)]
    headings, *lines = tabulate.tabulate(rows, tablefmt="plain", colalign=sides, disable_numparse=True).split("\n")
    typer.secho(headings, bold=True)
    print("".join(f"{line}\n" for line in lines), end="")


def show_result(result: "api.Result", as_json: bool) -> None:
    if as_json:
        show_json(result.json())
        return
    for part in result.summary():
        if isinstance(part, str):
            show(part)
        else:
            _show_listing(part)
