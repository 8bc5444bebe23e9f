"""Tables and forms drawn as figures. A column's cells are one block of text, a fraction of an HTML table's cost."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from sfprint.drawing.figure import Align, Figure
from sfprint.drawing.lettering import Face, measure, wrap
from sfprint.drawing.pens import FAINT, THIN, TINT, Pen
from sfprint.drawing.shapes import line, rectangle

BOX = "□"
_LEAD, _PAD = 2.9, 0.9


class Column(NamedTuple):
    """Columns with no width share what the others leave."""

    heading: str
    width: float = 0
    face: Face = "text"
    align: Align = "left"
    size: float = 7


def ticks(heading: str, width: float = 0) -> Column:
    """For cells of boxes to tick."""
    return Column(heading, width, "text", "centre", 10)


class Band(str):
    """A row that is a heading across the whole form."""


Row = Sequence[str] | Band
_Cells = list[list[str]]  # a row's cells, each as its lines


class Form(NamedTuple):
    """Short rows are filled out with blanks, and long cells wrap. A `boxed` form is ruled both ways, to write in."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    pitch: float = 5.5
    boxed: bool = True

    def figures(self, width: float, most_height: float) -> list[Figure]:
        """As many as it takes, each under its own headings."""
        spare = [column for column in self.columns if not column.width]
        share = (width - 0.3 - sum(column.width for column in self.columns)) / max(1, len(spare))
        form = self._replace(columns=[column._replace(width=column.width or share) for column in self.columns])
        return [form._figure(width, rows) for rows in form._pages(most_height)]

    def _wrapped(self, row: Row) -> _Cells:
        def lines(text: str, column: Column) -> list[str]:
            room = column.width - 2 * _PAD
            fits = measure(text, column.face, column.size) <= room or BOX in text
            return [text] if fits else wrap(text, room, column.face, column.size)

        return [lines(text, column) for text, column in zip([*row, *[""] * 99], self.columns, strict=False)]

    def _height(self, row: Row) -> float:
        if isinstance(row, Band):
            return 4.2
        most = max(map(len, self._wrapped(row)))
        return self.pitch if most == 1 else max(self.pitch, most * _LEAD + 1)

    @property
    def _head(self) -> float:
        return 1.4 + _LEAD * max(column.heading.count("\n") + 1 for column in self.columns)

    def _pages(self, most_height: float) -> Iterator[list[Row]]:
        rows: list[Row] = []
        used = self._head
        for row in self.rows:
            height = self._height(row)
            if rows and used + height + self.pitch * isinstance(row, Band) > most_height - 0.4:
                yield rows
                rows, used = [], self._head
            rows.append(row)
            used += height
        yield rows

    def _figure(self, width: float, rows: list[Row]) -> Figure:
        tops = list(accumulate(map(self._height, rows), initial=self._head + 0.15))
        lefts = list(accumulate((column.width for column in self.columns), initial=0.15))
        figure = Figure(width, tops[-1] + 0.2)
        self._rule(figure, rows, lefts, tops)
        for column, left in zip(self.columns, lefts, strict=False):
            heading = column._replace(face="bold", size=7)
            _write(figure, heading, left, tops[0] / 2, column.heading.split("\n"), _LEAD)
        placed = zip(rows, tops, tops[1:], strict=False)
        for plain, run in groupby(placed, key=lambda entry: self._is_plain(entry[0])):
            entries = list(run)
            if plain:
                middle = (entries[0][1] + entries[-1][2]) / 2
                for at, (column, left) in enumerate(zip(self.columns, lefts, strict=False)):
                    cells = [row[at] if at < len(row) else "" for row, _, _ in entries]
                    _write(figure, column, left, middle, cells, self.pitch)
                continue
            for row, top, bottom in entries:
                if isinstance(row, Band):
                    _write(figure, Column("", width, "bold"), lefts[0], (top + bottom) / 2, [row], _LEAD)
                    continue
                for column, left, cell in zip(self.columns, lefts, self._wrapped(row), strict=False):
                    _write(figure, column, left, (top + bottom) / 2, cell, _LEAD)
        return figure

    def _is_plain(self, row: Row) -> bool:
        return not isinstance(row, Band) and max(map(len, self._wrapped(row))) == 1

    def _rule(self, figure: Figure, rows: list[Row], lefts: list[float], tops: list[float]) -> None:
        left, span = lefts[0], lefts[-1] - lefts[0]
        across = line(left, left + span)
        figure.draw(3, THIN, across.moved(tops[0] * 1j))
        for row, top, bottom in zip(rows, tops, tops[1:], strict=False):
            figure.draw(1, FAINT, across.moved(bottom * 1j))
            if isinstance(row, Band):
                figure.draw(2, Pen(0.12, "tint", "rule"), rectangle(left, top, span, bottom - top))
        if self.boxed:
            figure.draw(0, TINT, rectangle(left, 0.15, span, tops[0] - 0.15))
            figure.draw(3, THIN, rectangle(left, 0.15, span, tops[-1] - 0.15))
            for wall in lefts[1:-1]:
                figure.draw(1, FAINT, line(complex(wall, 0.15), complex(wall, tops[-1])))


def _write(figure: Figure, column: Column, left: float, middle: float, lines: Sequence[str], lead: float) -> None:
    across = left + {"left": _PAD, "centre": column.width / 2, "right": column.width - _PAD}[column.align]
    baseline = middle - lead * (len(lines) - 1) / 2 + 0.127 * column.size
    figure.write(complex(across, baseline), "\n".join(lines), column.face, column.size, align=column.align, lead=lead)
