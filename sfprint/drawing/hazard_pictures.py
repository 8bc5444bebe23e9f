"""A picture for each hazard, within 10 units of the stamp's origin."""

import math
from collections.abc import Callable

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Stamp
from sfprint.drawing.parts import draw_part, part_names
from sfprint.drawing.pens import INK, SPOT, nib
from sfprint.drawing.shapes import Shape, arc, burst, circle, dots, joined, line, polar, polygon, spline

_FINE, _LINE, _SOLID, _OPEN = nib(0.15), nib(0.28), nib(0.25, "ink"), nib(0.25, "paper")


def draw_hazard(stamp: Stamp, hazard: str, look: int) -> None:
    """A hazard that has no picture of its own gets a warning sign."""
    if hazard in _PICTURES:
        _PICTURES[hazard](stamp, Dice(look).at("hazard", hazard))
    else:
        draw_part(stamp, "hazards", "warning")


def _draw_any(stamp: Stamp, prefix: str, dice: Dice) -> None:
    draw_part(stamp, "hazards", dice.pick(part_names("hazards", prefix)))


def _draw_rock(stamp: Stamp, centre: complex, radius: float, dice: Dice) -> None:
    corners = dice.between(9, 13)
    rim = [
        polar(radius * dice.uniform(0.84, 1.1), (i + dice.uniform(-0.25, 0.25)) * 360 / corners) for i in range(corners)
    ]
    shaded = rim[: corners // 3 + 2]
    stamp.draw(20, nib(0.35, "tint"), polygon(*rim).moved(centre))
    stamp.draw(21, INK, polygon(*shaded, *(point * 0.72 for point in shaded[-2:0:-1])).moved(centre))
    stamp.draw(22, _FINE, joined(line(point, point * 0.8) for point in rim[len(shaded) :: 2]).moved(centre))


def _draw_slish(stamp: Stamp, dice: Dice) -> None:
    count = dice.between(4, 6)
    sway = dice.pick((-1, 1))
    for across in (2 * i / (count - 1) - 1 for i in range(count)):
        tip = complex(across * 8 + 0.6 * sway, 9 - abs(across) * 1.5 - dice.uniform(0, 1))
        tentacle = Shape("MC", (across * 4 + 1j, across * 7 + 2 * sway + 4j, across * 5 - 2 * sway + 6j, tip))
        stamp.draw(18, nib(1.1), tentacle)
        stamp.draw(19, nib(0.55, stroke="paper"), tentacle)
    draw_part(stamp, "hazards", "slish")
    stamp.draw(25, INK, circle(complex(dice.uniform(-0.6, 0.6), -4.8), 0.7))


def _draw_radiation(stamp: Stamp, dice: Dice) -> None:
    stamp.draw(18, _SOLID, burst(-7, 2.7, 1.7, dice.between(7, 10)))
    for front, radius in enumerate((4.5, 7.4, 10.3, 13.2, 16)):
        sweep, waves = min(62, math.degrees(math.asin(min(1, 8.2 / radius)))), 3 + front + dice.below(2)
        ripple = [polar(radius + 0.45 * (-1) ** k, sweep * (k / waves - 1)) - 7 for k in range(2 * waves + 1)]
        stamp.draw(18, nib(0.4, stroke="spot") if front % 2 else _LINE, spline(ripple))


def _draw_meteor(stamp: Stamp, dice: Dice) -> None:
    radius = dice.uniform(5, 6.4)
    wake = polar(1, dice.pick((-45, -135)) + dice.uniform(-9, 9))
    centre = -3.3 * wake
    for across in (-0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9):
        root = centre + wake * 1j * across * radius * 0.85
        length = dice.uniform(12.5, 14.5) - 5 * abs(across)
        stamp.draw(18, nib(0.4, stroke="spot"), line(root, root + wake * length))
    _draw_rock(stamp, centre, radius, dice)
    bearing = dice.uniform(0, 360)
    for crater in range(dice.between(2, 4)):
        place = centre + radius * (polar(0.34, bearing + crater * 90) - 0.08 - 0.1j)
        stamp.draw(22, _FINE, circle(place, radius * dice.uniform(0.09, 0.21), 0.85))
    for side in dice.pick(((), (1,), (-1,), (1, -1))):
        chip = burst(0, dice.uniform(0.8, 1.2), 0.7, 3).moved(wake * (1.5 + 7.2j * side), turn=dice.uniform(0, 60))
        stamp.draw(20, _SOLID, chip)


def _draw_malfunction(stamp: Stamp, dice: Dice) -> None:
    draw_part(stamp, "hazards", "crystal")
    side = dice.pick((-1, 1))
    kinks = (complex(side * x * dice.uniform(0.7, 1.3), y) for x, y in ((-1.2, -2), (1.5, 0.2)))
    stamp.draw(24, nib(0.6), line(2 * side - 6.6j, *kinks, -1.8 * side + 6.6j))


def _draw_supernova(stamp: Stamp, dice: Dice) -> None:
    rays = dice.between(10, 14)
    bearings = ((ray + 0.5) * 360 / rays - 90 for ray in range(rays))
    stamp.draw(18, _LINE, joined(line(polar(6.4, a), polar(dice.uniform(8.4, 9.6), a)) for a in bearings))
    stamp.draw(20, nib(0.2, "spot"), burst(0, 8.4, 4, rays))
    stamp.draw(23, _OPEN, circle(0, dice.uniform(2.2, 2.9)))


def _draw_derbis(stamp: Stamp, dice: Dice) -> None:
    _draw_rock(stamp, 0, 8.7, dice)
    pair = [(-3 - 2j, dice.uniform(1.6, 2.3)), (2 - 2.4j, dice.uniform(1.4, 2.1))]
    eyes = dice.pick((pair, pair, pair, [*pair, (-0.4 - 5.4j, 1.0)], [(-0.7 - 2.7j, 2.8)]))
    gaze = polar(0.4, dice.uniform(0, 360))
    sleepy = dice.chance(1, 4)
    for centre, radius in eyes:
        stamp.draw(23, _OPEN, circle(centre, radius))
        stamp.draw(24, INK, circle(centre + radius * (gaze.real + 0.25j if sleepy else gaze), radius * 0.45))
        if sleepy:
            stamp.draw(25, nib(0.25, "shade"), arc(centre, radius, 180, 360).closed())
    _draw_any(stamp, "mouth", dice)


def _draw_kthulhu(stamp: Stamp, dice: Dice) -> None:
    stamp.draw(17, nib(0.25, stroke="spot"), joined(arc(-3j, r, -35, 15) for r in (7, 8.3, 9.6)).with_mirror())
    for side in (-1, 1):
        for spread in (0.25, 0.8, 1.38):
            tip = complex(spread * 6, 9.6 - spread * 2.4 - dice.uniform(0, 0.8))
            sweep = (spread * 2.6 + 1j, spread * 2 + 6j, tip - spread * 2 + 0.9j, tip)
            stamp.draw(18, nib(0.9), Shape("MCQ", (*sweep, tip + 1.3 - 1.1j, tip - 2.1j)).stretched(side, 1))
    draw_part(stamp, "hazards", "kthulhu")
    _draw_any(stamp, "brow", dice)


def _draw_berserker(stamp: Stamp, dice: Dice) -> None:
    sides = dice.pick((6, 8, 8, 10))
    turn = dice.uniform(0, 60)
    guns = [turn + side * 360 / sides for side in range(sides)]
    corners = [polar(7.4, a + 180 / sides) for a in guns]
    barrel = polygon(6 - 1.2j, 9.7 - 0.35j, 9.7 + 0.35j, 6 + 1.2j)
    stamp.draw(18, _SOLID, joined(barrel.moved(turn=a) for a in guns))
    stamp.draw(20, nib(0.35, "shade"), polygon(*corners))
    stamp.draw(22, _FINE, joined(line(corner / 2, corner) for corner in corners))
    stamp.draw(22, nib(0.5), dots(polar(5.4, a) for a in guns))
    draw_part(stamp, "hazards", "berserker-eye")
    gaze = dice.uniform(-0.8, 0.8)
    stamp.draw(25, SPOT, circle(gaze, 1.3))
    stamp.draw(26, INK, circle(gaze, 0.5))


_PICTURES: dict[str, Callable[[Stamp, Dice], None]] = {
    "slish": _draw_slish,
    "radiation": _draw_radiation,
    "meteor": _draw_meteor,
    "malfunction": _draw_malfunction,
    "supernova": _draw_supernova,
    "derbis": _draw_derbis,
    "kthulhu": _draw_kthulhu,
    "berserker": _draw_berserker,
}
