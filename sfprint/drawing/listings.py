"""The tables of the reference pages and blank forms, which fit themselves to any width."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from sfprint.drawing.figure import Align, Figure
from sfprint.drawing.lettering import SMALLEST, measure, wrap
from sfprint.drawing.pens import FAINT, THIN, TINT
from sfprint.drawing.shapes import horizontal, rectangle
from sfprint.drawing.tables import EDGE, Column, RuledTable
from sfprint.files.typefaces import Face

_GAP = 2
_HEAD = 4
_LEAD_PER_POINT = 0.49
_NARROWEST = 12  # a column of words is never squeezed below this
_STYLES: dict[str, tuple[Face, Align]] = {"t": ("text", "left"), "b": ("bold", "left"), "n": ("figure", "right")}


class Listing(NamedTuple):
    """`styles` has a letter for each column: t for text, b for bold and n for numbers. Text columns may wrap."""

    styles: str
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]


class Form(NamedTuple):
    """A table to write in, whose columns take `shares` of the width. Its empty cells are fields."""

    name: str
    heads: Sequence[str]
    shares: Sequence[float]
    rows: Sequence[Sequence[str]]
    pitch: float = 6.5


def form_figure(form: Form, width: float) -> Figure:
    unit = (width - 2 * EDGE) / sum(form.shares)
    columns = [Column(head, share * unit) for head, share in zip(form.heads, form.shares, strict=True)]
    return RuledTable(columns, form.rows, form.pitch, name=form.name).figure(width)


def listing_figures(listing: Listing, width: float, tallest: float, size: float) -> Iterator[tuple[Listing, Figure]]:
    """A long one comes in even parts, each with the heads again."""
    widths = _widths(listing, width, size)
    while sum(widths) > width + 0.01 and size > SMALLEST:
        size = max(SMALLEST, size - 0.5)
        widths = _widths(listing, width, size)
    columns = [
        Column(head, room, *_STYLES[style], size)
        for head, room, style in zip(listing.heads, widths, listing.styles, strict=True)
    ]
    rows = [
        [wrap(cell, column.width - _GAP, column.face, size) for cell, column in zip(row, columns, strict=True)]
        for row in listing.rows
    ]
    lead = size * _LEAD_PER_POINT
    for part in _even_parts([max(map(len, row)) * lead for row in rows], tallest - _HEAD):
        yield listing._replace(rows=listing.rows[part]), _drawn(columns, rows[part], lead)


def _widths(listing: Listing, width: float, size: float) -> list[float]:
    """Spare room is shared out, and the widest columns of words give up any that is lacking."""
    widths = [
        max(measure(head, "bold"), *(measure(cell, _STYLES[style][0], size) for cell in cells), 0) + _GAP + 0.01
        for style, head, *cells in zip(listing.styles, listing.heads, *listing.rows, strict=True)
    ]
    if (spare := width - sum(widths)) >= 0:
        return [each + spare / len(widths) for each in widths]
    words = [at for at, style in enumerate(listing.styles) if style != "n"]
    room = width - sum(each for at, each in enumerate(widths) if at not in words)
    for done, at in enumerate(sorted(words, key=widths.__getitem__)):
        widths[at] = min(widths[at], max(room / (len(words) - done), _NARROWEST))
        room -= widths[at]
    return widths


def _even_parts(heights: Sequence[float], room: float) -> Iterator[slice]:
    parts = ceil(sum(heights) / room) or 1
    most = min(room, sum(heights) / parts + max(heights, default=0))
    first, used = 0, 0.0
    for at, height in enumerate(heights):
        used += height
        if used > most and at > first:
            yield slice(first, at)
            first, used = at, height
    yield slice(first, None)


def _drawn(columns: Sequence[Column], rows: Sequence[Sequence[list[str]]], lead: float) -> Figure:
    depths = [max(map(len, row)) for row in rows]
    tops = [_HEAD + lines * lead for lines in accumulate(depths, initial=0)]
    lefts = list(accumulate((column.width for column in columns), initial=0.0))
    figure = Figure(lefts[-1], tops[-1] + EDGE, "A table")
    for at, column in enumerate(columns):
        lines = [words for row, depth in zip(rows, depths, strict=True) for words in (row[at] + [""] * depth)[:depth]]
        column.write_heading(figure, complex(lefts[at], _HEAD / 2), pad=_GAP / 2)
        column.write(figure, complex(lefts[at], (_HEAD + tops[-1]) / 2), lines, lead, _GAP / 2)
    for row in range(1, len(rows), 2):
        figure.draw(1, TINT, rectangle(0, tops[row], figure.width, depths[row] * lead))
    figure.draw(2, THIN, horizontal(_HEAD, 0, figure.width))
    figure.draw(2, FAINT, horizontal(tops[-1], 0, figure.width))
    return figure
