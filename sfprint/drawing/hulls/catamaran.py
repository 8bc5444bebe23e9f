"""Twin hulls for the crew, with the bridge and the machinery slung between them."""

import math

from sfprint.drawing.hulls.drawing import FINE, LIVERY, SKIN, SOLID, HullDrawing, symmetric
from sfprint.drawing.hulls.fittings import draw_girder, draw_windows
from sfprint.drawing.hulls.machinery import NOZZLE, VAULT, draw_engine, draw_vault, engine_length
from sfprint.drawing.hulls.quarters import ROOM, draw_computers, draw_row, rooms_along
from sfprint.drawing.shapes import Shape, arc, circle, joined, line, polygon

_OFFSET, _HALF = 21, 8.4  # each hull's keel, and half its width
_PROW = 34


def draw_catamaran(draft: HullDrawing) -> None:
    space = draft.length - _PROW - 30 - engine_length(draft) - NOZZLE
    rooms = max(4, rooms_along(math.ceil(draft.hull.cabins / 2), space, 6))
    stern = _PROW + rooms * ROOM + 2
    _draw_hulls(draft, stern)
    for first, side in enumerate((-1, 1)):
        draw_row(draft, complex(_PROW, (_OFFSET - 5.4) * side), side, range(first, 2 * rooms, 2))

    vault = max(stern - 10, 74)
    bridge = max(_PROW + 5, vault - 42)
    draft.draw(4, SKIN, symmetric(arc(bridge, 8, 180, 90).then(line(bridge + 22 + 8j, bridge + 26 + 4j))))
    draft.fit("aerial", bridge - 8)
    draw_windows(draft, bridge, 6.8, 66, 4)
    draft.fit("seats", bridge + 0.4)
    draw_computers(draft, bridge + 13.4, lengthways=True)
    draw_girder(draft, bridge + 25, vault + 1, 3.4)
    for x in (bridge + 5, bridge + 17, vault + 7):
        draw_girder(draft, x + 7j, x + 14j, 2.6)
    draw_vault(draft, vault)
    draw_engine(draft, vault + VAULT)


def _draw_hulls(draft: HullDrawing, stern: float) -> None:
    """Built about y = 0 and then moved out. The prows may turn in, like pincers, or out."""
    keel = _OFFSET * 1j
    tip = draft.dice("prow").pick((-7j, 0j, 5j))
    half = _HALF * 1j
    end = stern + 17
    outside = Shape("MQLQ", (tip, 12 + half, _PROW + half, stern + half, stern + 9 + half, end + 4.4j))
    inside = Shape("MQLQ", (end - 4.4j, stern + 9 - half, stern - half, _PROW - half, 12 - half, tip))
    draft.pair(4, SKIN, outside.then(inside).closed().moved(keel))
    draft.pair(3.5, SOLID, polygon(end - 3j, end + 4.5 - 4.6j, end + 4.5 + 4.6j, end + 3j).moved(keel))
    chevron = polygon(17 + tip * 0.1, 24 - 6.6j, 27.5 - 6.6j, 20.5 + tip * 0.1, 27.5 + 6.4j, 24 + 6.4j)
    draft.pair(4.1, LIVERY, chevron.moved(keel))
    louvres = joined(line(stern + x - 3.6j, stern + x + 3.6j) for x in (9, 10.5, 12, 13.5, 15))
    draft.pair(5, FINE, (louvres + circle(stern + 3.4, 3.4) + circle(stern + 3.4, 2.2) + circle(28.6, 2)).moved(keel))
    draft.pair(5, FINE, line(tip, 17 + tip * 0.1).moved(keel))
