"""The top and side views: a region seen square on, over a grid and range rings."""

from itertools import groupby
from math import ceil, floor
from typing import Literal

from sfprint.drawing.boxes import row_of_boxes
from sfprint.drawing.charts.canvas import Canvas
from sfprint.drawing.charts.occupancy import Box
from sfprint.drawing.charts.plots import Chart, Drawing
from sfprint.drawing.charts.regions import AXES, Region, Span, disc_within, round_step
from sfprint.drawing.charts.tags import LINE, full_tag, name_tag
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import CELL
from sfprint.drawing.pens import GRID, INK, PAPER, RIM, RING, THIN, TINT, Pen
from sfprint.drawing.shapes import Shape, circle, horizontal, joined, line, polar, polygon, rectangle, vertical
from sfprint.starfaring.systems import Position

_FOOT = 4.2  # under the frame, for the figures along it
_RIM_SLACK, _CUT_SLACK = 3.7, 11  # from the frame to the outermost grid point; systems crowd a cut edge, not the rim


def flat_view(chart: Chart, region: Region, view: Literal["top", "side"], width: float, height: float) -> Drawing:
    across, up, depth = AXES[view]
    from_above = view == "top"
    figure = Figure(width, height, f"The cluster from {'above' if from_above else 'the side'}")
    frame = Box(CELL * len(str(-chart.rim)) + 1.2, 0.25, width - 0.25, height - _FOOT)
    grid = _Grid(frame, region.spans[across], region.spans[up], chart.rim)
    canvas = Canvas(figure, frame, scale=1 if from_above or grid.unit > 7 else 0.8, toll=0.3)

    def point(position: Position) -> complex:
        return grid.at(complex(position[across], position[up]))

    grid.draw(figure, chart.rim)
    for trail in chart.trails:
        canvas.trail([point(position) for position in trail])
    # The viewer is above in the top view, and at -Y in the side view.
    nearest_first = sorted(region.plots, key=lambda plot: plot.position[depth], reverse=from_above)
    points = ((point(plot.position), plot) for plot in nearest_first)
    if from_above:
        canvas.stars(points, 2 * LINE + 0.5)
        canvas.label(lambda plot: full_tag(plot, chart.tick_boxes))
        canvas.legend("FROM ABOVE", -1 - 1j)
    else:
        canvas.stars(points, LINE + 0.5)
        canvas.label(name_tag)
        canvas.legend("FROM THE −Y SIDE", -1 - 1j)
    canvas.legend(f"+{'XYZ'[up]} ↑  +X →", 1 - 1j)
    _draw_scale_bar(canvas, grid.unit)
    bearings = sorted(range(-135, 225, 5), key=lambda degrees: abs(degrees - 45))
    for ring in grid.rings(chart.rim):
        canvas.note(f"{ring} pc", (grid.at(0) + polar(ring * grid.unit, degrees) for degrees in bearings), "spot")
    return canvas.finished()


class _Grid:
    """Parsecs onto paper, at one scale both ways."""

    def __init__(self, frame: Box, across: Span, up: Span, rim: int) -> None:
        self._frame = frame
        self._across = across
        self._up = up
        self._middle = complex(sum(across), sum(up)) / 2
        sides = ((frame.width, across), (frame.height, up))
        self.unit = min(
            (length - 2 * (_RIM_SLACK if high - low == 2 * rim and rim > 5 else _CUT_SLACK)) / max(2, high - low)
            for length, (low, high) in sides
        )

    def at(self, parsecs: complex) -> complex:
        return self._frame.centre + (parsecs - self._middle).conjugate() * self.unit

    def rings(self, rim: int) -> range:
        step = round_step(max(15 / self.unit, min(2, rim / 4)))
        return range(step, rim, step)

    def draw(self, figure: Figure, rim: int) -> None:
        figure.draw(0, TINT, rectangle(*self._frame.extent))
        if charted := disc_within(rim, self._across, self._up):
            figure.draw(1, PAPER, polygon(*(self._frame.nearest(self.at(point)) for point in charted)))
        self._draw_lines(figure)
        self._draw_figures(figure, rim)
        figure.draw(3, RING, joined(map(self._ring, self.rings(rim))))
        figure.draw(3, RIM, self._ring(rim))
        for degrees in range(0, 360, 2):
            foot = self.at(polar(rim, degrees))
            if tick := self._frame.clip(foot, foot + polar(1.1 if degrees % 10 else 2.2, -degrees)):
                figure.draw(3, Pen(0.2, stroke="spot"), line(*tick))

    def _stops(self, step: int, inset: float) -> tuple[range, range]:
        """The multiples of `step` that the frame shows, across and up."""
        reach = complex(self._frame.width / 2 - inset, self._frame.height / 2 - inset) / self.unit
        low, high = (self._middle - reach) / step, (self._middle + reach) / step
        return (
            range(ceil(low.real) * step, floor(high.real) * step + 1, step),
            range(ceil(low.imag) * step, floor(high.imag) * step + 1, step),
        )

    def _draw_lines(self, figure: Figure) -> None:
        left, top, right, bottom = self._frame
        columns, rows = self._stops(round_step(6 / self.unit), 0.5)
        for stop in columns:
            figure.draw(2, GRID if stop else THIN, vertical(self.at(stop).real, top, bottom))
        for stop in rows:
            figure.draw(2, GRID if stop else THIN, horizontal(self.at(stop * 1j).imag, left, right))

    def _draw_figures(self, figure: Figure, rim: int) -> None:
        step = round_step(7 / self.unit)
        columns, rows = ([stop for stop in stops if abs(stop) <= rim] for stops in self._stops(step, 3))
        for stop in columns:
            figure.write(complex(self.at(stop).real, self._frame.bottom + 3.2), _figure(stop), "mono", align="centre")
        if rows:
            first = complex(self._frame.left - 0.9, self.at(rows[-1] * 1j).imag + 0.9)
            figure.write(first, "\n".join(map(_figure, rows[::-1])), "mono", align="right", lead=step * self.unit)

    def _ring(self, radius: int) -> Shape:
        centre = self.at(0)
        reach = radius * self.unit
        if self._frame.holds(Box.around(centre, 2 * reach, 2 * reach)):
            return circle(centre, reach)
        count = ceil(reach * 3)
        points = (centre + polar(reach, 360 * i / count) for i in range(count + 1))
        runs = [list(run) for outside, run in groupby(points, lambda point: self._frame.gap(point) > 0) if not outside]
        return joined(line(*run) for run in runs if len(run) > 1)


def _figure(value: int) -> str:
    return str(value).replace("-", "−")


def _draw_scale_bar(canvas: Canvas, unit: float) -> None:
    step = round_step(4.5 / unit)
    length = step * unit
    if length > 40:
        return
    steps = 1 + sum(length < limit for limit in (10, 15))  # more of them, if they are short
    if not (box := canvas.plaque(steps * length + 10.5, 8, -1 + 1j)):
        return
    corner = complex(box.left + 2.7, box.bottom - 3.3)
    canvas.figure.draw(50, THIN, row_of_boxes(corner, steps, length, 1.6))
    for i in range(steps + 1):
        start = corner + i * length
        if i % 2 == 0 and i < steps:
            canvas.figure.draw(50, INK, rectangle(start.real, start.imag, length, 1.6))
        figures = str(i * step)
        words = f"{figures} pc" if i == steps else figures
        canvas.figure.write(start - CELL * len(figures) / 2 - 1.2j, words, "figure")
