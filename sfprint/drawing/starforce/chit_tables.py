"""The look-up table in which the Orions' chits lie hidden."""

from collections.abc import Mapping

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import centred
from sfprint.drawing.pens import FAINT, THIN, TINT
from sfprint.drawing.shapes import horizontal, rectangle

_COLUMNS = 10


def look_up_figure(table: Mapping[int, int], width: float, height: float) -> Figure:
    """Every entry is set alike, so nothing tells a hidden chit from a decoy."""
    rows = len(table) // _COLUMNS
    cell, pitch = (width - 0.3) / _COLUMNS, min(7, (height - 0.3) / rows)
    size = 9.5 if pitch > 5 else 7
    figure = Figure(width, rows * pitch + 0.3, "Look-up table")
    for column in range(_COLUMNS):
        keys = list(table)[column * rows : (column + 1) * rows]
        left = 0.15 + column * cell
        first = centred(complex(left, 0.15 + pitch / 2), size)
        figure.draw(1, TINT, rectangle(left, 0.15, cell * 0.58, rows * pitch))
        figure.draw(3, THIN, rectangle(left, 0.15, cell, rows * pitch))
        figure.write(first + cell * 0.29, "\n".join(map(str, keys)), "figure", size, align="centre", lead=pitch)
        chits = "\n".join(str(table[key]) for key in keys)
        figure.write(first + cell * 0.79, chits, "mono", size, align="centre", colour="pale", lead=pitch)
    for row in range(1, rows):
        figure.draw(2, FAINT, horizontal(0.15 + row * pitch, 0.15, width - 0.15))
    return figure
