"""Any view of any region, on as many sheets as it takes."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from sfprint.drawing.charts.flat import flat_view
from sfprint.drawing.charts.oblique import oblique_view
from sfprint.drawing.charts.plots import Chart, Crowded, Drawing, Plot, View
from sfprint.drawing.charts.regions import AXES, Region
from sfprint.drawing.charts.route_map import route_map
from sfprint.drawing.charts.sectors import Sector, slabs_of
from sfprint.errors import UserError

_LEAST_ROOM = 110  # square millimetres a system, below which it is not worth trying


class ViewSheet(NamedTuple):
    region: Region
    drawing: Drawing


class Views:
    def __init__(self, chart: Chart, sectors: Sequence[Sector] = ()) -> None:
        self.chart = chart
        self.sectors = sectors

    @cached_property
    def sector_of(self) -> dict[Plot, str]:
        return {plot: sector.name for sector in self.sectors for plot in sector.region.plots}

    def drawn(self, view: View, region: Region, width: float, height: float) -> Drawing | None:
        """Nothing, if the region is too crowded for one sheet of this size."""
        if width * height < _LEAST_ROOM * len(region.plots):
            return None
        try:
            if view == "routes":
                return route_map(self.chart, region, width, height, self.sector_of)
            if view == "oblique":
                return oblique_view(self.chart, region, width, height)
            return flat_view(self.chart, region, view, width, height)
        except Crowded:
            return None

    def sheets(self, view: View, region: Region, width: float, height: float) -> list[ViewSheet]:
        if drawing := self.drawn(view, region, width, height):
            return [ViewSheet(region, drawing)]
        return [sheet for half in _halves(region, view) for sheet in self.sheets(view, half, width, height)]


def _halves(region: Region, view: View) -> list[Region]:
    """Close in on systems that huddle together; otherwise slice along the line of sight, or failing that across it."""
    across, up, depth = AXES[view]
    close = region
    for axis in (across, up):
        levels = [plot.position[axis] for plot in region.plots]
        close = close.part(axis, min(levels), max(levels))
    if view != "routes" and 1.5 * _breadth(close, across, up) < _breadth(region, across, up):
        return [close]
    for axis in (depth, *sorted((across, up), key=lambda axis: -_breadth(region, axis))):
        halves = slabs_of(region, axis, 2)
        if len(halves) == 2:
            return halves
    if len(region.plots) < 2:
        cause = f"There is no room to label “{region.plots[0].name}” on a chart of this size."
        raise UserError(cause, "Shorten its name and those of its neighbours, or choose a theme with smaller type.")
    return [region._replace(plots=region.plots[start::2]) for start in (0, 1)]


def _breadth(region: Region, *axes: int) -> int:
    return max(region.spans[axis][1] - region.spans[axis][0] for axis in axes)
