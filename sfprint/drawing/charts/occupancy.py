"""Which parts of a chart are taken, kept as rows of bits so that a test costs a few microseconds."""

from math import ceil, floor, hypot, sqrt
from typing import NamedTuple

GRAIN = 0.5  # millimetres to a bit
Patch = list[tuple[int, int]]  # rows, each with its bits


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float) -> "Box":
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def enclosing(cls, points: list[complex]) -> "Box":
        across, down = [point.real for point in points], [point.imag for point in points]
        return cls(min(across), min(down), max(across), max(down))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """The arguments of `shapes.rectangle`."""
        return self.left, self.top, self.width, self.height

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def holds(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return self.left <= left and self.top <= top and right <= self.right and bottom <= self.bottom

    def nearest(self, point: complex) -> complex:
        return complex(min(max(point.real, self.left), self.right), min(max(point.imag, self.top), self.bottom))

    def gap(self, point: complex) -> float:
        x, y = point.real, point.imag
        return hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))

    def clip(self, start: complex, end: complex) -> tuple[complex, complex] | None:
        """The part of a line that lies inside."""
        first = 0.0
        last = 1.0
        way = end - start
        for origin, step, low, high in (
            (start.real, way.real, self.left, self.right),
            (start.imag, way.imag, self.top, self.bottom),
        ):
            if step:
                enters, leaves = sorted(((low - origin) / step, (high - origin) / step))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= origin <= high:
                return None
        return (start + way * first, start + way * last) if first < last else None


def _bits(left: float, right: float) -> int:
    first = max(0, floor(left / GRAIN))
    return ((1 << max(1, ceil(right / GRAIN) - first)) - 1) << first


def box_patch(box: Box) -> Patch:
    bits = _bits(box.left, box.right)
    return [(row, bits) for row in range(floor(box.top / GRAIN), ceil(box.bottom / GRAIN))]


def capsule_patch(top: complex, radius: float, length: float = 0) -> Patch:
    """A disc, drawn out downwards by `length`."""
    patch = []
    for row in range(round((top.imag - radius) / GRAIN), round((top.imag + length + radius) / GRAIN)):
        y = (row + 0.5) * GRAIN - top.imag
        half = sqrt(max(0, radius**2 - max(-y, 0, y - length) ** 2)) - GRAIN / 2
        patch.append((row, _bits(top.real - half, top.real + half)))
    return patch


def line_patch(start: complex, end: complex) -> Patch:
    if start.imag > end.imag:
        start, end = end, start
    first, last = floor(start.imag / GRAIN), floor(end.imag / GRAIN)
    slope = (end.real - start.real) / (end.imag - start.imag) if last > first else 0
    crossings = [start.real + (row * GRAIN - start.imag) * slope for row in range(first + 1, last + 1)]
    spans = zip([start.real, *crossings], [*crossings, end.real], strict=True)
    return [(row, _bits(a, b) if a < b else _bits(b, a)) for row, (a, b) in enumerate(spans, first)]


class Occupancy:
    """Patches must lie within the height given, or a few millimetres past it."""

    def __init__(self, height: float) -> None:
        self._rows = [0] * ceil((height + 10) / GRAIN)

    def is_free(self, patch: Patch) -> bool:
        rows = self._rows
        return not any(rows[row] & bits for row, bits in patch)

    def overlap(self, patch: Patch) -> int:
        rows = self._rows
        return sum((rows[row] & bits).bit_count() for row, bits in patch)

    def take(self, patch: Patch) -> None:
        for row, bits in patch:
            self._rows[row] |= bits

    def release(self, patch: Patch) -> None:
        for row, bits in patch:
            self._rows[row] &= ~bits
