"""Ruled tables drawn as figures. Each column is one block of text, which costs a fraction of an HTML table."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from sfprint.drawing.figure import Align, Figure
from sfprint.drawing.lettering import Face, measure
from sfprint.drawing.pens import FAINT, THIN
from sfprint.drawing.shapes import line

HEAD = 4.6  # the height of the headings
GUTTER = 2.2


class Column(NamedTuple):
    heading: str
    width: float
    face: Face = "text"
    align: Align = "left"


def elided(text: str, width: float, face: Face = "text") -> str:
    """Shortened in the middle if it must be, since like names tend to differ at their ends."""
    short, keep = text, len(text)
    while keep > 2 and measure(short, face) > width + 1e-6:
        keep -= 1
        tail = max(1, keep // 3)
        short = f"{text[: keep - tail].rstrip()}…{text[-tail:].lstrip()}"
    return short


def fitted(heading: str, cells: Sequence[str], face: Face = "text", align: Align = "left", most: float = 999) -> Column:
    """A column as wide as its contents."""
    widest = max([measure(heading, "figure"), *(measure(cell, face) for cell in set(cells))])
    return Column(heading, min(widest, most), face, align)


def lefts(columns: Sequence[Column]) -> list[float]:
    """Where each column starts, and last of all where another would."""
    return list(accumulate((column.width + GUTTER for column in columns), initial=0.0))


def draw_ledger(
    figure: Figure,
    corner: complex,
    columns: Sequence[Column],
    rows: Sequence[Sequence[str]],
    pitch: float,
    *,
    ruled_under: Sequence[int] = (),
) -> None:
    """Every row has a rule under it, unless `ruled_under` numbers some from 1."""
    *starts, beyond = lefts(columns)
    across = line(0, beyond - GUTTER)
    figure.draw(2, THIN, across.moved(corner + HEAD * 1j))
    for row in ruled_under or range(1, len(rows) + 1):
        figure.draw(2, FAINT, across.moved(corner + (HEAD + row * pitch) * 1j))
    for i, (column, start) in enumerate(zip(columns, starts, strict=True)):
        anchor = corner + start + column.width * {"left": 0, "centre": 0.5, "right": 1}[column.align]
        figure.write(anchor + (HEAD - 1.3) * 1j, column.heading, "figure", align=column.align)
        cells = "\n".join(elided(row[i], column.width, column.face) for row in rows)
        figure.write(anchor + (HEAD + pitch / 2 + 0.9) * 1j, cells, column.face, align=column.align, lead=pitch)
