"""Ruled tables drawn as figures. A column's cells are one caption, which costs a fraction of an HTML table."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil, inf
from typing import NamedTuple

from sfprint.drawing.figure import Align, Blank, Figure, aligned
from sfprint.drawing.lettering import SMALLEST, centred, measure, wrap
from sfprint.drawing.pens import FAINT, THIN, TINT, Pen
from sfprint.drawing.shapes import horizontal, rectangle, vertical
from sfprint.files.names import slug
from sfprint.files.typefaces import Face

BOX = "□"
EDGE = 0.2  # round a table, for the width of its frame
_HEAD, _BAND = 4, 4.2  # the heights of one line of headings, and of a band
_LEAD = 2.9  # between the lines of one cell
_PAD = 0.8


class Column(NamedTuple):
    """In a `RuledTable`, columns with no width share what the others leave."""

    heading: str
    width: float = 0
    face: Face = "text"
    align: Align = "left"
    size: float = SMALLEST

    def write(self, figure: Figure, middle: complex, lines: Sequence[str], lead: float, pad: float = 0) -> None:
        """`middle` is on the column's left edge, halfway down the lines."""
        first = middle + complex(pad + aligned(self.width - 2 * pad, self.align), -lead * (len(lines) - 1) / 2)
        figure.write(centred(first, self.size), "\n".join(lines), self.face, self.size, align=self.align, lead=lead)

    def write_heading(self, figure: Figure, middle: complex, face: Face = "bold", pad: float = 0) -> None:
        self._replace(face=face, size=SMALLEST).write(figure, middle, self.heading.split("\n"), _LEAD, pad)


def ticks(heading: str, width: float = 0) -> Column:
    """For cells of boxes to tick."""
    return Column(heading, width, "text", "centre", 10)


def shared_out(lines: range, most: int) -> list[range]:
    """In the fewest runs of no more than `most`, as even as may be."""
    each = ceil(len(lines) / ceil(len(lines) / most))
    return [lines[first : first + each] for first in range(0, len(lines), each)]


class Band(str):
    """A row that is a heading across the whole table."""


Row = Sequence[str] | Band


class _SetRow(NamedTuple):
    """Each cell is broken into its lines. A band has a `title` and no cells."""

    height: float
    cells: Sequence[list[str]] = ()
    title: str = ""

    @property
    def plain(self) -> bool:
        return not self.title and all(len(lines) == 1 for lines in self.cells)


class RuledTable(NamedTuple):
    """Short rows are filled out with blanks, and long cells wrap. A `boxed` table is ruled both ways, to write in.

    With a `name`, each empty cell is a field, called after the table, its row and its column.
    """

    columns: Sequence[Column]
    rows: Sequence[Row]
    pitch: float = 5.5
    boxed: bool = True
    name: str = ""

    def figure(self, width: float) -> Figure:
        return self.figures(width, inf)[0]

    def figures(self, width: float, most_height: float) -> list[Figure]:
        """As many as it takes, each under its own headings."""
        sharing = sum(not column.width for column in self.columns)
        share = (width - 2 * EDGE - sum(column.width for column in self.columns)) / max(1, sharing)
        table = self._replace(columns=[column._replace(width=column.width or share) for column in self.columns])
        return [table._drawn(rows, width) for rows in table._pages(most_height - 2 * EDGE)]

    @property
    def _head(self) -> float:
        headings = [column.heading for column in self.columns if column.heading]
        return max((_HEAD + _LEAD * heading.count("\n") for heading in headings), default=0)

    def _set(self, row: Row) -> _SetRow:
        if isinstance(row, Band):
            return _SetRow(_BAND, title=row)
        cells = [_lines(row[at] if at < len(row) else "", column) for at, column in enumerate(self.columns)]
        depth = max(map(len, cells))
        return _SetRow(self.pitch if depth == 1 else max(self.pitch, depth * _LEAD + 1), cells)

    def _pages(self, room: float) -> Iterator[list[_SetRow]]:
        rows: list[_SetRow] = []
        used = self._head
        for row in map(self._set, self.rows):
            kept_with_it = self.pitch if row.title else 0
            if rows and used + row.height + kept_with_it > room:
                yield rows
                rows = []
                used = self._head
            rows.append(row)
            used += row.height
        yield rows

    def _drawn(self, rows: list[_SetRow], width: float) -> Figure:
        tops = list(accumulate((row.height for row in rows), initial=EDGE + self._head))
        lefts = list(accumulate((column.width for column in self.columns), initial=EDGE))
        figure = Figure(width, tops[-1] + EDGE, "A table to fill in" if self.boxed else "A table")
        self._rule(figure, rows, lefts, tops)
        runs = _runs(rows)
        for at, column in enumerate(self.columns):
            column.write_heading(figure, complex(lefts[at], EDGE + self._head / 2), pad=_PAD)
            for run in runs:
                middle = complex(lefts[at], (tops[run.start] + tops[run.stop]) / 2)
                lines = [words for number in run for words in rows[number].cells[at]]
                column.write(figure, middle, lines, self.pitch if rows[run.start].plain else _LEAD, _PAD)
        if self.name:
            figure.blanks += self._blanks(rows, lefts, tops)
        return figure

    def _rule(self, figure: Figure, rows: list[_SetRow], lefts: list[float], tops: list[float]) -> None:
        left, *walls, right = lefts
        figure.draw(3, THIN, horizontal(tops[0], left, right))
        for row, top in zip(rows, tops, strict=False):
            figure.draw(1, FAINT, horizontal(top + row.height, left, right))
            if row.title:
                figure.draw(2, Pen(0.12, "tint", "rule"), rectangle(left, top, right - left, row.height))
                figure.write(centred(complex(left + _PAD, top + row.height / 2)), row.title, "bold")
        if self.boxed:
            figure.draw(0, TINT, rectangle(left, EDGE, right - left, self._head))
            figure.draw(3, THIN, rectangle(left, EDGE, right - left, tops[-1] - EDGE))
            for wall in walls:
                figure.draw(1, FAINT, vertical(wall, EDGE, tops[-1]))

    def _blanks(self, rows: list[_SetRow], lefts: list[float], tops: list[float]) -> Iterator[Blank]:
        for at, column in enumerate(self.columns):
            for number, row in enumerate(rows):
                if not row.title and row.cells[at] == [""]:
                    label = " ".join(row.cells[0]) or number + 1
                    name = slug(f"{self.name} {label} {column.heading}", "field").replace("-", "_")
                    yield Blank(name, lefts[at] + 0.3, tops[number] + 0.3, column.width - 0.6, row.height - 0.6)


def _lines(text: str, column: Column) -> list[str]:
    room = column.width - 2 * _PAD
    if BOX in text or measure(text, column.face, column.size) <= room:
        return [text]
    return wrap(text, room, column.face, column.size)


def _runs(rows: Sequence[_SetRow]) -> list[range]:
    """The rows that can share a caption: plain ones that follow each other. Bands are left out."""
    runs: list[range] = []
    for at, row in enumerate(rows):
        if at and row.plain and rows[at - 1].plain:
            runs[-1] = range(runs[-1].start, at + 1)
        elif not row.title:
            runs.append(range(at, at + 1))
    return runs
