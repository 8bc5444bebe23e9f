"""The lists at the back of the atlas: the index, and each system's nearest neighbours."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import ceil
from unicodedata import normalize

from sfprint.drawing.charts.canvas import draw_plot
from sfprint.drawing.charts.key import MEANINGS
from sfprint.drawing.charts.plots import Chart, Plot
from sfprint.drawing.charts.tables import GUTTER, HEAD, draw_table, fitted, lefts
from sfprint.drawing.charts.tags import MARK, draw_tick_box
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import draw_mark
from sfprint.drawing.lettering import elided, measure, wrap
from sfprint.drawing.pens import FAINT, THIN, TINT
from sfprint.drawing.shapes import horizontal, rectangle
from sfprint.drawing.tables import Column
from sfprint.starfaring.routes import nearest
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import distance
from sfprint.wording import signed

NEAREST = 8
_BETWEEN_PANELS = 6
_WRITING_ROOM = 22
_FEWEST = 5


def by_name(plots: Sequence[Plot]) -> list[Plot]:
    """Alphabetical whatever the locale, with É beside E."""
    return sorted(plots, key=lambda plot: (normalize("NFKD", plot.name.casefold()), plot.position))


class Index:
    """A ship's index has boxes to tick and lines to write on; the GM's has entry numbers and finds.

    A name too long for its column runs on to further rows.
    """

    def __init__(self, chart: Chart, sector_of: Mapping[Plot, str], width: float) -> None:
        self._chart = chart
        self._width = width
        self.plots = by_name(chart.systems)
        self.pitch = 5.6 if chart.tick_boxes else 4.6
        cells = _figure_cells(self.plots, sector_of, chart.rim)
        figures = [fitted(heading, column, "mono", "right") for heading, column in cells.items()]
        signs = Column("", 6.6 if chart.tick_boxes else 3.4)
        marks = MARK * max((len(plot.marks) for plot in self.plots), default=0)
        if chart.tick_boxes:
            last = Column("  NOTES", marks + _WRITING_ROOM)
        else:
            last = Column("FINDS" if marks else "", max(8, marks))
        names = [plot.name for plot in self.plots]
        name = fitted("SYSTEM", names, "bold", most=width - lefts([signs, *figures, last])[-1])
        self._names = [wrap(words, name.width, "bold") for words in names]
        self._columns = [signs, name, *figures, last]
        self._cells = list(cells.values())
        self.panels = 2 if len(names) > 8 and self._spare(2) >= 0 else 1
        stars = [MEANINGS[plot.star or "gate"] for plot in self.plots]
        star = fitted("PRIMARY", stars)
        if self._spare(self.panels) >= star.width + GUTTER + (15 if chart.tick_boxes else 0):
            self._columns.insert(2, star)
            self._cells.insert(0, stars)
        self._columns[-1] = last._replace(width=last.width + self._spare(self.panels))

    def _spare(self, panels: int) -> float:
        return (self._width + _BETWEEN_PANELS) / panels - _BETWEEN_PANELS - lefts(self._columns)[-1] + GUTTER

    def figures(self, height: float) -> Iterator[Figure]:
        """One for each page, no taller than `height`."""
        depths = list(map(len, self._names))
        most = self.panels * int((height - HEAD - 0.2) / self.pitch)
        for page in _pages(depths, most, most):
            entries = ceil(len(page) / self.panels)
            panels = [page[start:][:entries] for start in range(0, len(page), entries)]
            figure = Figure(self._width, HEAD + sum(depths[i] for i in panels[0]) * self.pitch + 0.2, "Index")
            for panel, numbers in enumerate(panels):
                self._draw_panel(figure, panel * (self._width + _BETWEEN_PANELS) / self.panels, numbers)
            yield figure

    def _draw_panel(self, figure: Figure, left: float, numbers: range) -> None:
        rows = [
            ["", words, *("" if further else column[i] for column in self._cells), ""]
            for i in numbers
            for further, words in enumerate(self._names[i])
        ]
        starts = list(accumulate((len(self._names[i]) for i in numbers), initial=0))
        draw_table(figure, left, self._columns, rows, self.pitch, ruled_under=starts[1:])
        finds = lefts(self._columns)[-2]
        for row, plot in zip(starts, (self.plots[i] for i in numbers), strict=False):
            middle = complex(left, HEAD + (row + 0.5) * self.pitch)
            draw_plot(figure.stamp(middle + self._columns[0].width - 1.2, 0.7), plot)
            if self._chart.tick_boxes:
                draw_tick_box(figure, middle + 1.4, plot.surveyed)
            for i, mark in enumerate(plot.marks):
                draw_mark(figure.stamp(middle + finds + (i + 0.45) * MARK), mark)


def _figure_cells(plots: Sequence[Plot], sector_of: Mapping[Plot, str], rim: int) -> dict[str, list[str]]:
    """By heading. A column that would be empty is left out."""

    def spaced(words: Iterable[str]) -> str:
        return " ".join(word.rjust(len(str(rim)) + 1) for word in words)

    cells = {
        "SECTOR": [sector_of.get(plot, "") for plot in plots],
        spaced("XYZ"): [spaced(map(signed, plot.position)) for plot in plots],
        "GATE": [f"{distance(GATE, plot.position):.1f}" for plot in plots],
        "ENTRY": [plot.entry for plot in plots],
    }
    return {heading: column for heading, column in cells.items() if any(column)}


def neighbour_tables(chart: Chart, width: float, height: float, first_height: float) -> Iterator[Figure]:
    """For the Gate and every system, the nearest others. One figure for each page; the first has less room."""
    places = [chart.places[0], *by_name(chart.systems)]
    near = nearest([plot.position for plot in places], NEAREST)
    figures = measure(f"{chart.rim:.1f}", "mono")
    # A few long names are cut short, sooner than make every entry deeper.
    usual = sorted(measure(plot.name, "bold") for plot in places)[len(places) * 9 // 10]
    across = 4 if 5 * (usual + GUTTER) + 4 * (figures + 1.5) <= width else 2
    lines = NEAREST // across
    lead = 3.15
    first = (width - across * (figures + 1.5)) / (across + 1)
    pitch = (width - first) / across
    most, at_first = (int((room - HEAD - 0.2) / (lines * lead)) for room in (height, first_height))
    for page in _pages([1] * len(places), most, max(1, at_first)):
        figure = Figure(width, HEAD + len(page) * lines * lead + 0.2, "Nearest neighbours")
        figure.write(1 + (HEAD - 1.3) * 1j, "FROM", "figure")
        figure.write(complex(first, HEAD - 1.3), "PARSECS TO THE NEAREST, READING ACROSS", "figure")
        figure.draw(2, THIN, horizontal(HEAD, 0, width))
        figure.draw(2, FAINT, horizontal(figure.height - 0.2, 0, width))
        for row in range(1, len(page), 2):
            figure.draw(1, TINT, rectangle(0, HEAD + row * lines * lead, width, lines * lead))
        baseline = (HEAD + lead / 2 + 0.9) * 1j
        names = (words for i in page for words in _in_lines(places[i].name, first - GUTTER, lines))
        figure.write(1 + baseline, "\n".join(names), "bold", lead=lead)
        for column in range(across):
            pairs = [(places[i], places[j]) for i in page for j in near[i][column::across]]
            edge = baseline + first + column * pitch + figures
            gaps = (f"{distance(a.position, b.position):.1f}" for a, b in pairs)
            figure.write(edge, "\n".join(gaps), "mono", align="right", lead=lead)
            names = (elided(other.name, pitch - figures - GUTTER) for _, other in pairs)
            figure.write(edge + 1.3, "\n".join(names), lead=lead)
        yield figure


def _in_lines(name: str, width: float, count: int) -> list[str]:
    lines = wrap(name, width, "bold")
    if len(lines) > count:
        lines[count - 1 :] = [elided(" ".join(lines[count - 1 :]), width, "bold")]
    return lines + [""] * (count - len(lines))


def _pages(depths: Sequence[int], most: int, at_first: int) -> list[range]:
    """Entries of so many rows each, in full pages; except that the last is never left with only a line or two."""
    count = len(depths)
    starts = [0]
    room = at_first
    for entry, depth in enumerate(depths):
        if depth > room and entry > starts[-1]:
            starts.append(entry)
            room = most
        room -= depth
    if len(starts) > 1 and starts[-1] - starts[-2] > 2 * _FEWEST and sum(depths[-_FEWEST:]) <= most:
        starts[-1] = min(starts[-1], count - _FEWEST)
    return [range(*ends) for ends in pairwise([*starts, count]) if count]
