"""The oblique view: every system on a stalk that stands on the Gate's plane, or hangs from it."""

from collections.abc import Sequence
from itertools import combinations
from math import cos, radians, sin
from typing import NamedTuple

from sfprint.drawing.charts.canvas import Canvas
from sfprint.drawing.charts.occupancy import Box
from sfprint.drawing.charts.plots import Chart, Drawing
from sfprint.drawing.charts.regions import Region, X, Y, Z, disc_within, half_chord, round_step
from sfprint.drawing.charts.tags import LINE, name_tag
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import draw_gate
from sfprint.drawing.pens import DASHED, GRID, HAIR, INK, RIM, THIN, TINT, Pen, nib
from sfprint.drawing.shapes import circle, dots, line, polar, polygon
from sfprint.wording import signed

_SPINS = (-20, -16, -24, -28, -12, -32)
_RISING, _HANGING = Pen(0.35), Pen(0.25, dash=".8 .6")


class _Camera(NamedTuple):
    spin: float
    tilt: float
    rise: float = 1
    unit: float = 1
    origin: complex = 0

    def at(self, x: float, y: float, z: float) -> complex:
        turned = complex(x, y) * polar(1, self.spin)
        return self.origin + self.unit * complex(
            turned.real, -turned.imag * sin(self.tilt) - z * self.rise * cos(self.tilt)
        )


def oblique_view(chart: Chart, region: Region, width: float, height: float) -> Drawing:
    figure = Figure(width, height, "The cluster seen from a slant")
    canvas = Canvas(figure, Box(0.25, 0.25, width - 0.25, height - 0.25), scale=0.8, toll=0.45)
    # A region far from the Gate's plane stands on its own nearest face, or it would be all stalk.
    low, high = region.spans[Z]
    face = min(max(0, low), high)
    level = face if abs(face) > max(3, (high - low) / 2) else 0
    all_across = region.spans[X] == (-chart.rim, chart.rim)
    floor = disc_within(chart.rim, region.spans[X], region.spans[Y])
    rim = [polar(chart.rim, degrees) for degrees in range(0, 360, 3)] if all_across else floor
    camera = _best_camera(region, [(point.real, point.imag, level) for point in rim], canvas.frame)

    if floor:
        figure.draw(1, TINT, polygon(*(camera.at(point.real, point.imag, level) for point in floor)))
        figure.draw(3, RIM, polygon(*(camera.at(point.real, point.imag, level) for point in rim)))
    _draw_grid(figure, camera, region, chart.rim, level)
    for x, y, z in (plot.position for plot in region.plots if plot.position[Z] != level):
        foot = camera.at(x, y, level)
        canvas.rule(20, _RISING if z > level else _HANGING, foot, camera.at(x, y, z))
        figure.draw(21, INK if z > level else Pen(0.2, "paper"), circle(foot, 0.85, 0.5))
    for trail in chart.trails:
        canvas.trail([camera.at(*position) for position in trail])
    canvas.stars(((camera.at(*plot.position), plot) for plot in region.plots), LINE + 0.5)
    canvas.label(name_tag)
    canvas.legend(f"FLOOR AT Z = {signed(level)}" if level else "FLOOR: THE GATE’S PLANE", -1 - 1j)
    if all_across:
        for words, way in (("+X", 1), ("−X", -1), ("+Y", 1j), ("−Y", -1j)):
            edge = camera.at(chart.rim * way.real, chart.rim * way.imag, level)
            outwards = edge - camera.at(0, 0, level)
            canvas.note(words, (edge + outwards / abs(outwards) * gap for gap in (3.5, 5, 7, 10)))
    return canvas.finished()


def overview(chart: Chart, width: float, height: float) -> Figure:
    """The shape of a cluster too large to label: a dot for each system, on a stalk unless they would be a thicket."""
    figure = Figure(width, height, "The whole cluster from a slant")
    whole = Region.whole(chart)
    rim = [(point.real, point.imag, 0) for point in (polar(chart.rim, degrees) for degrees in range(0, 360, 3))]
    camera = _best_camera(whole, rim, Box(-8, -4, width + 8, height + 4))
    floor = polygon(*(camera.at(*point) for point in rim))
    figure.draw(1, TINT, floor)
    figure.draw(3, RIM, floor)
    _draw_grid(figure, camera, whole, chart.rim, 0)
    few = len(chart.systems) <= 400
    for x, y, z in (plot.position for plot in chart.systems):
        head = camera.at(x, y, z)
        if few and z:
            figure.draw(4, HAIR if z > 0 else DASHED, line(camera.at(x, y, 0), head))
        figure.draw(5, nib(1.6 if few else 0.7), dots([head]))
        if z < 0:
            figure.draw(6, nib(1.1 if few else 0.4, stroke="paper"), dots([head]))
    draw_gate(figure.stamp(camera.at(0, 0, 0)))
    return figure


def _best_camera(region: Region, rim: Sequence[tuple[float, float, float]], frame: Box) -> _Camera:
    """Of a few bearings, the one from which fewest stars hide each other. It is higher for a tall frame."""
    tilt = radians(24 if frame.height < 0.8 * frame.width else 34)

    def fitted(spin: float) -> _Camera:
        # Stalks are shortened, all alike, where that lets the floor fill the frame's width.
        for rise in (1, 0.9, 0.8, 0.7):
            camera = _Camera(spin, tilt, rise)
            seen = Box.enclosing([camera.at(*point) for point in (*rim, *(plot.position for plot in region.plots))])
            across, down = (frame.width - 18) / max(1, seen.width), (frame.height - 13) / max(1, seen.height)
            if down >= 0.95 * across:
                break
        unit = min(across, down)
        return camera._replace(unit=unit, origin=frame.centre - seen.centre * unit)

    def clashes(camera: _Camera) -> float:
        heads = [camera.at(*plot.position) for plot in region.plots[:200]]
        return round(sum(max(0, 6 - abs(a - b)) ** 2 for a, b in combinations(heads, 2)), 3)

    return min(map(fitted, _SPINS), key=clashes)


def _draw_grid(figure: Figure, camera: _Camera, region: Region, rim: int, level: int) -> None:
    step = round_step(10 / camera.unit)
    for axis, other in ((X, Y), (Y, X)):
        for stop in range(region.spans[axis][0], region.spans[axis][1] + 1):
            half = half_chord(rim, stop)
            ends = max(-half, region.spans[other][0] - 0.5), min(half, region.spans[other][1] + 0.5)
            if stop % step == 0 and ends[0] < ends[1]:
                points = (camera.at(stop, end, level) if axis == X else camera.at(end, stop, level) for end in ends)
                figure.draw(2, GRID if stop else THIN, line(*points))
