"""Markdown as paragraphs that a drawing can set."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from sfprint.drawing.props.text import Paragraph, Run
from sfprint.press.html.markdown import markdown_tokens
from sfprint.starfaring.story.clue_words import BURNT

if TYPE_CHECKING:
    from markdown_it.token import Token

_HIDDEN = "\ufffc"  # holds the place of burnt words, whose bars Markdown would take for a table's
_EMPHASIS = {"strong": "bold", "em": "italic", "s": "struck"}


def _lines(inline: "Token", *, verse: bool) -> Iterator[tuple[Run, ...]]:
    """Only a hard break starts a new line, except in `verse`."""
    runs: list[Run] = []
    marks: dict[str, bool] = {}
    for token in inline.children or ():
        if token.tag in _EMPHASIS:
            marks[_EMPHASIS[token.tag]] = token.nesting > 0
        elif token.type == "hardbreak" or (verse and token.type == "softbreak"):
            yield tuple(runs)
            runs = []
        else:
            parts = filter(None, re.split(f"({_HIDDEN})", " " if token.type == "softbreak" else token.content))
            runs += [Run("", hidden=True) if part == _HIDDEN else Run(part, **marks) for part in parts]
    yield tuple(runs)


def paragraphs_of(text: str) -> list[Paragraph]:
    """A table's row becomes a line, with a dot between its cells."""
    found: list[Paragraph] = []
    inside: list[str] = []
    label = ""
    for token in markdown_tokens(text.replace(BURNT, _HIDDEN).replace("\t", "  ")):
        if token.nesting > 0:
            inside.append(token.type.removesuffix("_open"))
        elif token.nesting < 0:
            inside.pop()
        if token.type == "list_item_open":
            label = f"{token.info}." if token.info else "•"
        elif token.type in ("hr", "tr_open"):
            found.append(Paragraph((), "rule" if token.type == "hr" else "text"))
        elif token.type in ("fence", "code_block"):
            found += [Paragraph((Run(code.replace(_HIDDEN, "…")),)) for code in token.content.splitlines()]
        elif token.type == "inline" and "tr" in inside:
            cell = (run._replace(bold=run.bold or "th" in inside) for run in next(_lines(token, verse=False)))
            before = (*found[-1].runs, Run(" · ")) if found[-1].runs else ()
            found[-1] = Paragraph((*before, *cell))
        elif token.type == "inline":
            kind = _kind(inside)
            for runs in _lines(token, verse=kind == "quote"):
                found.append(Paragraph(runs, kind, label, inside.count("list_item")))
                label = ""
    return found


def _kind(inside: list[str]) -> Literal["text", "heading", "item", "quote"]:
    if "heading" in inside:
        return "heading"
    return "quote" if "blockquote" in inside else "item" if "list_item" in inside else "text"
