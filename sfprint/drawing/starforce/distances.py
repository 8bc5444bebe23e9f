"""The true distance between every two systems, in as many blocks as the page calls for."""

from itertools import product

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import CELL, elided
from sfprint.drawing.pens import FAINT, THIN, TINT
from sfprint.drawing.shapes import horizontal, rectangle, vertical
from sfprint.drawing.tables import shared_out
from sfprint.starforce.maps import StarMap

_HEAD = 4
_LEAST_ROW = 2.9
_LEAST_NAME = 14


def distance_blocks(star_map: StarMap, width: float, height: float) -> list[Figure]:
    """A block that lies wholly above the diagonal is left out, as another holds the same pairs."""
    systems = star_map.systems
    table = [[star_map.distance(one, other) for other in systems] for one in systems]
    letters = 1 + max(2, len(str(max(len(systems), *map(max, table)))))
    across = shared_out(range(len(systems)), int((width - _LEAST_NAME) / (letters * CELL)) - 1)
    down = shared_out(range(len(systems)), int((height - _HEAD - 0.3) / _LEAST_ROW))
    pitch = min(5, (height - _HEAD - 0.3) / len(down[0]))
    return [
        _block(star_map, table, rows, columns, letters, pitch, width)
        for rows, columns in product(down, across)
        if columns[0] <= rows[-1]
    ]


def _block(
    star_map: StarMap, table: list[list[int]], rows: range, columns: range, letters: int, pitch: float, width: float
) -> Figure:
    figure = Figure(width, _HEAD + len(rows) * pitch + 0.3, "True distances")
    cell = letters * CELL
    start = min(width - len(columns) * cell - 0.3, 60)
    end = start + len(columns) * cell
    first = (_HEAD + pitch / 2 + 0.9) * 1j
    for at in range(0, len(rows), 2):
        figure.draw(1, TINT, rectangle(0, _HEAD + at * pitch, end, pitch))
    for at in range(0, len(columns), 5):
        figure.draw(2, FAINT if at else THIN, vertical(start + at * cell, 0, figure.height - 0.3))
    for down in (_HEAD, figure.height - 0.3):
        figure.draw(2, THIN, horizontal(down, 0, end))

    def spaced(cells: list[object]) -> str:
        return " ".join(f"{figures:>{letters - 1}}" for figures in cells)

    figure.write(complex(start + CELL / 2, _HEAD - 1.1), spaced([column + 1 for column in columns]), "figure")
    names = (elided(star_map.systems[row].name, start - cell - 1) for row in rows)
    figure.write(first + 0.3, "\n".join(spaced([row + 1]) for row in rows), "figure", lead=pitch)
    figure.write(first + cell, "\n".join(names), lead=pitch)
    lines = (spaced(["·" if row == column else table[row][column] for column in columns]) for row in rows)
    figure.write(first + start + CELL / 2, "\n".join(lines), "mono", lead=pitch)
    return figure
