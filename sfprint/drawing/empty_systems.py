"""What fills the strip of a system that has no planets."""

import math
from typing import NamedTuple

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import draw_mark
from sfprint.drawing.pens import HAIR, INK, PAPER, Pen, nib
from sfprint.drawing.shapes import Shape, arc, burst, circle, dots, joined, line, polar, spline
from sfprint.starfaring.systems import StarType

_HALF = 7.2  # half the height of every scene


class Void(NamedTuple):
    """The room to the right of the star."""

    figure: Figure
    star: complex
    left: float
    right: float

    def at(self, along: float, down: float = 0) -> complex:
        """`along` runs from 0 to 1, and `down` from -1 to 1."""
        return complex(self.left + (self.right - self.left) * along, self.star.imag + down * _HALF)

    def orbit(self, along: float, down: float = 1) -> Shape:
        radius = self.at(along).real - self.star.real
        sweep = math.degrees(math.asin(min(1, down * _HALF / radius)))
        return arc(self.star, radius, -sweep, sweep)


def draw_void(void: Void, star: StarType, dice: Dice, *, adrift: bool, crystals: bool) -> None:
    scenery = void._replace(right=void.right - 26) if adrift else void
    scenes = {
        "nebula": (_draw_nebula,),
        "dust-cloud": (_draw_dust,),
        "nova": (_draw_shell,),
        "black-hole": (_draw_disc,),
        "white-dwarf": (_draw_shell, _draw_comet),
        "black-dwarf": (_draw_galaxy, _draw_far_stars),
    }
    dice.pick(scenes.get(star, (_draw_comet, _draw_galaxy, _draw_far_stars)))(scenery, dice.at("scene"))
    if adrift:
        _draw_life_sign(void.figure, void.at(1) - 13)
    if crystals:
        _draw_gems(scenery, dice.at("gems"))


def _draw_life_sign(figure: Figure, centre: complex) -> None:
    """A blip on the sensors. The habitat is whatever the entry's words make it, so no picture could be right."""
    figure.draw(30, Pen(0.3, "tint"), circle(centre, 4))
    for radius, sweep in ((5.6, 55), (7.4, 40), (9.2, 30)):
        figure.draw(30, nib(0.3, stroke="spot"), arc(0, radius, -sweep, sweep).with_mirror().moved(centre))
    draw_mark(figure.stamp(centre, 2), "life")


def _draw_gems(void: Void, dice: Dice) -> None:
    for i in range(6):
        place = void.at(0.1 + (i + dice.uniform(0, 0.4)) * 0.15, dice.uniform(0.2, 0.68) * (-1) ** i)
        void.figure.draw(40, PAPER, circle(place - 0.15j, 2.1))
        draw_mark(void.figure.stamp(place, dice.uniform(1.05, 1.4), dice.uniform(-25, 25)), "crystals")


def _draw_far_stars(void: Void, dice: Dice, count: int = 7) -> None:
    for width, specks in ((0.25, 6 * count), (0.5, 2 * count)):
        places = (void.at(0.02 + 0.96 * (i + dice.uniform()) / specks, dice.uniform(-1, 1)) for i in range(specks))
        void.figure.draw(9, nib(width), dots(places))
    for i in range(count):
        place = void.at(0.04 + 0.92 * (i + dice.uniform(0.2, 0.8)) / count, dice.uniform(-0.7, 0.7))
        void.figure.draw(9, INK, burst(place, dice.uniform(1, 2), 0.32, 4))


def _draw_nebula(void: Void, dice: Dice) -> None:
    """Contours of thicker and thicker gas."""
    swell = [dice.uniform(0.55, 1) for _ in range(22)]
    contours = ((0.95, Pen(0.18, "paper")), (0.72, Pen(0.18, "tint")), (0.4, Pen(0.18, "shade")))
    for layer, (size, pen) in enumerate(contours):
        rim = [polar(size, i * 360 / len(swell)) for i in range(len(swell))]
        points = [
            void.at(0.5 + p.real / 2, p.imag * k * dice.uniform(0.85, 1.05)) for p, k in zip(rim, swell, strict=True)
        ]
        void.figure.draw(10 + layer, pen, spline(points, closed=True))
    for i in range(5):
        place = void.at(0.18 + i * 0.15 + dice.uniform(0, 0.06), dice.uniform(-0.45, 0.45))
        void.figure.draw(14, Pen(0.15, "paper"), burst(place, dice.uniform(1.3, 2.2), 0.45, 4))


