"""The red disc behind a subject, ruled so that it prints as a light grey."""

import math

from sfprint.dice.streams import Dice
from sfprint.drawing.pens import Pen
from sfprint.drawing.portraits.canvas import PortraitCanvas
from sfprint.drawing.shapes import Shape, burst, circle, joined, line, polar

_CENTRE = 53j
_RADIUS = 46.5
_PEN = Pen(0.3, stroke="spot")


def _sunset() -> Shape:
    ends = (complex(math.sqrt(_RADIUS**2 - y**2), y) for y in range(-45, 46, 3))
    return joined(line(-end.conjugate(), end) for end in ends)


def _rain() -> Shape:
    return _sunset().moved(turn=-50)


def _rings() -> Shape:
    return joined(circle(0, _RADIUS - 3.8 * ring) for ring in range(8))


def _rays() -> Shape:
    return joined(line(polar(20, angle), polar(_RADIUS, angle)) for angle in range(0, 360, 6))


def _corona() -> Shape:
    flares = (line(polar(36, angle), polar(42 if angle % 10 else _RADIUS, angle)) for angle in range(0, 360, 5))
    return joined(flares) + circle(0, 33) + circle(0, 29.5)


def _pulse() -> Shape:
    return joined(burst(0, radius, radius * 0.93, 16) for radius in (_RADIUS, 42, 37.5, 33, 28.5, 24))


def draw_backdrop(canvas: PortraitCanvas, dice: Dice) -> None:
    pattern = dice.pick((_sunset, _rain, _rings, _rays, _corona, _pulse))
    canvas.draw(1, _PEN, pattern().moved(_CENTRE))
