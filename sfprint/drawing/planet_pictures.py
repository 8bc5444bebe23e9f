"""Planets, lit from the left, with their rings and moons."""

import math
from typing import Protocol

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure, Stamp
from sfprint.drawing.parts import draw_part
from sfprint.drawing.pens import HAIR, PAPER, Pen, nib
from sfprint.drawing.shapes import Shape, arc, circle, dots, polar, spline
from sfprint.starfaring.systems import PlanetType

RADII: dict[PlanetType, float] = {
    "airless": 1.5, "asteroid-belt": 2.2, "sub-terrestrial": 2.0, "terrestrial": 2.6, "super-terrestrial": 3.2,
    "gas-giant": 3.6, "jovian": 4.2, "super-jovian": 4.8,
}  # fmt: skip
MOON_ROOM = 1.5  # how far moons reach beyond a planet's edge
_RING = 1.5  # in radii


class PlanetLike(Protocol):
    """As much of a planet as its picture shows."""

    @property
    def type(self) -> PlanetType: ...
    @property
    def gravity(self) -> float | None: ...
    @property
    def moons(self) -> int: ...
    @property
    def largest_moon(self) -> PlanetType | None: ...
    @property
    def habitable(self) -> bool: ...
    @property
    def heavy_metals(self) -> bool: ...
    @property
    def look(self) -> int: ...


def draw_belt(figure: Figure, centre: complex, above: float, below: float, dice: Dice) -> None:
    for width, count in ((0.3, 42), (0.55, 16), (0.9, 7)):
        heights = [-above + (above + below) * (i + dice.uniform()) / count for i in range(count)]
        rubble = (complex(dice.uniform(-1.4, 1.8) - y * y / 55, y) for y in heights)
        figure.draw(25, nib(width), dots(rubble).moved(centre))


def draw_planet(figure: Figure, centre: complex, radius: float, planet: PlanetLike, dice: Dice) -> None:
    stamp = figure.stamp(centre, radius)
    stamp.draw(19, PAPER, circle(0, 1 + (MOON_ROOM + 0.2 if planet.moons else 0.7) / radius))
    if planet.type in ("gas-giant", "jovian", "super-jovian"):
        _draw_bands(stamp, planet.type, dice)
    elif planet.type == "terrestrial":
        _draw_continents(stamp, dice)
    else:
        draw_part(figure.stamp(centre, radius, dice.uniform(-22, 22)), "orbits", planet.type)
    draw_part(stamp, "orbits", "night")
    ringed = planet.type == "gas-giant" and dice.chance(7, 10)
    if ringed:
        draw_part(figure.stamp(centre, radius, -14), "orbits", "ring")
    _draw_moons(figure, centre, radius, planet, ringed)


def _draw_continents(stamp: Stamp, dice: Dice) -> None:
    bearing = dice.uniform(200, 260)
    for turn, size in ((0, 0.38), (dice.uniform(-160, -130), 0.3)):
        coast = [polar(0.47, bearing + turn) + polar(size * dice.uniform(0.6, 1.3), a) for a in range(0, 360, 45)]
        stamp.draw(21, Pen(0.12, "shade"), spline(coast, closed=True))


def _draw_bands(stamp: Stamp, kind: PlanetType, dice: Dice) -> None:
    count = {"gas-giant": 5, "jovian": 7}.get(kind, 9)
    for band in range(count):
        y = -0.8 + 1.56 * band / (count - 1) + dice.uniform(-0.04, 0.04)
        half = math.sqrt(1 - y * y) - 0.03
        pen = Pen(0.45, stroke="spot") if kind != "gas-giant" and band % 3 == 1 else HAIR
        stamp.draw(21, pen, Shape("MQ", (complex(-half, y), (y + 0.14) * 1j, complex(half, y))))
    if kind == "super-jovian":
        storm = complex(dice.uniform(-0.4, 0.1), dice.pick((-0.27, 0.36)))
        stamp.draw(21.5, Pen(0.2, "paper"), circle(storm, 0.24, 0.6))
        stamp.draw(21.6, Pen(0.2), arc(storm, 0.1, 0, 300, 0.5))


def _draw_moons(figure: Figure, centre: complex, radius: float, planet: PlanetLike, ringed: bool) -> None:
    """As many as fit round it, clear of its ring and of any marks above; the caption gives the true count."""
    orbit = radius + 0.95
    bearings = [-58 + step * math.degrees(1.1 / orbit) for step in range(int(math.radians(296) * orbit / 1.1))]
    places = [centre + polar(orbit, a) for a in bearings if not (ringed and (a + 14 + 20) % 180 < 40)]
    moons = places[: planet.moons]
    if moons and planet.largest_moon not in (None, "airless", "asteroid-belt"):
        figure.draw(26, Pen(0.22, "paper"), circle(moons.pop(0), 0.48))
    figure.draw(25, nib(0.65), dots(moons))


def reach(planet: PlanetLike, scale: float) -> float:
    """How far its picture may spread to either side."""
    radius = RADII[planet.type] * scale
    ring = radius * _RING if planet.type == "gas-giant" else 0
    return max(radius + (MOON_ROOM if planet.moons else 0.3), ring)
