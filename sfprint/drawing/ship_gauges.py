"""The boxes on a ship sheet: crystal ratings, and hits on the engine."""

from math import ceil

from sfprint.drawing.boxes import BOX, BOX_HEIGHT, cross_out, draw_gauge, row_of_boxes
from sfprint.drawing.figure import Blank, Figure
from sfprint.drawing.pens import BOLD, THIN
from sfprint.drawing.shapes import rectangle
from sfprint.starfaring.ships import CRYSTALS, Vessel

_LABEL, _GAP = 29.5, 1.1


def _write_label(figure: Figure, top: float, title: str, rating: int) -> None:
    figure.write(complex(0, top + 3.3), title.upper(), "display", 8.5)
    figure.write(complex(_LABEL - 1.5, top + 3.5), str(rating), "figure", 10, align="right")


def rating_gauges(ship: Vessel, width: float) -> Figure:
    figure = Figure(width, 0, "Boxes for the ratings of the crystals and the warpengine")
    across = int((width - _LABEL) / BOX)
    top = 0.3
    for name in CRYSTALS:
        crystal = ship.crystal(name)
        now = ship.rating_now(name)
        _write_label(figure, top, name, now)
        corner = complex(_LABEL, top)
        top += draw_gauge(figure, corner, across, crystal.total, now=now, most=crystal.ceiling, name=name) + _GAP
    _write_label(figure, top, "engine", ship.warp_now)
    top += _draw_engine(figure, complex(_LABEL, top), across // 2, ship)
    figure.height = top + 0.4
    return figure


def _draw_engine(figure: Figure, corner: complex, across: int, ship: Vessel) -> float:
    """Two boxes to a warp, since it takes two hits to lose one."""
    for warp in range(ship.warp):
        start = corner + complex(warp % across * 2 * BOX, warp // across * BOX_HEIGHT)
        figure.draw(50, THIN, row_of_boxes(start, 2, BOX, BOX_HEIGHT))
        figure.draw(51, BOLD, rectangle(start.real, start.imag, 2 * BOX, BOX_HEIGHT))
        # Hits are crossed off from the last box backwards.
        hits = ship.state.damage.warpengine - 2 * (ship.warp - warp - 1)
        for half, letter in enumerate("ab"):
            box = start + half * BOX
            figure.blanks.append(Blank(f"engine_{warp + 1}{letter}", box.real, box.imag, BOX, BOX_HEIGHT, "tick"))
            if hits >= 2 - half:
                cross_out(figure, box)
        if hits < 2:
            figure.write(start + complex(BOX / 2, 3.1), f"{warp + 1:02}", "mono", align="centre", colour="pale")
    if (spare := corner.real + ship.warp * 2 * BOX + 3) < figure.width - 50:
        figure.write(complex(spare, corner.imag + 3.1), "Two boxes, and two hits, to each warp.")
    return max(1, ceil(ship.warp / across)) * BOX_HEIGHT
