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
    """As few equal windows as will cover the sheet, each no larger than `room` and overlapping its neighbours."""
    columns, rows = (ceil((length - OVERLAP) / (most - OVERLAP)) for length, most in zip(whole, room, strict=True))
    across, down = (whole[0] - OVERLAP) / columns, (whole[1] - OVERLAP) / rows
    return [
        Tile(row, column, column * across, row * down, across + OVERLAP, down + OVERLAP)
        for row in range(rows)
        for column in range(columns)
    ]
