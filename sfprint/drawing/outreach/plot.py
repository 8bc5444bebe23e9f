"""The plot of each player's points by turn. Lines differ in dash and marker, so that they part in grey too."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import centred, measure
from sfprint.drawing.pens import FAINT, HAIR, THIN, Colour, Pen
from sfprint.drawing.shapes import burst, circle, line, polar, polygon
from sfprint.wording import shortened

_MARKERS = (
    circle(0, 1),
    burst(0, 1.25, 1.25, 2).moved(turn=45),
    polygon(*(polar(1.35, angle) for angle in (-90, 30, 150))),
    burst(0, 1.3, 1.3, 2),
    burst(0, 1.5, 0.65, 5),
)
_DASHES = ("", "1.8 .8", ".5 .6", "2.4 .6 .5 .6")
_LINE = 3.2
_MOST_MARKED = 40


class Series(NamedTuple):
    """`totals` are by turn, from turn 0, and hold until the next."""

    name: str
    totals: Mapping[int, int]


def _draw_series(figure: Figure, index: int, points: Sequence[complex], marked: Sequence[complex]) -> None:
    colour: Colour = "spot" if index % 2 else "ink"
    figure.draw(50 + index, Pen(0.5, stroke=colour, dash=_DASHES[index % len(_DASHES)]), line(*points))
    for point in marked:
        marker = _MARKERS[index % len(_MARKERS)].moved(point, 0.9)
        figure.draw(70 + index, Pen(0.3, "paper" if index % 2 else colour, colour), marker)


def swatch(index: int) -> Figure:
    figure = Figure(10, 3)
    _draw_series(figure, index, [1.5j, 10 + 1.5j], [5 + 1.5j])
    return figure


def _stride(turns: int, room: float) -> int:
    strides: Iterator[int] = (step * 10**power for power in count() for step in (1, 2, 5))
    return next(stride for stride in strides if stride * room / turns >= measure(str(turns), "mono") + 3)


def _spread(wanted: Sequence[float], top: float, bottom: float) -> list[float]:
    """Heights near those wanted, which come in order, and a line apart."""
    heights: list[float] = []
    for height in wanted:
        heights.append(max(height, heights[-1] + _LINE if heights else top))
    return [min(height, bottom - _LINE * (len(heights) - 1 - at)) for at, height in enumerate(heights)]


def _label(name: str, room: float) -> str:
    shorter = (shortened(name, most) for most in range(30, 0, -1))
    return next(text for text in shorter if measure(text, "bold") <= room)


def points_plot(series: Sequence[Series], turns: int, levels: Sequence[int], width: float, height: float) -> Figure:
    """`levels` are the points that level 1 and those above it take; the last is beyond every total."""
    figure = Figure(width, height, "Each player’s points, turn by turn")
    names = [_label(one.name, width * 0.17) for one in series]
    most = max(levels[0], *(total for one in series for total in one.totals.values()))
    most = min(levels[-1], int(most * 1.15))
    left, right = measure(f"{most:,}", "mono") + 11, width - max(measure(name, "bold") for name in names) - 7
    top, bottom = 2.5, height - 5

    def at(turn: int, total: int) -> complex:
        return complex(left + (right - left) * turn / turns, bottom - (bottom - top) * total / most)

    figure.draw(20, THIN, line(complex(left, top - 1), at(0, 0), at(turns, 0)))
    figure.write(complex(0, height - 0.8), "TURN", "bold")
    for turn in range(0, turns + 1, _stride(turns, right - left)):
        figure.draw(20, THIN, line(at(turn, 0), at(turn, 0) + 1j))
        figure.write(at(turn, 0) + 4.2j, str(turn) if turn else "start", "mono", align="centre")
    lowest = bottom
    for level, total in enumerate(levels, 1):
        start = at(0, total)
        if total <= most and start.imag <= lowest - _LINE:
            lowest = start.imag
            figure.draw(10, FAINT, line(start - 1, at(turns, total)))
            figure.write(centred(start - 2.2), f"{total:,}", "mono", align="right")
            figure.write(centred(complex(0, lowest)), f"LV {level}", "bold")
    ends = []
    for index, one in enumerate(series):
        totals = _with_pauses(one.totals, turns)
        points = [at(turn, total) for turn, total in totals.items()]
        _draw_series(figure, index, points, points if turns <= _MOST_MARKED else points[-1:])
        ends.append((points[-1], names[index]))
    ends.sort(key=lambda end: end[0].imag)
    for (end, name), y in zip(ends, _spread([end.imag for end, _ in ends], top, bottom), strict=True):
        figure.draw(20, HAIR, line(end + 1.6, complex(right + 5.6, y)))
        figure.write(centred(complex(right + 6.4, y)), name, "bold")
    return figure


def _with_pauses(totals: Mapping[int, int], turns: int) -> dict[int, int]:
    """A total stays level until the turn before it changes."""
    held = {}
    last = 0
    for turn, total in totals.items():
        if turn:
            held[turn - 1] = last
        held[turn] = last = total
    return held | {turns: last}
