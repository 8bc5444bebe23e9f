"""The frame that Outreach's tables share: headings, rules, and the marks on doubtful cells."""

from collections.abc import Iterator, Sequence

from sfprint.drawing.boxes import draw_die
from sfprint.drawing.figure import Align, Figure
from sfprint.drawing.lettering import centred
from sfprint.drawing.pens import FAINT, THIN, Colour, Pen
from sfprint.drawing.shapes import horizontal, rectangle, vertical
from sfprint.files.typefaces import Face
from sfprint.outreach.bands import Band
from sfprint.outreach.charts import Cell, Chart

HEAD = 4.6
_DOUBT, _CORRECTION = Pen(0.35, stroke="spot", dash=".9 .5"), Pen(0.3)


class Grid:
    """A chart's cells, all of one size, so that dice, bars and frames can be drawn in them."""

    def __init__(
        self, chart: Chart, width: float, stub: float, pitch: float, *, turned: bool = False, tail: float = 0
    ) -> None:
        """`stub` and `tail` are the room before and after the cells. If `turned`, the chart's columns run across."""
        self.chart = chart
        self.stub = stub
        self.pitch = pitch
        self.turned = turned
        self.rows, self.columns = (chart.columns, chart.rows) if turned else (chart.rows, chart.columns)
        self.step = (width - stub - tail) / len(self.columns)
        self.figure = Figure(width, HEAD + pitch * len(self.rows) + 0.3, f"The {chart.title} table")
        for row in range(len(self.rows) + 1):
            pen = THIN if row in (0, len(self.rows)) else FAINT
            self.figure.draw(40, pen, horizontal(HEAD + row * pitch, 0, width))

    def centre(self, row: int, column: int) -> complex:
        return complex(self.stub + (column + 0.5) * self.step, HEAD + (row + 0.5) * self.pitch)

    def cells(self, column: int) -> list[Cell]:
        band = self.columns[column]
        return [self.chart.cell(band, row) if self.turned else self.chart.cell(row, band) for row in self.rows]

    def each_column(self) -> Iterator[tuple[float, list[Cell]]]:
        """Its middle, and its cells."""
        for column in range(len(self.columns)):
            yield self.centre(0, column).real, self.cells(column)

    def everywhere(self) -> Iterator[tuple[complex, Cell]]:
        for column in range(len(self.columns)):
            yield from ((self.centre(row, column), cell) for row, cell in enumerate(self.cells(column)))

    def write_down(
        self,
        x: float,
        texts: Sequence[str],
        face: Face = "figure",
        size: float = 8,
        align: Align = "centre",
        *,
        colour: Colour = "ink",
        lift: float = 0,
    ) -> None:
        at = centred(complex(x, HEAD + self.pitch / 2 - lift), size)
        self.figure.write(at, "\n".join(texts), face, size, align=align, colour=colour, lead=self.pitch)

    def head(self, x: float, text: str, align: Align = "centre") -> None:
        self.figure.write(complex(x, HEAD - 1.3), text, "bold", align=align)

    def head_columns(self) -> None:
        for at, column in enumerate(self.columns):
            self.head(self.centre(0, at).real, column.label)
            self.figure.draw(40, FAINT, vertical(self.stub + at * self.step, 0.6, self.figure.height - 0.3))

    def head_rows(self, title: str) -> None:
        self.head(0, title, "left")
        self.write_down(0, [row.label for row in self.rows], align="left")

    def head_rolls(self) -> None:
        """Pips for the rolls that a bare die can give, and figures for those that take a modifier."""
        size = min(self.pitch - 0.9, 4.4)
        x = (self.stub - 1) / 2
        self.head(x, "DIE")
        for at, row in enumerate(self.rows):
            if _is_face(row):
                draw_die(self.figure, complex(x, self.centre(at, 0).imag) - size * (0.5 + 0.5j), int(row.low), size)
        self.write_down(x, ["" if _is_face(row) else row.label for row in self.rows])

    def fill(self, centre: complex, colour: Colour = "tint") -> None:
        corner = centre - complex(self.step, self.pitch) / 2
        self.figure.draw(10, Pen(fill=colour), rectangle(corner.real, corner.imag, self.step, self.pitch))

    def finished(self) -> Figure:
        """A dashed frame and a ? on each doubtful cell; a plain frame and a * on each corrected one."""
        for centre, cell in self.everywhere():
            if cell.sign:
                corner = centre - complex(self.step, self.pitch) / 2 + 0.25 + 0.25j
                frame = rectangle(corner.real, corner.imag, self.step - 0.5, self.pitch - 0.5)
                self.figure.draw(70, _DOUBT if cell.doubt else _CORRECTION, frame)
                self.figure.write(corner + complex(self.step - 0.75, 2.4), cell.sign, "bold", align="right")
        return self.figure


def _is_face(row: Band) -> bool:
    return 1 <= row.low == row.high <= 6
