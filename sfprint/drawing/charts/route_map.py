"""The route map: a diagram of the net, with true parsecs on every line."""

from collections.abc import Mapping
from functools import lru_cache

from sfprint.drawing.charts.canvas import Canvas
from sfprint.drawing.charts.occupancy import Box, box_patch, line_patch
from sfprint.drawing.charts.plots import Chart, Crowded, Drawing, Plot
from sfprint.drawing.charts.regions import Region
from sfprint.drawing.charts.schematic import spread
from sfprint.drawing.charts.tags import LINE, Tag, name_tag
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import elided, measure
from sfprint.drawing.pens import Pen
from sfprint.drawing.shapes import rounded
from sfprint.starfaring.routes import Link, net
from sfprint.starfaring.travel import distance

ROUTE, GATE_ROUTE, ONWARD = Pen(0.4), Pen(0.9, stroke="spot"), Pen(0.3, dash="1.2 .8")
_ALONG = (0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78)
_MOST_PLACES = 320  # past this, spreading is slow and the diagram a tangle


@lru_cache(maxsize=2)
def _net(places: tuple[Plot, ...]) -> list[Link]:
    return net([plot.position for plot in places])


def route_map(chart: Chart, region: Region, width: float, height: float, sector_of: Mapping[Plot, str]) -> Drawing:
    """A line that leaves the region is drawn to its far end, which is labelled with its own sector."""
    inside = set(region.plots)
    pairs = [(chart.places[a], chart.places[b]) for a, b in _net(chart.places)]
    pairs = [(a, b) for a, b in pairs if a in inside or b in inside]
    plots = list(dict.fromkeys([*region.plots, *(plot for pair in pairs for plot in pair)]))
    if len(plots) > _MOST_PLACES:
        raise Crowded
    number = {plot: i for i, plot in enumerate(plots)}
    figure = Figure(width, height, "Routes between neighbouring systems")
    canvas = Canvas(figure, Box(0.25, 0.25, width - 0.25, height - 0.25), scale=0.9, toll=3)
    links = [(number[a], number[b]) for a, b in pairs]
    points = spread([plot.position for plot in plots], links, canvas.frame.grown(-12, -9))
    stacks = canvas.stars(zip(points, plots, strict=True), LINE + 0.5)
    at = {plot: centre for stack in stacks for plot, centre in zip(stack.plots, stack.centres, strict=True)}

    for a, b in pairs:
        pen = ROUTE if a.star else GATE_ROUTE
        canvas.rule(20, pen if a in inside and b in inside else ONWARD, at[a], at[b])
    for a, b in sorted(pairs, key=lambda pair: abs(at[pair[0]] - at[pair[1]])):
        _write_on_line(canvas, f"{distance(a.position, b.position):.1f}", at[a], at[b])
    canvas.symbols.add("route")
    if len(plots) > len(inside):
        canvas.symbols.add("elsewhere")

    def tag(plot: Plot) -> Tag:
        if plot in inside:
            return name_tag(plot, size=7.5)
        name = f"{elided(plot.name, width / 4)} → {sector_of.get(plot, '')}"
        return name_tag(plot._replace(name=name.rstrip()), "text")

    canvas.label(tag)
    return canvas.finished()


def _write_on_line(canvas: Canvas, figures: str, start: complex, end: complex) -> None:
    """As near the middle as can be without covering another line."""
    boxes = [Box.around(start + (end - start) * along, measure(figures, "figure") + 1.4, 3.2) for along in _ALONG]
    own = line_patch(start, end)
    canvas.ground.lines.release(own)
    free = [box for box in boxes if canvas.is_free(box)]
    if not free:
        raise Crowded
    box = min(free, key=lambda box: canvas.ground.lines.overlap(box_patch(box)))
    canvas.ground.lines.take(own)
    canvas.reserve(box)
    canvas.figure.draw(61, Pen(0.2, "paper"), rounded(*box.extent, 1.6))
    canvas.figure.write(box.centre + 0.9j, figures, "figure", align="centre")
