"""Tables drawn as figures. A column is one caption, which costs WeasyPrint a fraction of what its cells would."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from sfprint.drawing.figure import Align, Blank, Figure
from sfprint.drawing.lettering import SMALLEST, Face, measure, wrap
from sfprint.drawing.pens import FAINT, THIN, TINT
from sfprint.drawing.shapes import line, rectangle
from sfprint.files.names import slug

_GAP, _HEAD, _LEAD_PER_POINT = 2, 4, 0.49
_STYLES: dict[str, tuple[Face, Align]] = {"t": ("text", "left"), "b": ("bold", "left"), "n": ("figure", "right")}


class Listing(NamedTuple):
    """`styles` has a letter for each column: t for text, b for bold and n for numbers. Text columns may wrap."""

    styles: str
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]


class Form(NamedTuple):
    """A table to write in. An empty cell is a field, called after the form, its row and its column."""

    name: str
    heads: Sequence[str]
    shares: Sequence[float]
    rows: Sequence[Sequence[str]]
    pitch: float = 6.5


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
        widths[at] = min(widths[at], max(room / (len(words) - done), 12))
        room -= widths[at]
    return widths


def _drawn(listing: Listing, rows: Sequence[Sequence[list[str]]], widths: Sequence[float], size: float) -> Figure:
    lead, depths = size * _LEAD_PER_POINT, [max(map(len, row)) for row in rows]
    figure = Figure(sum(widths), _HEAD + sum(depths) * lead + 0.2, "A table")
    lefts = list(accumulate(widths, initial=0.0))
    for at, (style, head) in enumerate(zip(listing.styles, listing.heads, strict=True)):
        face, align = _STYLES[style]
        x = lefts[at] + _GAP / 2 if align == "left" else lefts[at + 1] - _GAP / 2
        figure.write(complex(x, _HEAD - 1.1), head, "bold", align=align)
        lines = (words for row, depth in zip(rows, depths, strict=True) for words in (row[at] + [""] * depth)[:depth])
        figure.write(complex(x, _HEAD + lead * 0.76), "\n".join(lines), face, size, align=align, lead=lead)
    for row, above in list(enumerate(accumulate(depths[:-1], initial=0)))[1::2]:
        figure.draw(1, TINT, rectangle(0, _HEAD + above * lead, figure.width, depths[row] * lead))
    figure.draw(2, THIN, line(_HEAD * 1j, complex(figure.width, _HEAD)))
    figure.draw(2, FAINT, line((figure.height - 0.2) * 1j, complex(figure.width, figure.height - 0.2)))
    return figure


def listing_figures(listing: Listing, width: float, tallest: float, size: float) -> Iterator[tuple[Listing, Figure]]:
    """A long one comes in even parts, each with the heads again."""
    while sum(widths := _widths(listing, width, size)) > width + 0.01 and size > SMALLEST:
        size = max(SMALLEST, size - 0.5)
    rows = [
        [
            wrap(cell, room - _GAP, _STYLES[style][0], size)
            for cell, room, style in zip(row, widths, listing.styles, strict=True)
        ]
        for row in listing.rows
    ]
    depths = [max(map(len, row)) * size * _LEAD_PER_POINT for row in rows]
    parts = ceil(sum(depths) / (tallest - _HEAD)) or 1
    first, used, even = 0, 0.0, min(tallest - _HEAD, sum(depths) / parts + max(depths, default=0))
    for at, depth in enumerate(depths):
        if (used := used + depth) > even and at > first:
            yield listing._replace(rows=listing.rows[first:at]), _drawn(listing, rows[first:at], widths, size)
            first, used = at, depth
    yield listing._replace(rows=listing.rows[first:]), _drawn(listing, rows[first:], widths, size)


def form_figure(form: Form, width: float) -> Figure:
    top, inner = 0.2 + _HEAD * any(form.heads), width - 0.4
    figure = Figure(width, top + len(form.rows) * form.pitch + 0.2, "A table to fill in")
    lefts = [0.2 + inner * share / sum(form.shares) for share in accumulate(form.shares, initial=0)]
    figure.draw(1, TINT, rectangle(0.2, 0.2, inner, top - 0.2))
    for at, head in enumerate(form.heads):
        figure.write(complex(lefts[at] + 0.8, _HEAD - 0.9), head, "bold")
        cells = "\n".join(row[at] for row in form.rows)
        figure.write(complex(lefts[at] + 0.8, top + form.pitch / 2 + 0.9), cells, lead=form.pitch)
        for number, row in enumerate(form.rows):
            if not row[at]:
                name = slug(f"{form.name} {row[0] or number + 1} {head}", "field").replace("-", "_")
                box = (
                    lefts[at] + 0.3,
                    top + number * form.pitch + 0.3,
                    lefts[at + 1] - lefts[at] - 0.6,
                    form.pitch - 0.6,
                )
                figure.blanks.append(Blank(name, *box))
    for y in (top + row * form.pitch for row in range(len(form.rows))):
        figure.draw(2, FAINT, line(complex(0.2, y), complex(0.2 + inner, y)))
    for x in lefts[1:-1]:
        figure.draw(2, FAINT, line(complex(x, 0.2), complex(x, figure.height - 0.2)))
    figure.draw(3, THIN, rectangle(0.2, 0.2, inner, figure.height - 0.4))
    return figure
