"""Lays a block of hexes out on the page."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from sfprint.drawing.shapes import Shape, joined, line, polar
from sfprint.starforce.maps import StarMap
from sfprint.starforce.space import RIM, SOL, Grid, Hex

ACROSS = sqrt(3) / 2  # from one column to the next, in hexes
_CORNERS = tuple(polar(1 / sqrt(3), degrees) for degrees in range(-120, 241, 60))  # clockwise from the top left


def extent(star_map: StarMap) -> tuple[range, range]:
    """The columns and rows that hold known space and every system."""
    hexes = [Hex(SOL.hex.column + reach, SOL.hex.row + reach) for reach in (1 - RIM, RIM - 1)]
    columns, rows = zip(*hexes, *(system.hex for system in star_map.systems), strict=True)
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)


def size_in_hexes(columns: int, rows: int) -> complex:
    return complex((columns + 1 / 3) * ACROSS, rows + 0.5)


class HexBlock(NamedTuple):
    """`pitch` is a hex's height, and `corner` the top left of the whole."""

    grid: Grid
    columns: range
    rows: range
    pitch: float
    corner: complex = 0

    @property
    def size(self) -> complex:
        return size_in_hexes(len(self.columns), len(self.rows)) * self.pitch

    def hexes(self) -> Iterator[Hex]:
        return (Hex(column, row) for column in self.columns for row in self.rows)

    def holds(self, at: Hex) -> bool:
        return at.column in self.columns and at.row in self.rows

    def inside_rim(self, at: Hex) -> bool:
        return self.grid.hexes_between(SOL.hex, at) < RIM

    def centre(self, at: Hex) -> complex:
        across, down = at.column - self.columns[0] + 2 / 3, self.grid.half_rows(at) / 2 - self.rows[0] + 0.5
        return self.corner + self.pitch * complex(across * ACROSS, down)

    def edges(self, at: Hex, first: int, last: int) -> Shape:
        """Numbered clockwise from the top, as its neighbours are."""
        centre = self.centre(at)
        return line(*(centre + self.pitch * corner for corner in _CORNERS[first : last + 2]))

    def outline(self, at: Hex) -> Shape:
        return self.edges(at, 0, 4).closed()

    @property
    def mesh(self) -> Shape:
        """Each edge once."""
        shapes = []
        for at in self.hexes():
            shapes.append(self.edges(at, 0, 2))
            if at.column == self.columns[0] or at.row in (self.rows[0], self.rows[-1]):
                beyond = self.grid.neighbours(at)
                shapes += [self.edges(at, side, side) for side in (3, 4, 5) if not self.holds(beyond[side])]
        return joined(shapes)

    @property
    def rim(self) -> Shape:
        last = (at for at in self.hexes() if self.grid.hexes_between(SOL.hex, at) == RIM - 1)
        return joined(
            self.edges(at, side, side)
            for at in last
            for side, beyond in enumerate(self.grid.neighbours(at))
            if not self.inside_rim(beyond)
        )
