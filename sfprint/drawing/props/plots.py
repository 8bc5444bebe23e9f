"""What a ship's instruments draw: a scope, stacked traces, and a ruler between light years and parsecs."""

import math
import re

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.pens import FAINT, INK, PAPER, SPOT, THIN, Pen, nib
from sfprint.drawing.shapes import burst, circle, horizontal, joined, line, polar, polygon, rectangle, vertical

LIGHT_YEARS = 3.26  # to a parsec
_MOST_SUNS = 9


def scope(size: float, suns: int, look: int) -> Figure:
    dice = Dice(look).at("scope")
    figure = Figure(size, size, "A round screen")
    stamp = figure.stamp(complex(size, size) / 2, size / 2 - 1.6)
    stamp.draw(
        1, FAINT, joined(line(0, polar(1, angle)) for angle in range(0, 360, 30)) + circle(0, 0.33) + circle(0, 0.66)
    )
    stamp.draw(2, Pen(0.45), circle(0, 1))
    stamp.draw(2, Pen(0.2), joined(line(polar(1, at), polar(1.04 if at % 30 else 1.08, at)) for at in range(0, 360, 5)))
    for _ in range(3):
        echo = polygon(*(polar(0.8 + dice.uniform(-0.07, 0.07), at) for at in range(0, 360, 5)))
        stamp.draw(3, Pen(0.15, stroke="spot"), echo)
    count, turn = min(suns, _MOST_SUNS), dice.uniform(0, 360)
    for sun in range(count):
        radius = 0.19 if not sun else dice.uniform(0.08, 0.13)
        place = polar(dice.uniform(0.33, 0.5) if count > 1 else 0, turn + sun * 360 / count)
        stamp.draw(4, INK, burst(place, radius, radius * 0.55, 8))
    return figure


def traces(width: float, height: float, look: int) -> Figure:
    """A signal that comes and goes, one sweep under another."""
    dice = Dice(look).at("traces")
    figure = Figure(width, height, "The traces of a signal")
    sweeps, tallest = max(4, int((height - 8) / 1.7)), 7
    notes = [dice.uniform(0.12, 0.88) for _ in range(sweeps // 4 + 1)]
    for sweep in range(sweeps):
        foot, note = height - 0.5 - (sweeps - 1 - sweep) * 1.7, notes[sweep // 4]
        loud = (0.55, 1, 0.7, 0.25)[sweep % 4] * tallest

        def rise(x: float, note: float = note) -> float:
            return math.exp(-(((x - note) / 0.028) ** 2)) + 0.3 * math.exp(-(((x - (note + 0.19) % 1) / 0.02) ** 2))

        trace = line(
            *(complex(at / 100 * width, foot - loud * rise(at / 100) - dice.uniform(0, 0.5)) for at in range(101))
        )
        figure.draw(2 * sweep, PAPER, trace.then(horizontal(foot + 0.1, width, 0)).closed())
        figure.draw(2 * sweep + 1, nib(0.35, stroke="spot") if sweep % 4 == 1 else nib(0.15), trace)
    return figure


def ruler(parsecs: str, width: float) -> Figure:
    """Light years above and parsecs below, with a box on the span between the first two figures of `parsecs`."""
    span = sorted(float(figure) for figure in re.findall(r"\d{1,3}(?:\.\d+)?", parsecs)[:2])
    if not span:
        return Figure(width, 0)
    first = max(0, math.floor(span[0]) - 1)
    last = max(first + 4, math.ceil(span[-1]) + 1)
    figure = Figure(width, 13.5, "A ruler of light years and parsecs")

    def along(distance: float) -> float:
        return 3 + (width - 6) * (distance - first) / (last - first)

    figure.draw(2, Pen(0.45), horizontal(6.8, 1, width - 1))
    every = math.ceil((last - first) / 8)
    for tenth in range(first * 10, last * 10 + 1, 1 if every == 1 else 10):
        whole = tenth % (10 * every) == 0
        figure.draw(
            2,
            THIN if whole else Pen(0.15),
            vertical(along(tenth / 10), 6.8, 10 if whole else 8 + 0.8 * (tenth % 5 == 0)),
        )
        if whole:
            figure.write(complex(along(tenth / 10), 13), str(tenth // 10), "figure", align="centre")
    every = 2 * math.ceil((last - first) / 6)
    for year in range(math.ceil(first * LIGHT_YEARS), int(last * LIGHT_YEARS) + 1):
        figure.draw(2, Pen(0.15), vertical(along(year / LIGHT_YEARS), 5.2 if year % every else 3.6, 6.8))
        if not year % every:
            figure.write(complex(along(year / LIGHT_YEARS), 2.6), str(year), "mono", align="centre")
    figure.draw(1, Pen(0.35, "tint", "spot"), rectangle(along(span[0]), 4, along(span[-1]) - along(span[0]), 5.6))
    if span[0] == span[-1]:
        figure.draw(3, SPOT, polygon(6.6j, -1.3 + 3.4j, 1.3 + 3.4j).moved(along(span[0])))
    return figure
