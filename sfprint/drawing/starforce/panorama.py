"""Known space seen from the side, with every system on a stalk: the picture that heads a scenario's rules."""

from sfprint.drawing.charts.occupancy import Box
from sfprint.drawing.figure import Figure
from sfprint.drawing.pens import TINT, Pen, nib
from sfprint.drawing.shapes import dots, joined, line, polar, polygon
from sfprint.drawing.starforce.hexes import ACROSS
from sfprint.drawing.starforce.symbols import Overlay, draw_arrowhead, draw_force
from sfprint.starforce.maps import StarMap
from sfprint.starforce.space import RIM, SOL, Position

_TILT = 0.6  # how much of the plane's depth shows, against the same length of height


def panorama(star_map: StarMap, overlay: Overlay, width: float, height: float) -> Figure:
    figure = Figure(width, height, "Known space, seen from the side")
    grid = star_map.grid

    def seen(flat: complex, rise: float = 0) -> complex:
        """In Lites, before scaling. The plane is turned a little, so that its columns do not line up."""
        turned = flat * polar(1, 18)
        return complex(turned.real, turned.imag * _TILT - rise)

    def ends(place: Position) -> tuple[complex, complex]:
        down = (grid.half_rows(place.hex) - grid.half_rows(SOL.hex)) / 2
        flat = complex((place.hex.column - SOL.hex.column) * ACROSS, down)
        return seen(flat), seen(flat, place.height)

    rim = [polar(RIM, degrees) for degrees in range(30, 390, 60)]
    places = [*(system.position for system in star_map.systems), *(course[0] for course in overlay.courses.values())]
    bounds = Box.enclosing([*map(seen, rim), *(point for place in places for point in ends(place))])

    def at(point: complex) -> complex:
        across, down = (point.real - bounds.left) / bounds.width, (point.imag - bounds.top) / bounds.height
        return complex(3.5 + across * (width - 7), 3.5 + down * (height - 7))

    plane = polygon(*(at(seen(corner)) for corner in rim))
    figure.draw(10, TINT, plane)
    rings = (polygon(*(at(seen(corner * share / 4)) for corner in rim)) for share in (1, 2, 3))
    spokes = (line(at(seen(corner)), at(seen(-corner))) for corner in rim[:3])
    figure.draw(11, Pen(0.3, stroke="paper"), joined([*rings, *spokes]))
    figure.draw(12, nib(0.5, stroke="spot"), plane)
    for place in places:
        foot, head = map(at, ends(place))
        figure.draw(20, Pen(0.15) if place.height > 0 else Pen(0.15, stroke="pale", dash=".5 .5"), line(foot, head))
        figure.draw(21, nib(0.5), dots([foot]))
    for system in star_map.systems:
        overlay.draw(figure, at(ends(system.position)[1]), system, 0.9 if system.rank == "home" else 0.65)
    for letter, course in overlay.courses.items():
        start, end = at(ends(course[0])[1]), at(ends(course[-1])[1])
        way = end - start
        if abs(way) > 7:
            figure.draw(60, nib(0.55, stroke="spot"), line(start, end - way / abs(way) * 4))
            draw_arrowhead(figure, end - way / abs(way) * 2.4, way)
        draw_force(figure, start, letter)
    return figure
