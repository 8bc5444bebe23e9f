"""Outlines made of lines and Béziers. Points are complex numbers: x + y·j."""

import cmath
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}
_FORMATS = {verb: verb + " ".join(["%.2f %.2f"] * points) for verb, points in _POINTS.items()}


@dataclass(frozen=True, slots=True)
class Shape:
    """SVG path data held as numbers, so that it is transformed here and a page needs no SVG groups."""

    verbs: str = ""
    points: tuple[complex, ...] = ()

    @classmethod
    def parse(cls, data: str) -> "Shape":
        """Read path data of absolute M, L, Q, C and Z. Points after an M's first are lines, as in SVG."""
        verbs: str = ""
        points: list[complex] = []
        for verb, figures in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
            values = [float(figure) for figure in re.findall(r"-?\d*\.?\d+", figures)]
            steps = len(values) // (2 * _POINTS[verb]) if verb != "Z" else 1
            if len(values) != 2 * steps * _POINTS[verb]:
                raise ValueError(f"wrong number of figures in {verb}{figures}")
            verbs += verb + ("L" if verb == "M" else verb) * (steps - 1)
            points += map(complex, values[::2], values[1::2])
        return cls(verbs, tuple(points))

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.verbs + other.verbs, self.points + other.points)

    def __bool__(self) -> bool:
        return bool(self.verbs)

    def moved(self, to: complex = 0, scale: float = 1, turn: float = 0) -> "Shape":
        """Scale and turn (clockwise, in degrees) about the origin, then put the origin at `to`."""
        factor = polar(scale, turn)
        return Shape(self.verbs, tuple([to + point * factor for point in self.points]))

    def stretched(self, across: float, down: float) -> "Shape":
        return Shape(self.verbs, tuple(complex(point.real * across, point.imag * down) for point in self.points))

    def with_mirror(self) -> "Shape":
        """This shape and its twin across x = 0. Where filled twins overlap they cancel."""
        return self + self.stretched(-1, 1)

    def with_reflection(self) -> "Shape":
        """This shape and its twin across y = 0."""
        return self + self.stretched(1, -1)

    def closed(self) -> "Shape":
        return Shape(self.verbs + "Z", self.points)

    def then(self, other: "Shape") -> "Shape":
        """Carry on into another outline without lifting the pen."""
        return Shape(self.verbs + "L" + other.verbs[1:], self.points + other.points)

    @property
    def data(self) -> str:
        figures = [part for point in self.points for part in (point.real, point.imag)]
        return "".join(map(_FORMATS.__getitem__, self.verbs)) % tuple(figures)


def joined(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    return Shape("".join(part.verbs for part in parts), tuple(chain.from_iterable(part.points for part in parts)))


def polar(radius: float, degrees: float) -> complex:
    return cmath.rect(radius, math.radians(degrees))


def line(*points: complex) -> Shape:
    return Shape("M" + "L" * (len(points) - 1), points)


def horizontal(y: float, left: float, right: float) -> Shape:
    return line(complex(left, y), complex(right, y))


def vertical(x: float, top: float, bottom: float) -> Shape:
    return line(complex(x, top), complex(x, bottom))


def polygon(*points: complex) -> Shape:
    return line(*points).closed()


def dots(points: Iterable[complex]) -> Shape:
    """Discs as wide as the round pen that draws them: far cheaper than circles."""
    return joined(line(point, point + 0.02) for point in points)


def rectangle(x: float, y: float, width: float, height: float) -> Shape:
    corner = complex(x, y)
    return polygon(corner, corner + width, corner + complex(width, height), corner + height * 1j)


def rounded(x: float, y: float, width: float, height: float, radius: float) -> Shape:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    outline = arc(complex(left, top), radius, 180, 270)
    for centre, start in ((complex(right, top), 270), (complex(right, bottom), 0), (complex(left, bottom), 90)):
        outline = outline.then(arc(centre, radius, start, start + 90))
    return outline.closed()


def arc(centre: complex, radius: float, start: float, end: float, squash: float = 1) -> Shape:
    """Part of a circle, or of an ellipse `squash` times as tall. Béziers cost WeasyPrint a third of what arcs do."""
    steps = max(1, math.ceil(abs(end - start) / 90))
    sweep = (end - start) / steps
    handle = 4j / 3 * math.tan(math.radians(sweep) / 4)
    ends = [polar(radius, start + step * sweep) for step in range(steps + 1)]
    points = [ends[0], *(point for a, b in pairwise(ends) for point in (a * (1 + handle), b * (1 - handle), b))]
    return Shape("M" + "C" * steps, tuple(centre + complex(point.real, point.imag * squash) for point in points))


def circle(centre: complex, radius: float, squash: float = 1) -> Shape:
    return arc(centre, radius, 0, 360, squash).closed()


def burst(centre: complex, outer: float, inner: float, rays: int) -> Shape:
    """A star with a point straight up. With equal radii it is a regular polygon of twice as many corners."""
    return polygon(*(centre + polar(inner if i % 2 else outer, i * 180 / rays - 90) for i in range(2 * rays)))


def hexagon(radius: float) -> Shape:
    """About the origin, with a flat top."""
    return burst(0, radius, radius, 3).moved(turn=30)


def scallop(centre: complex, radius: float, lobes: int, bulge: float = 1.25, squash: float = 1) -> Shape:
    """A cloud's outline."""
    steps = ((0.1, bulge), (0.9, bulge), (1, 1))
    rim = [polar(radius * reach, (lobe + step) * 360 / lobes) for lobe in range(lobes) for step, reach in steps]
    return Shape("M" + "C" * lobes + "Z", (complex(radius), *rim)).stretched(1, squash).moved(centre)


def spline(points: Sequence[complex], *, closed: bool = False) -> Shape:
    """A smooth curve through every point."""
    run = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = [run[1]]
    for before, start, end, after in zip(run, run[1:], run[2:], run[3:], strict=False):
        curve += [start + (end - before) / 6, end - (after - start) / 6, end]
    shape = Shape("M" + "C" * (len(run) - 3), tuple(curve))
    return shape.closed() if closed else shape