def _draw_dust(void: Void, dice: Dice) -> None:
    phase = dice.uniform(0, math.tau)
    for width, count in ((0.25, 190), (0.45, 90), (0.75, 22)):
        for i in range(count):
            along = 0.02 + 0.96 * (i + dice.uniform()) / count
            spread = (dice.uniform(-1, 1) + dice.uniform(-1, 1)) * 0.36 * math.sin(math.pi * along) ** 0.6
            void.figure.draw(10, nib(width), dots([void.at(along, 0.28 * math.sin(phase + along * 8) + spread)]))


def _draw_shell(void: Void, dice: Dice) -> None:
    """Shock fronts, with the star's wreckage flying between them."""
    for i in range(8):
        pen = Pen(0.35, stroke="spot", dash="1.6 .8") if i % 2 else Pen(0.25)
        void.figure.draw(10, pen, void.orbit(0.03 + 0.94 * (i / 7) ** 1.5))
    for i in range(30):
        head = void.at(0.14 + 0.82 * (i + dice.uniform()) / 30, dice.uniform(-0.92, 0.92))
        void.figure.draw(11, HAIR, line(head, head + (void.star - head) * dice.uniform(0.04, 0.1)))
        void.figure.draw(11, nib(0.55), dots([head]))


def _draw_disc(void: Void, dice: Dice) -> None:
    """Half an accretion disc, hottest where it meets the hole."""
    edge, outer = void.left - void.star.real, void.at(0.98).real - void.star.real
    for ring in range(11):
        radius, half = edge + 3 + (outer - edge - 3) * (ring / 10) ** 1.5, 2.2 + ring * 0.5
        start = math.degrees(math.acos((edge + dice.uniform(0, 1.2 * ring)) / radius))
        end = math.degrees(math.acos((edge + dice.uniform(0, 1.2 * ring)) / radius))
        pen = Pen(0.4, stroke="spot") if ring < 5 else Pen(0.18)
        void.figure.draw(10, pen, arc(void.star, radius, -start, end, half / radius))
        for clump in (polar(1, dice.uniform(-start, end)) for _ in range(ring // 3)):
            place = void.star + complex(clump.real * radius, clump.imag * half)
            void.figure.draw(11, nib(dice.pick((0.55, 0.9))), dots([place]))


def _draw_galaxy(void: Void, dice: Dice) -> None:
    """With nothing in the way, the view is a long one."""
    _draw_far_stars(void, dice, 4)
    stamp = void.figure.stamp(void.at(dice.uniform(0.4, 0.6)), turn=dice.uniform(-9, 9))
    stamp.draw(10, PAPER, circle(0, 19, 0.34))
    for arm in range(4):
        coil = [polar(3.2 * 1.125**step, arm * 90 + step * 26) for step in range(15 - arm % 2 * 2)]
        stamp.draw(11, nib(0.15 if arm % 2 else 0.4), spline(coil).stretched(1, 0.36))
        stamp.draw(11, nib(0.4), dots(point * dice.uniform(1.06, 1.16) for point in coil[5:]).stretched(1, 0.36))
    stamp.draw(12, Pen(0.2, "spot"), circle(0, 3.2, 0.42))


def _draw_comet(void: Void, dice: Dice) -> None:
    """Its tail points away from the star."""
    _draw_far_stars(void, dice, 3)
    head = void.at(dice.uniform(0.15, 0.35), dice.uniform(-0.25, 0.25))
    bend = dice.uniform(-0.25, 0.25)
    tails = [
        Shape("MQ", (head + k * 0.45j, void.at(0.5, k * 0.17), void.at(dice.uniform(0.72, 0.95), bend + k * 0.2)))
        for k in range(-3, 4)
    ]
    void.figure.draw(10, Pen(2, stroke="paper"), joined(tails))
    void.figure.draw(11, nib(0.18), joined(tails[::2]))
    void.figure.draw(11, nib(0.3, stroke="spot"), joined(tails[1::2]))
    void.figure.draw(12, INK, arc(head, 1.5, 80, 280).then(line(head + 5.5 - 1j, head + 3, head + 5.5 + 1j)).closed())
