"""A view by itself, with its own title and key: a poster, or a picture for a screen."""

from typing import NamedTuple

from sfprint.drawing.charts.key import key
from sfprint.drawing.charts.ledger import elided
from sfprint.drawing.charts.plots import Drawing
from sfprint.drawing.collage import paste
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import fitted_size, measure
from sfprint.drawing.pens import INK, SPOT, THIN
from sfprint.drawing.shapes import line, polygon, rectangle

HEAD, FOOT = 19.0, 13.5


class Titles(NamedTuple):
    name: str
    eyebrow: str
    facts: str
    badge: str
    secret: bool
    note: str
    footer: str


def plate(drawing: Drawing, titles: Titles, height: float = 0) -> Figure:
    """As tall as `height`, or as it needs to be: HEAD, the drawing, its key and FOOT."""
    width, legend = drawing.figure.width, key(drawing.symbols, drawing.figure.width)
    below = HEAD + drawing.figure.height + 2.5
    figure = Figure(width, max(height, below + legend.height + FOOT - 2.5), f"{titles.name}: {drawing.figure.alt}")
    _draw_title(figure, titles)
    paste(figure, drawing.figure, HEAD * 1j)
    paste(figure, legend, below * 1j)
    foot = figure.height
    figure.write((foot - 6.3) * 1j, titles.note)
    figure.draw(1, THIN, line(0, width).moved((foot - 4.4) * 1j))
    figure.write((foot - 1) * 1j, elided(titles.footer.upper(), width, "mono"), "mono")
    return figure


def _draw_title(figure: Figure, titles: Titles) -> None:
    width, top, foot = figure.width, 5.2, 12.8
    facts = figure.write(complex(width, 2.6), titles.facts.upper(), "mono", align="right")
    figure.write(2.6j, elided(titles.eyebrow.upper(), width - facts - 5, "figure"), "figure")
    badge = elided(titles.badge.upper(), 30, "display")
    edge = width - measure(badge, "display", 13) - 6
    figure.draw(1, INK, rectangle(edge, top, width - edge, foot - top))
    figure.write(complex(edge + 3, foot - 2.2), badge, "display", 13, colour="paper")
    size = fitted_size(titles.name.upper(), edge - 20, "display", (31, 26, 22, 18, 14, 11))
    name = elided(titles.name.upper(), (edge - 20) * 7 / size, "display")
    start = figure.write(foot * 1j, name, "display", size) + 5
    if titles.secret:
        for stripe in range(int((edge - 2 - start - 6.6) / 4.4)):
            outline = polygon(0, 2.2, 9.8 - 7.6j, 7.6 - 7.6j)
            figure.draw(1, SPOT, outline.moved(complex(edge - 11.3 - stripe * 4.4, foot)))
    else:
        for drop, depth, pen in ((0, 0.9, INK), (2.1, 1.7, SPOT), (5, 2.6, SPOT)):
            figure.draw(1, pen, rectangle(start, top + drop, edge - 1.5 - start, depth))
    figure.draw(1, INK, rectangle(0, foot + 2.2, width, 0.7))
