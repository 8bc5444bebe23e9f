"""A disc with its cabins round the rim, towing its engine on a boom."""

import math

from sfprint.drawing.hulls.drawing import FINE, LIVERY, METAL, PLATE, RIVET, SKIN, STRUT, HullDrawing, symmetric
from sfprint.drawing.hulls.fittings import draw_windows, draw_wings
from sfprint.drawing.hulls.machinery import NOZZLE, VAULT, draw_engine, draw_vault, engine_length
from sfprint.drawing.hulls.quarters import ROOM, draw_bunk, draw_computers, draw_row
from sfprint.drawing.pens import PAPER, TINT, Pen, nib
from sfprint.drawing.shapes import Shape, arc, circle, dots, line, polar, rectangle, scallop

_RIM, _OUTER, _INNER, _HUB = 28, 25.4, 14.4, 11
_FORE, _AFT = 152, 9  # the bearings between which each side's rooms lie


def draw_saucer(draft: HullDrawing) -> None:
    draft.draw(4.6, SKIN, circle(0, _RIM))
    draft.draw(5, TINT, circle(0, _INNER) + rectangle(_HUB, -2, _RIM - _HUB - 0.3, 4))
    draft.draw(5.2, PLATE, circle(0, _HUB))
    draft.draw(8, STRUT, arc(0, _OUTER, _AFT, 360 - _AFT))
    draft.draw(5, RIVET, dots(polar(26.7, a) for a in range(12, 350, 6)))
    draft.token(Pen(0.25, stroke="paper"), circle(0, _HUB))
    draft.token(PAPER, circle(0, 4))
    draw_computers(draft, 0)
    draw_windows(draft, 0, _OUTER - 0.8, 25, 4)
    draft.fit("seats", -18)
    rooms = max(5, math.ceil(draft.hull.cabins / 2))
    for number in range(2 * rooms):
        _draw_wedge(draft, number, (_FORE - _AFT) / rooms)

    space = draft.length - 2 * _RIM - 5 - VAULT - engine_length(draft) - NOZZLE
    holds = min(max(1, int(space / ROOM)), 5)
    vault = _RIM + holds * ROOM + 4
    boom = Shape("MQL", (18 + 19j, 26 + 9.2j, 38 + 9.2j, vault + 2 + 9.2j))
    draft.draw(4, SKIN, symmetric(boom))
    first = draft.hull.cabins + 1
    draw_row(draft, _RIM + 2 + 5.4j, -1, range(first, first + holds))
    draw_vault(draft, vault)
    draw_engine(draft, vault + VAULT)
    if draft.dice("horns").chance(1, 2):
        draft.pair(2.5, PLATE, Shape.parse("M0 28Q34 29 58 19Q34 21 20 13Z"))
        draft.pair(2.6, FINE, Shape.parse("M10 24Q34 26 58 19M26 16L24 27M34 18.4L33 25.8"))
        draft.pair(2.7, LIVERY, Shape.parse("M42 19.1L42.5 24Q51 22 58 19Q50 19.6 42 19.1Z"))
    else:
        draw_wings(draft, (vault + 14 + 10j, vault + 33 + 10j), (vault + 31 + 21j, vault + 39 + 21j))


def _draw_wedge(draft: HullDrawing, number: int, sweep: float) -> None:
    side = 1 if number % 2 else -1
    fore = _FORE - number // 2 * sweep
    aft, middle = fore - sweep, (fore - sweep / 2) * side
    for wall, jamb in ((fore, fore - sweep * 0.28), (aft, aft + sweep * 0.28)):
        draft.draw(8, STRUT, line(polar(_OUTER, wall * side)).then(arc(0, _INNER, wall * side, jamb * side)))
    if number < draft.hull.cabins:
        draw_bunk(draft, polar(20.8, middle), middle - 90)
    elif draft.dice("wedge", number).chance(1, 2):
        draft.draw(6, nib(0.2, "paper"), scallop(polar(21.4, middle), 1.9, 7, 1.45))
        draft.draw(7, nib(0.7), dots([polar(21.4, middle)]))
    else:
        draft.draw(6, METAL, circle(polar(22.4, middle), 1.8) + circle(polar(18.2, middle), 1.4))
    # The cabin nearest the top of the disc keeps its leader clear of the computers'.
    if number == 0 or (number < draft.hull.cabins and middle < -80):
        draft.targets["crew"] = polar(20, middle)
