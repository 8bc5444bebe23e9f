"""The strip that turns parsecs into turns."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from sfprint.drawing.charts.tables import GUTTER, HEAD, draw_table, lefts
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import measure
from sfprint.drawing.pens import INK, TINT, Pen
from sfprint.drawing.shapes import polygon, rectangle, vertical
from sfprint.drawing.tables import Column
from sfprint.starfaring.travel import drive_power, parsecs_a_day, turns_for

_ROW = 4.2
_USUAL_WARPS = 6
_TOP_SPEED = "TOP SPEED"


class Pace(NamedTuple):
    turns_a_day: int
    top_speed: int | None = None


def warp_strip(pace: Pace, farthest: float, width: float) -> Figure:
    """Turns in Subspace at each warp, for distances up to `farthest`."""
    warps = range(1, max(_USUAL_WARPS, pace.top_speed or 0) + 1)
    cell = measure("0" * max(3, len(str(turns_for(farthest + 20, 1, pace.turns_a_day)))), "mono")
    lead_in = [
        Column("WARP", 23 if pace.top_speed else 6.5, "figure"),
        Column("POWER", measure(f"{drive_power(warps[-1], 'subspace'):,}", "mono"), "mono", "right"),
        Column("TURNS/PC", 12.5, "mono", "right"),
        Column("PC", 5, "mono", "right"),
    ]
    room = width - lefts(lead_in)[-1] + GUTTER - 1
    stops = _stops(farthest, int(room / (cell + GUTTER)))
    columns = [*lead_in, *(Column(str(stop), room / len(stops) - GUTTER, "mono", "right") for stop in stops)]
    rows = [
        [
            f" {warp}",
            f"{drive_power(warp, 'subspace'):,}",
            f"{float(Fraction(pace.turns_a_day, parsecs_a_day(warp))):.4g}" if warp < 10 else "",
            "",
            *(str(turns_for(stop, warp, pace.turns_a_day)) for stop in stops),
        ]
        for warp in warps
    ]
    figure = Figure(width, HEAD + len(rows) * _ROW + 0.3, "Turns for each warp and distance")
    draw_table(figure, 0, columns, rows, _ROW)
    figure.draw(2, Pen(0.25), vertical(lefts(columns)[3] - 0.4, 1, figure.height - 0.3))
    if pace.top_speed:
        top = HEAD + (pace.top_speed - 1) * _ROW
        figure.draw(1, TINT, rectangle(0, top, width, _ROW))
        figure.draw(3, Pen(0.5, stroke="spot"), rectangle(0.25, top, width - 0.5, _ROW))
        end = measure(_TOP_SPEED, "figure") + 3.2
        tab = polygon(0, 1.6 - 1.55j, end - 1.55j, end + 1.55j, 1.6 + 1.55j)
        figure.draw(4, INK, tab.moved(complex(5, top + _ROW / 2)))
        figure.write(complex(7.2, top + _ROW / 2 + 0.9), _TOP_SPEED, "figure", colour="paper")
    return figure


def _stops(farthest: float, most: int) -> list[int]:
    """Every parsec up to ten, and then as fine a step as there is room for."""
    last = max(12, ceil(farthest))
    for step in (1, 2, 5, 10, 20, 50, 100):
        stops = [*range(1, 11), *range((10 // step + 1) * step, last + step, step)]
        if len(stops) <= most:
            return stops
    return [stop for stop in (1, 2, 3, 5, 10, 15, 20, 50, 100) if stop <= last][:most]
