"""Poster sizes, and how to share a large sheet among small ones."""

from math import ceil
from typing import NamedTuple

POSTER_SIZES = {"a3": (297.0, 420.0), "a2": (420.0, 594.0), "a1": (594.0, 841.0)}
OVERLAP = 10.0


class Tile(NamedTuple):
    """A window on the large sheet, in millimetres."""

    row: int
    column: int
    left: float
    top: float
    width: float
    height: float


def tiles(whole: tuple[float, float], room: tuple[float, float]) -> list[Tile]:
    """As few windows as will cover the sheet, each no larger than `room` and overlapping its neighbours."""
    return [
        Tile(row, column, left, top, width, height)
        for row, (top, height) in enumerate(_windows(whole[1], room[1]))
        for column, (left, width) in enumerate(_windows(whole[0], room[0]))
    ]


def _windows(length: float, most: float) -> list[tuple[float, float]]:
    """A little uneven, so that no seam runs down the very middle, where a chart has its axis."""
    count = ceil((length - OVERLAP) / (most - OVERLAP))
    step = min(most - OVERLAP, (length - OVERLAP) / count + 6)
    return [(i * step, min(step + OVERLAP, length - i * step)) for i in range(count)]
