"""The boxes on a ship sheet: crystal ratings, and hits on the engine."""

from sfprint.drawing.boxes import BOX, cross_out, draw_gauge, row_of_boxes
from sfprint.drawing.figure import Blank, Figure
from sfprint.drawing.pens import BOLD, THIN
from sfprint.drawing.shapes import rectangle
from sfprint.starfaring.ships import CRYSTALS, Vessel

_LABEL, _ROW, _GAP = 29.5, 4.4, 1.1


def _write_label(figure: Figure, top: float, title: str, rating: int) -> None:
    figure.write(complex(0, top + 3.3), title.upper(), "display", 8.5)
    figure.write(complex(_LABEL - 1.5, top + 3.5), str(rating), "figure", 10, align="right")


def rating_gauges(ship: Vessel, width: float) -> Figure:
    figure = Figure(width, 0, "Boxes for the ratings of the crystals and the warpengine")
    across, top = int((width - _LABEL) / BOX), 0.3
    for name in CRYSTALS:
        crystal, now = ship.crystal(name), ship.rating_now(name)
        _write_label(figure, top, name, now)
        top += (
            draw_gauge(figure, complex(_LABEL, top), across, crystal.total, now=now, most=crystal.ceiling, name=name)
            + _GAP
        )
    _write_label(figure, top, "engine", ship.warp_now)
    top += _draw_engine(figure, complex(_LABEL, top), across // 2, ship)
    figure.height = top + 0.4
    return figure


def _draw_engine(figure: Figure, corner: complex, across: int, ship: Vessel) -> float:
    """Two boxes to a warp, since it takes two hits to lose one."""
    for warp in range(ship.warp):
        start = corner + complex(warp % across * 2 * BOX, warp // across * _ROW)
        figure.draw(50, THIN, row_of_boxes(start, 2, BOX, _ROW))
        figure.draw(51, BOLD, rectangle(start.real, start.imag, 2 * BOX, _ROW))
        for half in (0, 1):
            figure.blanks.append(
                Blank(f"engine_{warp + 1}{'ab'[half]}", start.real + half * BOX, start.imag, BOX, _ROW, "tick")
            )
        lost = [half for half in (0, 1) if 2 * (ship.warp - warp) - half <= ship.state.damage.warpengine]
        for half in lost:
            cross_out(figure, start + half * BOX)
        if 0 not in lost:
            figure.write(start + complex(BOX / 2, 3.1), f"{warp + 1:02}", "mono", align="centre", colour="pale")
    if (spare := corner.real + ship.warp * 2 * BOX + 3) < figure.width - 50:
        figure.write(complex(spare, corner.imag + 3.1), "Two boxes, and two hits, to each warp.")
    return max(1, -(-ship.warp // across)) * _ROW
