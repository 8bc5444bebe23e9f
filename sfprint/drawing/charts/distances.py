"""The triangular distance table of a road atlas."""

from collections.abc import Sequence
from math import ceil

from sfprint.drawing.charts.example import EXAMPLE, draw_example
from sfprint.drawing.charts.plots import Plot
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import elided, measure
from sfprint.drawing.pens import FAINT, THIN, TINT
from sfprint.drawing.shapes import line, rectangle
from sfprint.starfaring.travel import distance

MOST_IN_TRIANGLE = 40
_TIP_NOTE = "Pairs among the last names: read up"
_PAD = 0.38  # each side of a figure
_LONGEST_NAME = 48
_LEAST_NAME = 25
_LEAST_ROW = 3.1


def distance_table(places: Sequence[Plot], width: float, height: float) -> Figure | None:
    """If it is too wide, the tip of the triangle is turned into the empty corner. If it still cannot fit, nothing."""
    cells = [[f"{distance(a.position, b.position):.1f}" for b in places] for a in places]
    count = len(places)
    least = max(measure(cell) for row in cells for cell in row) + 2 * _PAD
    beside = [width - i * (least + 0.3) - 1.5 for i in range(count)]
    rooms = beside if beside[-1] >= _LONGEST_NAME else [_LONGEST_NAME] * count
    names = [elided(plot.name, room, "bold") for plot, room in zip(places, rooms, strict=True)]
    widths = [measure(name, "bold") + 1.5 for name in names]
    pitch = min([9, *((width - widths[i]) / i for i in range(1, count))])
    columns = count - 1
    drop = 0
    if pitch < least:
        pitch = least + 0.3
        columns = max(count // 2, min(count - 3, int((width - max(widths)) / pitch)))
        drop = _clearance(widths, columns, pitch, width)
    row = min(6, height / (count + drop))
    if row < _LEAST_ROW or width - columns * pitch + 0.01 < min(max(widths[columns:]), _LEAST_NAME):
        return None
    figure = Figure(width, row * (count + drop) + 0.2, "Distances in parsecs")

    table = _Triangle(figure, complex(0.15, drop * row), pitch, row, 1)
    table.draw(names, cells, columns, width - columns * pitch)
    if columns < count - 1:
        # Turned half round: its last name is at the top, and its figures lie to the right of its names.
        tip = [cells_of_row[columns:][::-1] for cells_of_row in cells[columns:][::-1]]
        corner = _Triangle(figure, complex(width - 0.15, len(tip) * row + 0.15), pitch, row, -1)
        corner.draw(names[columns:][::-1], tip, len(tip) - 1, width - (len(tip) - 1) * pitch)
        figure.write(complex(width - 1.15, (len(tip) + 0.5) * row + 1), _TIP_NOTE, align="right")
    elif example := _room_for_example(widths, pitch, row, width):
        draw_example(figure, example, places)
    return figure


def _room_for_example(widths: Sequence[float], pitch: float, row: float, width: float) -> complex | None:
    corner = complex(width - EXAMPLE.real, 2)
    rows = ceil((EXAMPLE.imag + 4) / row)
    clear = all(i * pitch + name + 3 < corner.real for i, name in enumerate(widths[:rows]))
    return corner if clear and len(widths) >= rows else None


def _clearance(widths: Sequence[float], columns: int, pitch: float, width: float) -> int:
    """How many rows the main triangle must drop to pass under the one in the corner."""
    tip = widths[columns:]
    starts = [width - (len(tip) - 1 - i) * pitch - name for i, name in enumerate(tip)]
    starts.append(width - measure(_TIP_NOTE))
    ends = [min(i, columns) * pitch + name + 8 for i, name in enumerate(widths)]
    return next(
        drop
        for drop in range(len(starts) + 1)
        if all(end <= min(starts[i + drop : i + drop + 2], default=ceil(end)) for i, end in enumerate(ends))
    )


class _Triangle:
    """Drawn from its corner, down and to the right if `way` is 1, and up and to the left if it is -1."""

    def __init__(self, figure: Figure, corner: complex, pitch: float, row: float, way: int) -> None:
        self._figure = figure
        self._corner = corner
        self._pitch = pitch
        self._row = row
        self._way = way

    def _at(self, column: float, row: float) -> complex:
        return self._corner + self._way * complex(column * self._pitch, row * self._row)

    def draw(self, names: Sequence[str], cells: Sequence[Sequence[str]], columns: int, name_room: float) -> None:
        figure = self._figure
        count = len(names)
        way = self._way
        steps = [self._at(0, count)]
        for i, name in enumerate(names):
            end = min(i, columns)
            words = elided(name, name_room + (columns - end) * self._pitch - 1.3, "bold")
            figure.write(self._at(end, i + 0.5) + way + 0.9j, words, "bold", align="left" if way > 0 else "right")
            steps += [self._at(end, i), self._at(end, i + 1)] if i else [self._at(0, 1)]
            if i % 2 and end:
                corner = self._at(0, i)
                size = self._at(end, i + 1) - self._at(0, i)
                figure.draw(1, TINT, rectangle(corner.real, corner.imag, size.real, size.imag))
        figure.draw(3, THIN, line(*steps).closed())
        for column in range(columns):
            figure.draw(2, FAINT, line(self._at(column, column + 1), self._at(column, count)))
            figures = [row[column] for row in cells[column + 1 :]][::way]
            first = self._at(column + 0.5, column + 1.5 if way > 0 else count - 0.5)
            inset = max(_PAD, (self._pitch - measure("10.0")) / 2) if self._pitch > 7.5 else _PAD
            first += self._pitch / 2 - inset + 0.9j
            figure.write(first, "\n".join(figures), align="right", lead=self._row)
