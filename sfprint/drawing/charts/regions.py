"""Blocks of space, and the slices of the cluster's disc that they show."""

from collections.abc import Sequence
from math import cos, radians, sqrt
from typing import NamedTuple

from sfprint.drawing.charts.plots import Chart, Plot, View
from sfprint.wording import signed

Span = tuple[int, int]  # both ends included
X, Y, Z = range(3)


class Axes(NamedTuple):
    across: int
    up: int
    depth: int


AXES: dict[View, Axes] = {
    "top": Axes(X, Y, Z),
    "routes": Axes(X, Y, Z),
    "side": Axes(X, Z, Y),
    "oblique": Axes(X, Z, Y),
}


class Region(NamedTuple):
    spans: tuple[Span, ...]
    plots: Sequence[Plot]

    @classmethod
    def whole(cls, chart: Chart) -> "Region":
        return cls(((-chart.rim, chart.rim),) * 3, chart.places)

    @property
    def systems(self) -> int:
        return sum(plot.star is not None for plot in self.plots)

    def part(self, axis: int, low: int, high: int) -> "Region":
        spans = tuple((low, high) if i == axis else span for i, span in enumerate(self.spans))
        return Region(spans, [plot for plot in self.plots if low <= plot.position[axis] <= high])


def span_words(span: Span) -> str:
    return signed(span[0]) if span[0] == span[1] else f"{signed(span[0])} to {signed(span[1])}"


def half_chord(radius: float, offset: float) -> float:
    return sqrt(max(0, radius**2 - offset**2))


def disc_within(radius: float, across: Span, up: Span) -> list[complex]:
    """The outline, in parsecs, of as much of a disc as two spans hold, with half a parsec to spare."""
    left, right = max(-radius, across[0] - 0.5), min(radius, across[1] + 0.5)
    low, high = up[0] - 0.5, up[1] + 0.5
    meetings = [side * half_chord(radius, edge) for edge in (low, high) for side in (-1, 1)]
    stops = {left, right, *meetings, *(radius * cos(radians(degrees)) for degrees in range(0, 181, 3))}
    chords = [(x, max(low, -half_chord(radius, x)), min(high, half_chord(radius, x))) for x in sorted(stops)]
    chords = [(x, foot, head) for x, foot, head in chords if left <= x <= right and foot <= head + 1e-9]
    return [complex(x, head) for x, _, head in chords] + [complex(x, foot) for x, foot, _ in reversed(chords)]


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10... that is at least so much."""
    return next((step for step in (1, 2, 5, 10, 20, 50) if step >= least), 100)
