"""Official marks: rosettes, seals, rubber stamps, and the postage on a letter."""

import math
from itertools import dropwhile

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import POINT, SMALLEST, centred, elided, measure, wrap
from sfprint.drawing.pens import PAPER, Colour, Pen, nib
from sfprint.drawing.shapes import (
    Shape,
    burst,
    circle,
    dots,
    horizontal,
    joined,
    polar,
    polygon,
    rectangle,
    rounded,
    spline,
)
from sfprint.drawing.typesetting import words
from sfprint.files.typefaces import Face

ENGRAVED, ENGRAVED_DARK = Pen(0.1, stroke="spot"), Pen(0.1)
_WIDEST_ARC = 165  # degrees
_JOINING_WORDS = ("THE", "OF", "AND", "FOR")


def woven_ring(inner: float, outer: float, lobes: int, strands: int) -> Shape:
    """Sine waves round a circle, each a little behind the last."""
    middle, swing, steps = (outer + inner) / 2, (outer - inner) / 2, lobes * 4
    return joined(
        spline(
            [
                polar(middle + swing * (0, 1, 0, -1)[at % 4], (at + 4 * strand / strands) * 360 / steps)
                for at in range(steps)
            ],
            closed=True,
        )
        for strand in range(strands)
    )


def rosette(label: str, width: float, look: int) -> Figure:
    """An engraved oval. The first word of its label is set large, and the rest under it."""
    dice = Dice(look).at("rosette")
    figure = Figure(width, width * 0.66, "An engraved rosette")
    centre, radius = complex(width, figure.height) / 2, width / 2 - 0.3
    ring = woven_ring(radius * (0.72 if label else 0.2), radius, dice.between(9, 15), dice.between(5, 7))
    figure.draw(5, ENGRAVED, ring.stretched(1, 0.66).moved(centre))
    first, _, rest = label.partition(" ")
    large = words(first, width * 0.62, "display", 13, "centre", least=SMALLEST)
    small = words(rest, width * 0.6, "italic", SMALLEST, "centre")
    top = centre.imag - (large.height + small.height) / 2
    figure.place(large, complex(width * 0.19, top))
    figure.place(small, complex(width * 0.2, top + large.height))
    return figure


def _write_round(
    figure: Figure, centre: complex, radius: float, text: str, side: int, face: Face, colour: Colour
) -> None:
    """Over the top if `side` is 1, and under the foot if it is -1. Opening words are dropped to make room."""
    room, parts = math.radians(_WIDEST_ARC) * radius, text.upper().split()
    while parts[1:] and measure(" ".join(parts), face) * 1.1 > room:
        parts = list(dropwhile(_JOINING_WORDS.__contains__, parts[1:])) or parts[-1:]
    letters = elided(" ".join(parts), room / 1.1, face)
    baseline = radius - side * SMALLEST * POINT * 0.365
    along = -measure(letters, face) * 1.1 / 2
    for letter in letters:
        pitch = measure(letter, face) * 1.1
        turn = side * math.degrees((along + pitch / 2) / radius)
        figure.write(centre + polar(baseline, turn - 90 * side), letter, face, align="centre", colour=colour, turn=turn)
        along += pitch


def seal(name: str, motto: str, look: int) -> Figure:
    dice = Dice(look).at("seal")
    figure = Figure(27, 23, "A seal")  # its ribbons hang below, over any border
    centre = 13.5 + 13.4j
    for side in (-1, 1):
        ribbon = polygon(-2.4, 2.4, 2.4 + 17.4j, 15.2j, -2.4 + 17.4j)
        figure.draw(20, Pen(0.2, "spot"), ribbon.moved(centre + side, turn=-side * dice.uniform(12, 24)))
    figure.draw(21, Pen(0.3, "paper", "spot"), burst(centre, 13, dice.uniform(11.9, 12.4), dice.between(24, 48)))
    figure.draw(22, Pen(0.25, stroke="spot"), circle(centre, 11.4) + circle(centre, 7.4))
    _write_round(figure, centre, 9.4, name, 1, "display", "spot")
    _write_round(figure, centre, 9.4, motto, -1, "display", "spot")
    figure.draw(22, nib(0.8, stroke="spot"), dots([centre - 9.4, centre + 9.4]))
    rays, dent, twist = dice.between(3, 8), dice.uniform(0.55, 1), dice.uniform(6, 30)
    for ring in range(5):
        size = 6.5 * 0.76**ring
        emblem = burst(0, size, size * dent, rays).moved(centre, turn=ring * twist)
        figure.draw(23 + ring, Pen(0.22, "spot" if ring == 4 else "paper", "spot"), emblem)
    return figure


