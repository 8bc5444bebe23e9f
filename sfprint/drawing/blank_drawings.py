"""The parts of empty forms that are not tables: a star chart's grid, rating boxes and room to sketch."""

from sfprint.drawing.boxes import BOX, draw_gauge
from sfprint.drawing.charts.regions import round_step
from sfprint.drawing.figure import Blank, Figure
from sfprint.drawing.glyphs import draw_gate
from sfprint.drawing.pens import BOLD, FAINT, HAIR, RIM, RING, THIN, nib
from sfprint.drawing.shapes import arc, circle, dots, horizontal, joined, rectangle, vertical
from sfprint.starfaring.ships import CRYSTALS
from sfprint.wording import signed

_LABEL, _SCALE = 27, 7
_CRYSTAL_BOXES, _ENGINE_BOXES = 36, 16


def empty_chart(radius: int, width: float, height: float) -> Figure:
    side = min(width, height) - _SCALE - 1
    figure = Figure(width, side + 6, "An empty grid, with the Star Gate at its centre")
    corner = complex((width - side + _SCALE) / 2 - 0.3, 0.5)
    unit = side / (2 * radius + 2)
    centre = corner + complex(side, side) / 2
    step = round_step(3 / unit)
    labelled = round_step(8 / unit)
    for at in range(-(radius // step) * step, radius + 1, step):
        x, y = centre.real + at * unit, centre.imag - at * unit
        pen = FAINT if at else THIN
        figure.draw(1, pen, vertical(x, corner.imag, corner.imag + side))
        figure.draw(1, pen, horizontal(y, corner.real, corner.real + side))
        if at % labelled == 0:
            figure.write(complex(x, corner.imag + side + 3.4), signed(at), "mono", align="centre")
            figure.write(complex(corner.real - 0.7, y + 0.9), signed(at), "mono", align="right")
    figure.draw(2, RING, joined(circle(centre, ring * unit) for ring in range(2 * labelled, radius, 2 * labelled)))
    figure.draw(2, RIM, circle(centre, radius * unit))
    figure.draw(3, BOLD, rectangle(corner.real, corner.imag, side, side))
    draw_gate(figure.stamp(centre))
    return figure


def empty_gauges(width: float) -> Figure:
    figure = Figure(width, 0, "Boxes for the ratings of the crystals and the warpengine")
    across = int((width - _LABEL) / BOX)
    top = 0.3
    for name, boxes in (*((crystal, _CRYSTAL_BOXES) for crystal in CRYSTALS), ("engine", _ENGINE_BOXES)):
        figure.write(complex(0, top + 3.3), name.upper(), "display", 8.5)
        figure.draw(50, HAIR, horizontal(top + 4, 16, _LABEL - 2))
        figure.blanks.append(Blank(name, 16, top, _LABEL - 18, 4))
        top += draw_gauge(figure, complex(_LABEL, top), across, boxes, name=name) + 1.1
    figure.height = top
    return figure


def sketch_pad(height: float, width: float) -> Figure:
    figure = Figure(width, height, "Dotted paper to sketch on")
    across, down = int(width // 5), int(height // 5)
    corner = complex(width - (across - 1) * 5, height - (down - 1) * 5) / 2
    points = (corner + 5 * complex(x, y) for x in range(across) for y in range(down))
    figure.draw(1, nib(0.3, stroke="rule"), dots(points))
    figure.draw(2, THIN, rectangle(0.2, 0.2, width - 0.4, height - 0.4))
    return figure


def empty_orbits(orbits: int, width: float) -> Figure:
    figure = Figure(width, 18, "A star and empty orbits")
    pitch = (width - 16) / orbits
    figure.draw(2, THIN, circle(7 + 7.5j, 6.5))
    for orbit in range(orbits):
        x = 16 + (orbit + 0.5) * pitch
        figure.draw(1, FAINT, arc(complex(x - 30, 7.5), 30, -13, 13))
        figure.write(complex(x - 0.8, 17.4), str(orbit + 1), "mono", align="centre", colour="pale")
    return figure
