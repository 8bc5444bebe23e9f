"""The whole of one view as a single figure, with its title and key: a poster, or a picture for a screen."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from sfprint.drawing.charts.key import key, likely_symbols
from sfprint.drawing.charts.plots import Chart, Drawing, View
from sfprint.drawing.charts.regions import Region
from sfprint.drawing.charts.sectors import coverage
from sfprint.drawing.charts.views import Views
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import wrap
from sfprint.drawing.pasting import paste
from sfprint.drawing.pens import THIN, Colour
from sfprint.drawing.shapes import horizontal

MOST_ON_A_PLATE = 1_500
_WIDEST_PICTURE = 1_600
_GAP = 2.5


class PosterText(NamedTuple):
    """It is laid out as wide as the masthead, and enlarged to the plate's width."""

    masthead: Figure
    note: str
    footer: str
    solids: Colour | None = None


def poster(chart: Chart, view: View, furniture: PosterText, width: float, height: float) -> Figure | None:
    """With type as large as leaves room for every label. Nothing, if even the smallest does not."""
    zoom = width / furniture.masthead.width
    foot = _foot(furniture, key(likely_symbols(chart, view), furniture.masthead.width))
    room = height - (furniture.masthead.height + foot.height + 2 * _GAP) * zoom
    for spread in _spreads(chart, view, furniture.masthead.width, zoom):
        scale = zoom / spread
        if drawing := Views(chart).drawn(view, Region.whole(chart), width / scale, room / scale):
            return _assembled(drawing, furniture, width, height)
    return None


def picture(chart: Chart, view: View, furniture: PosterText) -> Figure | None:
    """As small as leaves room for every label."""
    least = furniture.masthead.width
    for spread in _spreads(chart, view, least, _WIDEST_PICTURE / least):
        width = least * spread
        if drawing := Views(chart).drawn(view, Region.whole(chart), width, width * (0.8 if view == "oblique" else 1)):
            return _assembled(drawing, furniture, width)
    return None


def _spreads(chart: Chart, view: View, side: float, most: float) -> Iterator[float]:
    """How many times wider than `side` to try drawing it, from the likeliest up."""
    if len(chart.systems) > MOST_ON_A_PLATE:
        return
    spread = max(1, sqrt(coverage(chart, chart.places, side) * (1 if view == "top" else 0.8)))
    while spread < most:
        yield spread
        spread *= 1.2
    yield most


def _foot(furniture: PosterText, legend: Figure) -> Figure:
    width = furniture.masthead.width
    lines = wrap(furniture.note, width)
    foot = Figure(width, legend.height + 3.1 * len(lines) + 7)
    paste(foot, legend)
    foot.write((legend.height + 3.6) * 1j, "\n".join(lines))
    foot.draw(1, THIN, horizontal(foot.height - 4.2, 0, width))
    foot.write((foot.height - 1) * 1j, furniture.footer, "mono")
    return foot


def _assembled(drawing: Drawing, furniture: PosterText, width: float, height: float = 0) -> Figure:
    zoom, scale = width / furniture.masthead.width, width / drawing.figure.width
    foot = _foot(furniture, key(drawing.symbols, furniture.masthead.width))
    top = (furniture.masthead.height + _GAP) * zoom
    below = top + drawing.figure.height * scale + _GAP * zoom
    plate = Figure(width, height or below + foot.height * zoom, drawing.figure.alt)
    paste(plate, furniture.masthead, 0, zoom)
    paste(plate, drawing.figure, top * 1j, scale, furniture.solids)
    paste(plate, foot, below * 1j, zoom, furniture.solids)
    return plate
