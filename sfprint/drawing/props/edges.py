"""The sheet that a prop is on: its edge, its number, and the line to cut along."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.pens import FAINT, INK, PAPER, Pen, nib
from sfprint.drawing.props.handwriting import LogLine
from sfprint.drawing.props.seals import ENGRAVED, ENGRAVED_DARK, woven_ring
from sfprint.drawing.shapes import (
    Shape,
    burst,
    circle,
    dots,
    horizontal,
    joined,
    line,
    polar,
    polygon,
    rectangle,
    spline,
    vertical,
)
from sfprint.drawing.stacking import Placed, Rows, assembled, depth, downward, paginated

_CUT = Pen(0.15, stroke="rule", dash="1.4 1")
_UNDER, _OVER = -100, 100  # layers
# From the bottom right corner, where an edge leaves room for the number.
_NUMBER_INSETS = {
    "airmail": 2 + 3.8j,
    "tractor": 8.2 + 2.9j,
    "poster": 8.2 + 8j,
    "snapshot": 9.5 + 5j,
    "scrap": 6 + 4.6j,
}
_LOG_MARGIN = 9.4  # from the start of a log's lines to its red rule


class Leaf(NamedTuple):
    """What an edge is drawn on. The `rows` keep to the left of `right`; beyond it lies any side panel."""

    figure: Figure
    rows: Sequence[Placed]
    right: float
    dice: Dice


def _corners(width: float, height: float, inset: float) -> list[complex]:
    """Clockwise from the top left."""
    right, foot = width - inset, height - inset
    return [complex(inset, inset), complex(right, inset), complex(right, foot), complex(inset, foot)]


def _sides(corners: Sequence[complex]) -> Iterator[tuple[complex, complex]]:
    return pairwise([*corners, corners[0]])


def _along(start: complex, end: complex, pitch: float) -> list[complex]:
    """Evenly spaced, from the start to just short of the end."""
    steps = max(1, round(abs(end - start) / pitch))
    return [start + (end - start) * step / steps for step in range(steps)]


def _ragged(corners: Sequence[complex], pitch: float, reach: float, dice: Dice) -> Shape:
    rim = (point for start, end in _sides(corners) for point in _along(start, end, pitch))
    return polygon(*(point + polar(dice.uniform(0, reach), dice.uniform(0, 360)) for point in rim))


def _waves(start: complex, end: complex, swing: float, length: float, phase: float) -> Shape:
    """A sine wave between two points."""
    points = _along(start, end, length / 6)
    across = 1j * (end - start) / abs(end - start) * swing
    return spline([point + across * math.sin(phase + at * math.pi / 3) for at, point in enumerate([*points, end])])


def _guilloche(leaf: Leaf) -> None:
    figure, dice = leaf.figure, leaf.dice
    band = 7 if figure.width > 150 else 4.4
    for inset, weight in ((3, 0.5), (3.6 + band, 0.4), (4.5 + band, 0.12)):
        figure.draw(_UNDER, Pen(weight), polygon(*_corners(figure.width, figure.height, inset)))
    corners = _corners(figure.width, figure.height, 3.3 + band / 2)
    length, strands, inner = band * dice.uniform(1.7, 2.8), dice.between(5, 8), dice.between(2, 4)
    beat = dice.uniform(0.4, 0.75)
    for start, end in _sides(corners):
        for strand in range(strands):
            figure.draw(_UNDER, ENGRAVED, _waves(start, end, band * 0.44, length, math.tau * strand / strands))
        for strand in range(inner):
            figure.draw(_UNDER, ENGRAVED_DARK, _waves(start, end, band * 0.2, length * beat, math.tau * strand / inner))
    radius, lobes = band * 0.5 + 2.4, dice.between(7, 11)
    for corner in corners:
        figure.draw(_UNDER + 1, Pen(0.35, "paper"), circle(corner, radius))
        figure.draw(_UNDER + 2, ENGRAVED_DARK, woven_ring(radius * 0.42, radius * 0.95, lobes, 4).moved(corner))
        figure.draw(_UNDER + 2, Pen(fill="spot"), burst(corner, radius * 0.34, radius * 0.12, 4))


def _chain(leaf: Leaf) -> None:
    figure = leaf.figure
    corners = _corners(figure.width, figure.height, 3.4)
    length, strands = leaf.dice.uniform(3.6, 6), leaf.dice.between(2, 3)
    for start, end in _sides(corners):
        for strand in range(strands):
            figure.draw(_UNDER, Pen(0.18, stroke="spot"), _waves(start, end, 1, length, math.tau * strand / strands))
    figure.draw(_UNDER + 1, Pen(0.3, "paper", "spot"), joined(circle(corner, 1.6) for corner in corners))


def _poster(leaf: Leaf) -> None:
    """Pinned up by its corners, one of which has curled."""
    figure, dice = leaf.figure, leaf.dice
    corners = _corners(figure.width, figure.height, 2.4)
    curl, foot = dice.uniform(4.5, 6.5), corners[3]
    figure.draw(_UNDER, nib(0.25), _ragged([*corners[:3], foot + curl, foot - curl * 1j], 7, 0.3, dice))
    figure.draw(_UNDER + 2, nib(0.25, "tint"), polygon(foot + curl, foot - curl * 1j, foot + curl * (0.9 - 0.9j)))
    for inset, weight in ((5.6, dice.uniform(0.6, 1.1)), (6.9, 0.15)):
        figure.draw(_UNDER, Pen(round(weight, 1)), polygon(*_corners(figure.width, figure.height, inset)))
    for pin in _corners(figure.width, figure.height, 5.9)[:2]:
        figure.draw(_UNDER + 1, Pen(0.3, "paper"), circle(pin, 2))
        figure.draw(_UNDER + 2, Pen(fill="spot"), circle(pin, 1.2))


def _scrap(leaf: Leaf) -> None:
    """Torn from something else."""
    figure = leaf.figure
    corners = [at + polar(0.9, leaf.dice.uniform(0, 360)) for at in _corners(figure.width, figure.height, 3.2)]
    outline = _ragged(corners, 1.8, 0.55, leaf.dice)
    if not figure.pictures:  # which lie under every fill
        figure.draw(_UNDER, Pen(fill="shade"), outline.moved(0.45 + 0.45j))
        figure.draw(_UNDER + 1, PAPER, outline)
    figure.draw(_UNDER + 2, nib(0.2), outline)


def _snapshot(leaf: Leaf) -> None:
    """A deckled print, held in an album by its corners."""
    figure = leaf.figure
    corners = _corners(figure.width, figure.height, 3.4)
    pitch = leaf.dice.uniform(1.3, 2)
    for start, end in _sides(corners):
        figure.draw(_UNDER, nib(0.2), _waves(start, end, 0.3, 2 * pitch, 0))
    for at, corner in enumerate(corners):
        figure.draw(_OVER, INK, polygon(-0.8 - 0.8j, 5.5 - 0.8j, 1.7 + 1.7j, -0.8 + 5.5j).moved(corner, turn=90 * at))


def _airmail(leaf: Leaf) -> None:
    """A fold, and stripes on the part that shows when it is folded."""
    figure = leaf.figure
    left = leaf.right if leaf.right < figure.width else 0
    if left:
        figure.draw(_UNDER, Pen(0.15, stroke="rule", dash="2 .8 .4 .8"), vertical(left, 0, figure.height))
    for top in (0.2, figure.height - 2.4):
        for at, start in enumerate(_along(complex(left, top), complex(figure.width - 1, top), 7.2)):
            stripe = polygon(1.6, 5.2, 3.6 + 2.2j, 2.2j).moved(start + 0.6)
            figure.draw(_UNDER, Pen(fill="spot" if at % 2 else "shade"), stripe)


def _tractor(leaf: Leaf) -> None:
    figure = leaf.figure
    for y in (1.6, figure.height - 1.6):
        teeth = _along(complex(1, y), complex(figure.width - 1, y), 1.5)
        zigzag = (tooth + (0.4j if at % 2 else -0.4j) for at, tooth in enumerate(teeth))
        figure.draw(_UNDER, Pen(0.2), line(*zigzag, complex(figure.width - 1, y)))
    for x, inward in ((1, 1), (figure.width - 1, -1)):
        figure.draw(_UNDER, Pen(0.2), vertical(x, 1.4, figure.height - 1.6))
        figure.draw(_UNDER, Pen(0.15, dash=".4 .6"), vertical(x + 6 * inward, 2, figure.height - 2))
        holes = _along(complex(x + 3 * inward, 6), complex(x + 3 * inward, figure.height - 2), 8)
        figure.draw(_UNDER, Pen(0.2, "tint"), joined(circle(hole, 1.5) for hole in holes))


def _rubbing(leaf: Leaf) -> None:
    """Crayon on thin paper, which fades out short of the edges."""
    figure, dice = leaf.figure, leaf.dice
    width, height = leaf.right, figure.height
    figure.draw(_UNDER, nib(0.2), _ragged(_corners(width, height, 3), 3, 0.5, dice))
    slant = dice.pick((-1, 1)) * dice.uniform(48, 64)
    pictures = [box for box in figure.pictures if box.left < width]

    def rubbed(point: complex) -> bool:
        x, y = abs(2 * point.real / width - 1), abs(2 * point.imag / height - 1)
        clear = not any(0 < point.imag - box.top + 6 < box.height + 12 for box in pictures)
        return clear and (x / (1 - 11 / width)) ** 10 + (y / (1 - 11 / height)) ** 10 < 1

    strokes = []
    for _ in range(int(width * height / 11)):
        middle = complex(dice.uniform(0, width), dice.uniform(0, height))
        half = polar(dice.uniform(2, 12), slant + dice.uniform(-2, 2))
        if rubbed(middle - half) and rubbed(middle + half):
            strokes.append(line(middle - half, middle + half))
    figure.draw(_UNDER, Pen(0.12, stroke="spot"), joined(strokes))


def _burn_line(leaf: Leaf) -> list[complex]:
    """From top to foot. It keeps clear of all writing, but closes in on each line whose end it has taken."""
    figure, dice = leaf.figure, leaf.dice
    spans = [
        (top - 0.5, top + row.height + 0.5, left + (row.reach if isinstance(row, LogLine) else row.width), row)
        for row, left, top in leaf.rows
    ]
    bites = [(top, foot, reach) for top, foot, reach, row in spans if isinstance(row, LogLine) and row.burnt]
    bays = [(one[1], other[0], max(one[2], other[2])) for one, other in pairwise(bites) if other[0] - one[1] < 30]
    bays += [(foot, figure.height, reach - 6) for _, foot, reach in bites[-1:] if figure.height - foot < 16]
    swells = [(dice.uniform(9, 30), dice.uniform(0, math.tau), dice.uniform(2, 5)) for _ in range(3)]
    points, drift = [], 0.0
    for y in (3 + at * (figure.height - 6) / int(figure.height) for at in range(int(figure.height) + 1)):

        def away(top: float, foot: float, y: float = y) -> float:
            return max(0, top - y, y - foot)

        free = figure.width - 9 - sum(size * math.sin(y / length + phase) for length, phase, size in swells)
        free -= max(0, y - figure.height + 22) * 1.1
        wanted = min([free, figure.width - 3.5, *(reach + 3 + 7 * away(top, foot) for top, foot, reach in bites)])
        wanted = min([wanted, *(reach + 12 for top, foot, reach in bays if top < y < foot)])
        least = max((reach + 3.1 - 1.6 * away(top, foot) ** 2 for top, foot, reach, _ in spans), default=0)
        drift = 0.6 * drift + dice.uniform(0, 0.7)
        points.append(complex(min(figure.width - 2, max(wanted, least, 16) + drift), y))
    return points


def _burnt(leaf: Leaf) -> None:
    """A ruled page, torn from its rings and saved from a fire."""
    figure, dice = leaf.figure, leaf.dice
    burn, foot = _burn_line(leaf), figure.height - 3
    lines = [row for row in leaf.rows if isinstance(row.figure, LogLine)]
    ruled = [top + row.height for row, _, top in lines]
    while ruled and ruled[-1] + 7 < foot and lines[-1] is leaf.rows[-1]:
        ruled.append(ruled[-1] + 5.8)
    for y in ruled:
        figure.draw(_UNDER, FAINT, horizontal(y, 3.4, min(burn, key=lambda point: abs(point.imag - y)).real))
    if lines:
        figure.draw(_UNDER, Pen(0.2, stroke="spot"), vertical(lines[0].left + _LOG_MARGIN, 3, foot))
    spine = [complex(3 + dice.uniform(-0.4, 0.4), point.imag) for point in burn[::3]]
    figure.draw(_UNDER, nib(0.25), line(burn[0], *spine, complex(3, foot), burn[-1]))
    for hole in _along(6.2 + 14j, complex(6.2, foot + 8), 34):
        figure.draw(
            _UNDER + 1, Pen(0.2, "tint"), circle(hole, 1.6) + line(hole - 1.6, hole - 3.2 + dice.uniform(-1, 1) * 1j)
        )
    rim = [point for start, end in pairwise(burn) for point in _along(start, end, 0.9)]
    rough = [point + polar(dice.uniform(0, 0.45), dice.uniform(0, 360)) for point in rim]
    figure.draw(_OVER, nib(1.5), line(*rough))
    for pen, count, reach in ((nib(0.45), 2, 1.7), (nib(0.25), 3, 3), (nib(0.24, stroke="spot"), 2, 6)):
        specks = (
            start
            + 1j * (end - start) / abs(end - start) * reach * dice.uniform() ** 2
            + polar(0.5, dice.uniform(0, 360))
            for start, end in pairwise(rim)
            for _ in range(count)
        )
        figure.draw(_OVER, pen, dots(specks))


EDGES: dict[str, Callable[[Leaf], None]] = {
    "plain": lambda leaf: None,
    "guilloche": _guilloche,
    "chain": _chain,
    "poster": _poster,
    "scrap": _scrap,
    "snapshot": _snapshot,
    "airmail": _airmail,
    "tractor": _tractor,
    "rubbing": _rubbing,
    "burnt": _burnt,
}


def edged(inside: Figure, edge: str, margin: float, look: int) -> Figure:
    """A border for something that is not cut out."""
    rows = [Placed(inside, margin, margin)]
    figure = assembled(rows, inside.width + 2 * margin, inside.height + 2 * margin)
    EDGES[edge](Leaf(figure, rows, figure.width, Dice(look).at("edge")))
    return figure


def leaves(
    rows: Rows,
    edge: str,
    look: int,
    width: float,
    tallest: float,
    margin: tuple[float, float] = (6, 6),
    number: int | None = None,
    side: Figure | None = None,
    shortest: float = 0,
) -> list[Figure]:
    """A prop to cut out, as tall as its rows need, on as many leaves as they need.

    `margin` is the room on the left and at the top and foot. A `side` panel stands on the right of the first leaf.
    """
    across, down = margin
    pages = paginated(rows, tallest - 2 * down)
    right = width - side.width - 6 if side else width
    made = []
    for at, page in enumerate(pages):
        room = max((row.width for row in page if isinstance(row, Figure)), default=0)
        placed = [Placed(row, left + across, top + down) for row, left, top in downward(page, room)]
        height = max(min(shortest, tallest), depth(page) + 2 * down)
        panel = [Placed(side, right + 3, 4)] if side and not at else []
        figure = assembled(placed + panel, width, max([height, *(each.figure.height + 10 for each in panel)]))
        EDGES[edge](Leaf(figure, placed, right, Dice(look).at("edge", at)))
        figure.draw(_UNDER - 1, _CUT, rectangle(0.1, 0.1, width - 0.2, figure.height - 0.2))
        inset = complex(across + 1, down * 0.45) if edge == "guilloche" else _NUMBER_INSETS.get(edge, 2 + 1.8j)
        _write_number(
            figure,
            complex(width, figure.height) - inset,
            f"{number or ''} ({at + 1}/{len(pages)})" if pages[1:] else f"{number or ''}",
        )
        made.append(figure)
    return made


def _write_number(figure: Figure, corner: complex, text: str) -> None:
    if length := figure.write(corner, text.strip(), "mono", align="right", colour="pale"):
        figure.draw(_OVER + 1, PAPER, rectangle(corner.real - length - 0.4, corner.imag - 2.3, length + 0.8, 2.8))
