"""Symbols for stars and finds. A star's outline gives its size and its core its spectrum, so red is never needed."""

import math
from typing import Literal

from sfprint.drawing.figure import Stamp
from sfprint.drawing.parts import draw_part
from sfprint.drawing.pens import INK, PAPER, Pen, nib
from sfprint.drawing.shapes import arc, burst, circle, dots, line, polar, scallop
from sfprint.starfaring.systems import StarType, spectral_letter

Mark = Literal[
    "life", "intelligence", "habitable", "metals", "crystals", "remnant", "hidden", "above", "below", "level"
]

GLYPH_RADIUS = 2.9  # no star or Gate reaches farther from its centre
_OPEN, _HOT, _STROKE = Pen(0.28, "paper"), Pen(0.28, "spot"), Pen(0.28)


def glyph_radius(star: StarType) -> float:
    return 1.8 if len(star) == 1 or star.endswith("dwarf") else GLYPH_RADIUS


def draw_star(stamp: Stamp, star: StarType) -> None:
    letter = spectral_letter(star)
    if star == letter:
        _draw_core(stamp, letter, 1.65)
    elif letter:
        stamp.draw(71, Pen(0.22, "paper"), burst(0, 2.8, 2.05, 12))
        _draw_core(stamp, letter, 1.4)
    elif star.endswith("giant"):
        stamp.draw(71, _OPEN, circle(0, 2.4))
        _draw_core(stamp, "m" if star == "red-giant" else "a", 1.55)
    else:
        _draw_oddity(stamp, star)


def _draw_core(stamp: Stamp, letter: str, radius: float) -> None:
    stamp.draw(72, _HOT if letter == "m" else _OPEN, circle(0, radius))
    upright = line(-radius * 1j, radius * 1j)
    match letter:
        case "o":
            stamp.draw(74, _STROKE, upright + line(-radius, radius))
        case "b":
            stamp.draw(74, _STROKE, upright)
        case "f":
            stamp.draw(73, INK, arc(0, radius, -90, 0).then(line(0)).closed())
        case "g":
            stamp.draw(73, INK, circle(0, radius * 0.38))
        case "k":
            stamp.draw(73, _HOT, arc(0, radius, -90, 90).closed())


def _draw_oddity(stamp: Stamp, star: StarType) -> None:
    match star:
        case "white-dwarf" | "black-dwarf":
            stamp.draw(72, _OPEN if star == "white-dwarf" else Pen(0.28, "ink"), burst(0, 1.4, 1.4, 2))
        case "nova":
            stamp.draw(71, Pen(0.22, "paper"), burst(0, 2.3, 0.7, 4).moved(turn=45))
            stamp.draw(72, Pen(0.2, "spot"), burst(0, 2.7, 0.75, 4))
        case "black-hole":
            stamp.draw(71, Pen(0.22, "paper"), circle(0, 2.8, 0.33).moved(turn=-25))
            stamp.draw(73, INK, circle(0, 1.55))
            stamp.draw(74, Pen(0.2, stroke="paper"), arc(0, 2.7, 58, 122, 0.26).moved(turn=-25))
        case "nebula":
            stamp.draw(71, Pen(0.22, "tint"), scallop(0, 2.1, 7, 1.4, 0.73))
        case _:
            stamp.draw(70, PAPER, circle(0, 2.5))
            stamp.draw(74, nib(0.42), dots(polar(0.46 * math.sqrt(i + 0.4), i * 137.5) for i in range(26)))


def draw_gate(stamp: Stamp) -> None:
    draw_part(stamp, "marks", "gate")


def draw_mark(stamp: Stamp, mark: Mark) -> None:
    """Each fits a square of 2.8 about the origin."""
    draw_part(stamp, "marks", mark)
