"""Where the sectors lie in the whole cluster: a key map for them all, and a small locator for each."""

from collections.abc import Sequence

from sfprint.drawing.charts.occupancy import Box
from sfprint.drawing.charts.plots import Chart
from sfprint.drawing.charts.regions import Region, X, Y, Z, disc_within
from sfprint.drawing.charts.sectors import Sector
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import draw_gate
from sfprint.drawing.lettering import measure
from sfprint.drawing.pens import HAIR, INK, RIM, THIN, Pen, nib
from sfprint.drawing.shapes import circle, dots, line, polygon, rectangle

LOCATOR_WIDTH = 36


def key_map(chart: Chart, sectors: Sequence[Sector], width: float) -> Figure:
    """Every system as a dot, from above and from the side, under the sectors' outlines."""
    side = (width - 6) / 2
    figure = Figure(width, side + 4.5, "Key map")
    unit = (side - 0.6) / (2 * chart.rim + 1)
    for left, up, words in (
        (0.0, Y, "FROM ABOVE  +Y ↑  +X →"),
        (width - side, Z, "FROM THE SIDE AT Y = 0  +Z ↑  +X →"),
    ):
        centre = complex(left + side / 2, side / 2)
        points = dict.fromkeys(complex(plot.position[X], -plot.position[up]) for plot in chart.systems)
        pen = nib(1.1 if len(points) < 500 else 0.5, stroke="pale")
        figure.draw(1, pen, dots(centre + point * unit for point in points))
        figure.draw(2, RIM, circle(centre, chart.rim * unit))
        figure.draw(3, Pen(0.45), rectangle(*Box.around(centre, side - 0.6, side - 0.6).extent))
        draw_gate(figure.stamp(centre, 0.7))
        figure.write(complex(centre.real, side + 3.4), words, "figure", align="centre")
        # Each square is sliced at its own heights, so the side shows only those in line with the Gate.
        names = {
            (sector.region.spans[X], sector.region.spans[up]): sector.letter if up == Y else sector.name
            for sector in sectors
            if up == Y or sector.region.spans[Y][0] <= 0 <= sector.region.spans[Y][1]
        }
        for ((west, east), (low, high)), name in names.items():
            corner = centre + complex(west - 0.5, -high - 0.5) * unit
            across, down = (east - west + 1) * unit, (high - low + 1) * unit
            figure.draw(3, Pen(0.35), rectangle(corner.real, corner.imag, across, down))
            if name and down >= 4:
                _draw_name(figure, corner, name)
    return figure


def _draw_name(figure: Figure, corner: complex, name: str) -> None:
    figure.draw(80, INK, rectangle(corner.real, corner.imag, measure(name, "display", 9) + 2.4, 4))
    figure.write(corner + complex(1.2, 3.05), name, "display", 9, colour="paper")


def locator(chart: Chart, region: Region) -> Figure:
    figure = Figure(LOCATOR_WIDTH, 20, "Where this sheet lies in the cluster")
    radius = 7.6
    for x, up, words in ((9, Y, "above"), (27, Z, "side")):
        centre = complex(x, radius + 0.4)
        outline = disc_within(chart.rim, region.spans[X], region.spans[up])
        if outline:
            shown = polygon(*(centre + point.conjugate() * radius / chart.rim for point in outline))
            figure.draw(1, Pen(0.25, "shade"), shown)
        figure.draw(2, THIN, circle(centre, radius))
        figure.draw(2, HAIR, line(-1, 1).moved(centre) + line(-1j, 1j).moved(centre))
        figure.write(complex(x, 19), words, align="centre")
    return figure
