"""Cutting a big cluster into sectors, so that type never has to shrink."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from sfprint.drawing.charts.plots import Chart, Plot
from sfprint.drawing.charts.regions import Region, X, Y, Z
from sfprint.drawing.charts.tags import full_tag

_COMFORTABLE = 0.26  # of a top view's square, covered by labels and glyphs
_MOST_SLABS = 4  # any thinner, and most of a system's neighbours are on other sheets


class Sector(NamedTuple):
    """Its letter names a square of the key map and its number a slab, from the top down. A lone one has neither."""

    letter: str
    slab: int
    region: Region

    @property
    def name(self) -> str:
        return f"{self.letter}{self.slab or ''}"

    @property
    def title(self) -> str:
        kind = "Sector" if self.letter else "Slab"
        return f"{kind} {self.name}" if self.name else ""


def coverage(chart: Chart, plots: Sequence[Plot], side: float) -> float:
    """How many top views of this size the systems would comfortably fill."""
    tags = (full_tag(plot, chart.tick_boxes) for plot in plots)
    return sum((tag.width + 2) * (tag.height + 0.5) + 30 for tag in tags) / side**2 / _COMFORTABLE


def cut(chart: Chart, side: float) -> list[Sector]:
    whole = Region.whole(chart)
    sheets = coverage(chart, whole.plots, side)
    if sheets <= 1:
        return [Sector("", 0, whole)]
    across = 1 if sheets <= _MOST_SLABS else max(2, round(sheets ** (1 / 3)))
    edges = [round(-chart.rim + (2 * chart.rim + 1) * i / across) for i in range(across + 1)]
    bands = [(low, beyond - 1) for low, beyond in pairwise(edges)]
    squares = (whole.part(Y, *row).part(X, *column) for row, column in product(bands[::-1], bands))
    sectors = []
    for number, square in enumerate(square for square in squares if square.plots):
        slabs = slabs_of(square, Z, ceil(coverage(chart, square.plots, side)))
        letter = _letters(number) if across > 1 else ""
        sectors += [Sector(letter, i if len(slabs) > 1 else 0, slab) for i, slab in enumerate(slabs, 1)]
    return sectors


def slabs_of(region: Region, axis: int, count: int) -> list[Region]:
    """Up to `count` slices with about as many systems in each, from the high end down."""
    levels = sorted(plot.position[axis] for plot in region.plots)
    floors = {levels[len(levels) * i // count] for i in range(1, count)}
    if levels[0] in floors:
        floors = (floors - {levels[0]}) | set([level for level in levels if level > levels[0]][:1])
    low, high = region.spans[axis]
    edges = [low, *sorted(floors), high + 1]
    return [region.part(axis, floor, beyond - 1) for floor, beyond in pairwise(edges)][::-1]


def _letters(number: int) -> str:
    rounds, letter = divmod(number, 26)
    return (_letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]