def rubber_stamp(text: str, note: str, width: float, look: int) -> Figure:
    """Askew, and short of ink in places."""
    if not text:
        return Figure(0, 0)
    dice = Dice(look).at("stamp")
    room = width - 9
    size = max(SMALLEST, min(13, room / measure(text.upper(), "display", 1)))
    lines = [(part, size) for part in wrap(text.upper(), room + 0.01, "display", size)]
    lines += [(part, SMALLEST) for part in wrap(note.upper(), room, "display") if part]
    across = max(measure(part, "display", points) for part, points in lines) + 6
    down = sum(points * POINT * 1.15 for _, points in lines) + 4
    turn = dice.pick((-1, -1, 1)) * dice.uniform(4, 8)
    figure = Figure(width, down + across * abs(math.sin(math.radians(turn))) + 1, "A rubber stamp")
    centre = complex(width, figure.height) / 2
    stamp = figure.stamp(centre, turn=turn)
    stamp.draw(30, Pen(0.7, stroke="spot"), rounded(-across / 2, -down / 2, across, down, 1.6))
    stamp.draw(30, Pen(0.2, stroke="spot"), rounded(1 - across / 2, 1 - down / 2, across - 2, down - 2, 0.8))
    worn = (
        complex(dice.uniform(-across, across), dice.pick((-down, down)) + dice.uniform(-0.8, 0.8)) / 2
        for _ in range(30)
    )
    stamp.draw(31, nib(0.3, stroke="paper"), dots(worn))
    top = 2 - down / 2
    for part, points in lines:
        at = centred(1j * (top + points * POINT * 0.575), points) * polar(1, turn)
        figure.write(centre + at, part, "display", points, align="centre", colour="spot", turn=turn)
        top += points * POINT * 1.15
    return figure


def postage(world: str, value: str, office: str, note: str, year: str, look: int) -> Figure:
    """A stamp of that world, cancelled with the postmark of an office."""
    dice = Dice(look).at("postage")
    figure = Figure(45, 28, "A postage stamp and a postmark")
    left, wide, tall = 22.5, 21, 26
    figure.draw(10, Pen(0.2), rectangle(left, 1, wide, tall))
    holes = [complex(left + wide * at / 11, y) for at in range(12) for y in (1, 1 + tall)]
    holes += [complex(x, 1 + tall * at / 13) for at in range(1, 13) for x in (left, left + wide)]
    figure.draw(11, Pen(0.2, "paper"), joined(circle(hole, 0.5) for hole in holes))
    figure.draw(12, Pen(0.8, stroke="paper"), rectangle(left - 0.5, 0.5, wide + 1, tall + 1))
    figure.draw(13, Pen(0.35, stroke="spot"), rectangle(left + 1.6, 2.6, wide - 3.2, tall - 3.2))
    middle = left + wide / 2
    for baseline, text in ((5.9, world.upper()), (24.2, value)):
        figure.write(
            complex(middle, baseline), elided(text, wide - 4, "display"), "display", align="centre", colour="spot"
        )
    sky = joined(horizontal(7.2 + 0.7 * at, left + 1.6, left + wide - 1.6) for at in range(21))
    figure.draw(13, Pen(0.2, stroke="spot"), sky)
    planet, radius = complex(middle + dice.uniform(-1.5, 1.5), 13.6), dice.uniform(3.4, 4.6)
    figure.draw(14, Pen(0.3, "paper", "spot"), circle(planet, radius))
    figure.draw(15, Pen(0.5, stroke="spot"), circle(0, radius * 1.5, 0.25).moved(planet, turn=dice.uniform(-40, 40)))
    centre, faint = complex(11.6, dice.uniform(12, 16)), Pen(0.3, stroke="pale")
    figure.draw(16, PAPER, circle(centre, 11))
    figure.draw(17, faint, circle(centre, 11) + circle(centre, 6.6))
    _write_round(figure, centre, 8.8, office, 1, "mono", "pale")
    _write_round(figure, centre, 8.8, note, -1, "mono", "pale")
    turn = dice.uniform(-20, 20)
    figure.write(
        centre + polar(1, 90 + turn), elided(year, 9, "figure"), "figure", 9, align="centre", colour="pale", turn=turn
    )
    for wave in range(4):
        crests = [complex(22.6 + 3.1 * at, 15 + 1.6 * wave + (0.6 if at % 2 else -0.6)) for at in range(8)]
        figure.draw(17, faint, spline(crests))
    return figure


def flourish(width: float, side: int = 1) -> Figure:
    """A looped line that ends in a star, for the right of a title, or with `side` -1 its left."""
    figure = Figure(width, 7)
    path = [0.3j, 0.2 - 0.4j, 0.5 + 0.6j, 0.66 - 0.6j, 0.62 - 2.4j, 0.55 - 1j, 0.66 + 0.9j, 0.92 + 0j]
    points = [complex(side * (point.real - 0.5) * (width - 2), point.imag) for point in path]
    stamp = figure.stamp(complex(width / 2, 3.8))
    stamp.draw(5, nib(0.25), spline(points))
    stamp.draw(5, Pen(fill="ink"), burst(side * (width / 2 - 2), 1.9, 0.45, 4))
    return figure


def waves(width: float, look: int) -> Figure:
    """A band of engraved lines, to go under a title."""
    dice = Dice(look).at("waves")
    figure = Figure(width, 4.4)
    crests, lag = dice.between(4, 9), dice.uniform(0.15, 0.6)
    for strand in range(5):
        heights = (1.2 + 0.5 * strand + math.sin(at * math.pi / 3 + strand * lag) for at in range(crests * 6 + 1))
        points = [complex(width * at / crests / 6, y) for at, y in enumerate(heights)]
        figure.draw(5, Pen(0.15, stroke="spot"), spline(points))
    return figure
