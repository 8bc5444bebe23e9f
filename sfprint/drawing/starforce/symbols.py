"""The marks for systems, sides and Orion forces. Each differs from the rest in shape, so none needs colour."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.pens import INK, PAPER, SPOT, Colour, Pen
from sfprint.drawing.shapes import Shape, burst, circle, polygon, rectangle
from sfprint.starforce.maps import Rank, System
from sfprint.starforce.space import Position

RADII: dict[Rank, float] = {"home": 2.5, "secondary": 1.7, "tertiary": 1.05}
BADGE = 2.5  # the radius of a mark with a letter in it
_OPEN = Pen(0.35, "paper")
_SOLID = Pen(0.35, "ink")
_SIDES: dict[str, tuple[Shape, Pen, Colour]] = {
    "A": (rectangle(-1.85, -1.85, 3.7, 3.7), _SOLID, "paper"),
    "B": (circle(0, 2.1), _OPEN, "ink"),
    "C": (polygon(2.6, 2.6j, -2.6, -2.6j), _SOLID, "paper"),
    "D": (polygon(-1.9 - 1.9j, 1.9 - 1.9j, 1.9 + 1j, 2.5j, -1.9 + 1j), _OPEN, "ink"),
    "E": (polygon(-2.9j, 2.7 + 1.6j, -2.7 + 1.6j), Pen(0.35, "shade"), "ink"),
}


class Overlay(NamedTuple):
    """What a scenario adds to the map: Gates such as A3 by their system's name, and courses by their force's letter."""

    gates: Mapping[str, str] = {}
    courses: Mapping[str, Sequence[Position]] = {}

    def radius(self, system: System) -> float:
        return BADGE if system.name in self.gates else RADII[system.rank]

    def draw(self, figure: Figure, centre: complex, system: System, scale: float = 1) -> None:
        if system.name in self.gates:
            draw_side(figure, centre, self.gates[system.name][0], scale)
        else:
            draw_system(figure, centre, system.rank, scale)


def printed(position: Position) -> str:
    return str(position).replace("-", "−")


def draw_system(figure: Figure, centre: complex, rank: Rank, scale: float = 1) -> None:
    radius = RADII[rank] * scale
    if rank == "home":
        figure.draw(70, Pen(0.25, "paper"), burst(centre, radius * 1.08, radius * 0.7, 8))
        figure.draw(71, SPOT, circle(centre, radius * 0.46))
    elif rank == "secondary":
        figure.draw(70, _OPEN, circle(centre, radius))
        figure.draw(71, INK, circle(centre, radius * 0.5))
    else:
        figure.draw(69, PAPER, circle(centre, radius + 0.3))
        figure.draw(71, INK, circle(centre, radius))


def draw_side(figure: Figure, centre: complex, letter: str, scale: float = 1) -> None:
    """Below full size there is no room for the letter."""
    shape, pen, colour = _SIDES[letter]
    figure.draw(72, pen, shape.moved(centre, scale))
    if scale >= 1:
        _write_letter(figure, centre, letter, scale, colour)


def draw_force(figure: Figure, centre: complex, letter: str, scale: float = 1) -> None:
    figure.draw(73, Pen(0.45, "paper", "spot"), burst(0, 3, 2.1, 5).moved(centre, scale))
    _write_letter(figure, centre, letter, scale, "ink")


def draw_arrowhead(figure: Figure, tip: complex, way: complex) -> None:
    back = way / abs(way) * 2.2
    figure.draw(68, SPOT, polygon(tip, tip - back * (1 + 0.42j), tip - back * (1 - 0.42j)))


def _write_letter(figure: Figure, centre: complex, letter: str, scale: float, colour: Colour) -> None:
    figure.write(centre + 0.9j * scale, letter, "display", round(7.5 * scale, 1), align="centre", colour=colour)


def emblem(letter: str, size: float) -> Figure:
    figure = Figure(size, size, f"Side {letter}")
    draw_side(figure, complex(size / 2, size * 0.55), letter, size / 6.2)
    return figure
