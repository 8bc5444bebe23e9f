"""Guesses what a file indented with tabs meant, so that its other faults can be reported in the same breath."""

import re
from collections.abc import Iterator

from sfprint.errors import Place, UserError

TAB_FAULT = "There is a tab here, which YAML does not allow.", "Indent with spaces."
_MARGIN = re.compile(r"^[ ]*\t[ \t]*(?=[^\s#])", re.M)
_MOST_REPORTED = 50


def tab_problems(text: str, name: str) -> list[UserError]:
    lines = [number for number, line in enumerate(text.split("\n"), 1) if _MARGIN.match(line)]
    return [UserError(*TAB_FAULT, Place(name, line)) for line in lines[:_MOST_REPORTED]]


def _like_the_line_above(text: str) -> str:
    lines = []
    indent = 0
    for tabbed in text.split("\n"):
        line = _MARGIN.sub(" " * indent, tabbed)
        lines.append(line)
        if line.strip() and not line.lstrip().startswith("#"):
            indent = len(line) - len(line.lstrip(" -"))
            if line.rstrip().endswith(":"):
                indent += 2
    return "\n".join(lines)


def _widened(text: str, width: int) -> str:
    return _MARGIN.sub(lambda margin: margin[0].expandtabs(width), text)


def without_tabs(text: str) -> Iterator[str]:
    """The likely readings, each with its lines where they were."""
    yield _like_the_line_above(text)
    for width in (2, 4, 8):
        yield _widened(text, width)
