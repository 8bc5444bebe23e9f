"""Dice with pips, and the numbered boxes that players tick."""

from collections.abc import Sequence
from math import ceil

from sfprint.drawing.figure import Blank, Figure
from sfprint.drawing.lettering import CELL
from sfprint.drawing.pens import DASHED, THIN, Pen, nib
from sfprint.drawing.shapes import Shape, dots, joined, line, rectangle, rounded

BOX = 3 * CELL  # two figures and a space, so that one run of monospaced text numbers a whole track
BOX_HEIGHT = 4.4
_LAST_NUMBER = 99  # a box has room for two figures
# Places on a three-by-three grid, read across.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def draw_die(figure: Figure, corner: complex, face: int, size: float) -> None:
    figure.draw(60, Pen(0.25, "paper"), rounded(corner.real, corner.imag, size, size, size * 0.18))
    pips = (corner + size * complex(0.26 + pip % 3 * 0.24, 0.26 + pip // 3 * 0.24) for pip in _PIPS[face])
    figure.draw(61, nib(round(size * 0.19, 2)), dots(pips))


def row_of_boxes(corner: complex, count: int, pitch: float, height: float) -> Shape:
    if count < 1:
        return Shape()
    walls = (line(corner + i * pitch, corner + i * pitch + height * 1j) for i in range(1, count))
    return rectangle(corner.real, corner.imag, count * pitch, height) + joined(walls)


def draw_track(
    figure: Figure,
    corner: complex,
    numbers: Sequence[int],
    spare: int = 0,
    height: float = BOX_HEIGHT,
    lost: Sequence[int] = (),
    name: str = "",
) -> None:
    """A row of boxes numbered below 100. The last `spare` are dashed: room to grow. A `name` makes them fields."""
    solid = len(numbers) - spare
    figure.draw(50, THIN, row_of_boxes(corner, solid, BOX, height))
    for left in (corner + i * BOX for i in range(solid, len(numbers))):
        figure.draw(50, DASHED, line(left, left + BOX, left + complex(BOX, height), left + height * 1j))
    for number in lost:
        cross_out(figure, corner + numbers.index(number) * BOX, BOX, height)
    if name:
        for at, number in enumerate(numbers):
            figure.blanks.append(Blank(f"{name}_{number}", corner.real + at * BOX, corner.imag, BOX, height, "tick"))
    digits = " ".join("  " if number in lost else f"{number:02}" for number in numbers)
    figure.write(corner + complex(CELL / 2, height / 2 + 0.9), digits, "mono", colour="pale")


def cross_out(figure: Figure, corner: complex, width: float = BOX, height: float = BOX_HEIGHT) -> None:
    inset = complex(0.6, 0.6)
    low, high = corner + inset, corner + complex(width, height) - inset
    figure.draw(52, nib(0.4), line(low, high) + line(complex(low.real, high.imag), complex(high.real, low.imag)))


def draw_gauge(
    figure: Figure,
    corner: complex,
    across: int,
    full: int,
    *,
    now: int | None = None,
    most: int = 0,
    height: float = BOX_HEIGHT,
    name: str = "",
) -> float:
    """Boxes 1 to `full`, in rows of `across`: crossed off above `now`, dashed up to `most`. Returns its depth."""
    last = min(max(full, most), _LAST_NUMBER)
    for first in range(1, last + 1, across):
        numbers = range(first, min(first + across, last + 1))
        start = corner + first // across * height * 1j
        lost = [number for number in numbers if now is not None and now < number <= full]
        draw_track(figure, start, numbers, sum(number > full for number in numbers), height, lost, name)
    return max(1, ceil(last / across)) * height
