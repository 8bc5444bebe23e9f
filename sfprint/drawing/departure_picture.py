"""The picture on the briefing: a scout leaves its homeworld for the Star Gate."""

import math

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure, Stamp
from sfprint.drawing.parts import draw_part
from sfprint.drawing.pens import INK, PAPER, SPOT, THIN, Pen, nib
from sfprint.drawing.shapes import Shape, arc, burst, circle, dots, joined, line, polar, spline


def departure_picture(width: float, height: float, look: str) -> Figure:
    figure = Figure(width, height, "A scout ship leaves its homeworld for the Star Gate")
    dice = Dice(look).at("departure")
    radius = height * 0.44
    world, gate = complex(radius + 4, height / 2), complex(width - radius - 2, height / 2)
    _draw_stars(figure, dice)
    _draw_world(figure.stamp(world, radius), dice)
    _draw_gate(figure.stamp(gate, radius))
    ship = (world + gate) / 2 + complex(6, -height * 0.1)
    for spread in (-1, 0, 1):
        start = world + polar(radius + 1.5, 24 + 7 * spread)
        wake = Shape("MQ", (start, ship + complex(-36, 2 + spread * 3), ship + complex(-15, spread * 1.3)))
        figure.draw(5, nib(0.9 if spread == 0 else 0.35, stroke="spot"), wake)
    ahead = Shape("MQ", (ship + 19, complex((ship.real + gate.real) / 2, ship.imag), gate - radius * 0.3))
    figure.draw(30, Pen(0.3, dash="1.4 1.1"), ahead)
    draw_part(figure.stamp(ship, height / 44), "departure", "scout")
    return figure


def _draw_stars(figure: Figure, dice: Dice) -> None:
    def anywhere() -> complex:
        return complex(dice.uniform(2, figure.width - 2), dice.uniform(2, figure.height - 2))

    figure.draw(1, nib(0.3), dots(anywhere() for _ in range(110)))
    figure.draw(1, nib(0.6), dots(anywhere() for _ in range(22)))
    figure.draw(1, INK, joined(burst(anywhere(), 1.7, 0.35, 4) for _ in range(7)))


def _draw_world(stamp: Stamp, dice: Dice) -> None:
    stamp.draw(10, PAPER, circle(0, 1.08))
    ends = (complex(math.sqrt(1 - (y / 16) ** 2), y / 16) for y in range(-15, 16))
    stamp.draw(11, Pen(0.3, stroke="spot"), joined(line(-end.conjugate(), end) for end in ends))
    turn = dice.uniform(0, 360)
    for at, size in enumerate((0.4, 0.32, 0.22)):
        centre = polar(0.93 - size, turn + at * 125)
        coast = [centre + polar(size * dice.uniform(0.5, 1), angle) for angle in range(0, 360, 30)]
        stamp.draw(12, nib(0.3, "paper"), spline(coast, closed=True))
    night = arc(0, 1, 90, 270).then(arc(0, 1, 270, 90).stretched(0.68, 1)).closed()
    stamp.draw(13, INK, night.moved(turn=-18))
    stamp.draw(14, Pen(0.6), circle(0, 1))
    moon = polar(1.36, dice.uniform(-36, -24))
    stamp.draw(15, Pen(0.35, "tint"), circle(moon, 0.13))


def _draw_gate(stamp: Stamp) -> None:
    stamp.draw(20, Pen(1.3, "paper"), burst(0, 1, 1, 3))
    for ring in range(1, 8):
        size = 0.86 * 0.82 ** (ring - 1)
        stamp.draw(21, Pen(0.4, stroke="spot"), burst(0, size, size, 3).moved(turn=(ring - 1) * 7))
    stamp.draw(22, SPOT, burst(0, 0.2, 0.2, 3).moved(turn=49))
    corners = [polar(1, angle) for angle in range(-90, 270, 60)]
    stamp.draw(23, Pen(0.5, "paper"), joined(circle(corner, 0.085) for corner in corners))
    stamp.draw(24, THIN._replace(fill="ink"), joined(circle(corner, 0.03) for corner in corners))
