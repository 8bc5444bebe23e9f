"""A system laid out in a strip: its stars at the left, then its planets in order."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from sfprint.dice.streams import Dice
from sfprint.drawing.empty_systems import Void, draw_void
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import Mark, draw_mark, draw_star
from sfprint.drawing.lettering import measure
from sfprint.drawing.pens import THIN, Pen
from sfprint.drawing.planet_pictures import MOON_ROOM, RADII, PlanetLike, draw_belt, draw_planet, reach
from sfprint.drawing.shapes import arc, horizontal
from sfprint.files.typefaces import Face
from sfprint.starfaring.systems import PlanetType, Star
from sfprint.wording import capitalised, counted

_LEAST_HEIGHT = 26
# Down from the top of a row: the marks, the line that the planets sit on, and the first baseline.
_MARKS, _AXIS, _BASELINE = 1.6, 8.7, 18.7
_LEAD = 2.8
_SUN = complex(7, _AXIS)
_SUN_EDGE = 14.6
_ORBIT = Pen(0.15, stroke="rule")
_MARK_PITCH = 3.2
_GAP = 1.4  # between neighbouring captions
_SCALES = (1.12, 1.0, 0.9, 0.8)
_BESIDE = 2  # companions that fit next to the primary; the rest go along the foot
# Each type's name as space runs out: on one line, on two, and cut short.
_NAMES: dict[PlanetType, tuple[str, str, str]] = {
    "airless": ("airless", "airless", "airless"),
    "asteroid-belt": ("asteroid belt", "asteroid\nbelt", "belt"),
    "sub-terrestrial": ("sub-terrestrial", "sub-\nterrestrial", "sub-\nterr."),
    "terrestrial": ("terrestrial", "terrestrial", "terr."),
    "super-terrestrial": ("super-terrestrial", "super-\nterrestrial", "super-\nterr."),
    "gas-giant": ("gas giant", "gas giant", "gas\ngiant"),
    "jovian": ("Jovian", "Jovian", "Jovian"),
    "super-jovian": ("super-Jovian", "super-\nJovian", "super-\nJovian"),
}


class _Column(NamedTuple):
    number: int
    planet: PlanetLike
    marks: list[Mark]
    heading: str
    lines: list[str]

    def width(self, scale: float = _SCALES[-1]) -> float:
        words = max(measure(self.heading, "bold"), *map(measure, self.lines))
        return max(words + _GAP, 2 * reach(self.planet, scale) + 0.4, len(self.marks) * _MARK_PITCH + 0.6)


def orbit_strip(
    stars: Sequence[Star],
    planets: Sequence[PlanetLike],
    *,
    look: int,
    width: float,
    life_on: int | None = None,
    adrift: bool = False,
    crystals: bool = False,
    first: int = 1,
) -> Figure:
    """`life_on` indexes `planets`. A habitat `adrift` and loose `crystals` are drawn only where there are none.

    Fifty planets can fill a page, so a longer list is best drawn in parts, each numbered from its own `first`.
    Only the part that starts at 1 shows the stars.
    """
    count = counted(len(planets), "planet") if planets else "no planets"
    figure = Figure(width, _LEAST_HEIGHT, f"{', '.join(star.title for star in stars)}, with {count}")
    dice = Dice(look).at("orbits")
    left = _draw_stars(figure, stars[: 1 + _BESIDE]) if first == 1 else _SUN_EDGE
    top = 0.0
    for row in _rows(planets, life_on, first, width - left):
        _draw_row(figure, row, complex(left, top), dice)
        top = _foot(figure) + 2.2
    if not planets:
        void = Void(figure, _SUN, left + 1, width - 0.5)
        draw_void(void, stars[0].type, dice, adrift=adrift, crystals=crystals)
        figure.write(complex(void.at(0.5).real, _BASELINE), "No planets", "bold", align="centre", lead=_LEAD)
    if first == 1:
        _list_companions(figure, stars[1 + _BESIDE :])
    figure.height = max(_LEAST_HEIGHT, _foot(figure) + 0.2)
    return figure


def _foot(figure: Figure) -> float:
    return max(caption.top + caption.lead * len(caption.lines) for caption in figure.captions)


def _draw_stars(figure: Figure, stars: Sequence[Star]) -> float:
    """Returns where the planets may begin."""
    primary, *companions = stars
    draw_star(figure.stamp(_SUN, 2.35), primary.type)
    for star, side in zip(companions, (-1, 1), strict=False):
        draw_star(figure.stamp(_SUN + complex(9.4, 4.5 * side), 0.9), star.type)
    title = figure.write(_BASELINE * 1j, capitalised(primary.title), "bold", lead=_LEAD)
    names = figure.write((_BASELINE + _LEAD) * 1j, "\n".join(f"+ {star.title}" for star in companions), lead=_LEAD)
    return max(19.5 if companions else 14.5, title + 1, names + 1)


def _list_companions(figure: Figure, stars: Sequence[Star]) -> None:
    pitch = 5
    top = _foot(figure) + 0.8
    rows: list[list[tuple[float, str]]] = [[]]
    x = 0.0
    for star in stars:
        name = f"+ {star.title}"
        if x + measure(name) + 5.4 > figure.width:
            rows.append([])
            x = 0
        rows[-1].append((x + measure(name) / 2, name))
        x += measure(name) + 3
        draw_star(figure.stamp(complex(x, top + (len(rows) - 0.5) * pitch), 0.75), star.type)
        x += 5
    figure.write((top + pitch / 2 + 0.9) * 1j, "\n".join(_spaced(row, "text") for row in rows), lead=pitch)


def _column(number: int, planet: PlanetLike, alive: bool, brevity: int) -> _Column:
    found: dict[Mark, bool] = {"life": alive, "habitable": planet.habitable, "metals": planet.heavy_metals}
    heading = f"{number}: {round(planet.gravity, 3)}g" if planet.gravity else str(number)
    lines = _NAMES[planet.type][brevity].split("\n")
    if planet.moons:
        lines.append(counted(planet.moons, "moon"))
    return _Column(number, planet, [mark for mark in found if found[mark]], heading, lines)


def _rows(planets: Sequence[PlanetLike], life_on: int | None, first: int, room: float) -> list[list[_Column]]:
    """The fewest rows, evenly filled, and then the fullest names that they have room for."""
    wordings = [
        [_column(first + i, planet, i == life_on, brevity) for i, planet in enumerate(planets)] for brevity in range(3)
    ]
    widths = [[column.width() for column in columns] for columns in wordings]
    for count in range(1, len(planets) + 1):
        length = math.ceil(len(planets) / count)
        starts = range(0, len(planets), length)
        for columns, needs, air in zip(wordings, widths, (1.2, 0.5, 0), strict=True):
            if length == 1 or all(sum(needs[i : i + length]) + air * length <= room for i in starts):
                return [columns[i : i + length] for i in starts]
    return []


def _draw_row(figure: Figure, row: Sequence[_Column], corner: complex, dice: Dice) -> None:
    room = figure.width - corner.real
    scale = next((s for s in _SCALES if sum(column.width(s) + 0.5 for column in row) <= room), _SCALES[-1])
    needs = [column.width(scale) for column in row]
    spare = (room - sum(needs)) / len(row)
    edges = accumulate(need + spare for need in needs)
    centres = [edge - (need + spare) / 2 for edge, need in zip(edges, needs, strict=True)]
    figure.draw(10, THIN, horizontal(corner.imag + _AXIS, corner.real if corner.imag else _SUN_EDGE, figure.width))
    for column, x in zip(row, centres, strict=True):
        _draw_orbit(figure, column, corner + x, scale, dice.at(column.planet.look, column.number))
    headings = _spaced(((x, column.heading) for x, column in zip(centres, row, strict=True)), "bold")
    lines = (
        _spaced(((x, c.lines[n]) for x, c in zip(centres, row, strict=True) if n < len(c.lines)), "text")
        for n in range(max(len(column.lines) for column in row))
    )
    figure.write(corner + _BASELINE * 1j, headings, "bold", lead=_LEAD)
    figure.write(corner + (_BASELINE + _LEAD) * 1j, "\n".join(lines), lead=_LEAD)


def _draw_orbit(figure: Figure, column: _Column, top: complex, scale: float, dice: Dice) -> None:
    centre = top + _AXIS * 1j
    above = 4.7 if column.marks else 7.3
    below = 6.9
    for i, mark in enumerate(column.marks):
        draw_mark(figure.stamp(top + complex((i - (len(column.marks) - 1) / 2) * _MARK_PITCH, _MARKS), 1.12), mark)
    if column.planet.type == "asteroid-belt":
        draw_belt(figure, centre, above, below - 0.4, dice)
        return
    radius = RADII[column.planet.type] * scale
    orbit = centre.real - _SUN.real
    for end in (-above, below):
        if abs(end) > radius + MOON_ROOM + 1:  # a shorter stub would pass for a moon
            figure.draw(10, _ORBIT, arc(centre - orbit, orbit, 0, math.degrees(math.asin(end / orbit))))
    draw_planet(figure, centre, radius, column.planet, dice)


def _spaced(cells: Iterable[tuple[float, str]], face: Face) -> str:
    """Centre each cell on its x by padding with spaces, so that a whole row costs WeasyPrint one caption."""
    text = ""
    space = measure(" ", face)
    for x, words in cells:
        gap = x - measure(words, face) / 2 - measure(text, face)
        text += " " * max(round(gap / space), 2 if text else 0) + words
    return text
