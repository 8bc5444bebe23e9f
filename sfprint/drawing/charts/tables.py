"""The atlas's tables: a rule under each row, and a gutter between columns that are as wide as their contents."""

from collections.abc import Sequence
from itertools import accumulate
from math import inf

from sfprint.drawing.figure import Align, Figure
from sfprint.drawing.lettering import elided, measure
from sfprint.drawing.pens import FAINT, THIN
from sfprint.drawing.shapes import horizontal
from sfprint.drawing.tables import Column
from sfprint.files.typefaces import Face

HEAD = 4.6  # the height of the headings
GUTTER = 2.2


def fitted(heading: str, cells: Sequence[str], face: Face = "text", align: Align = "left", most: float = inf) -> Column:
    """A column as wide as its contents."""
    widest = max([measure(heading, "figure"), *(measure(cell, face) for cell in set(cells))])
    return Column(heading, min(widest, most), face, align)


def lefts(columns: Sequence[Column]) -> list[float]:
    """Where each column starts, and last of all where another would."""
    return list(accumulate((column.width + GUTTER for column in columns), initial=0.0))


def draw_table(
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
    top = corner + HEAD * 1j
    rule = horizontal(0, 0, beyond - GUTTER)
    figure.draw(2, THIN, rule.moved(top))
    for row in ruled_under or range(1, len(rows) + 1):
        figure.draw(2, FAINT, rule.moved(top + row * pitch * 1j))
    for at, (column, start) in enumerate(zip(columns, starts, strict=True)):
        cells = [elided(row[at], column.width, column.face) for row in rows]
        column.write_heading(figure, top + start - 2.2j, "figure")
        column.write(figure, top + complex(start, len(rows) * pitch / 2), cells, pitch)
