"""A globe at the end of a long girder, with the cabins hung from it in pods."""

import math

from sfprint.drawing.hulls.drawing import FINE, LIVERY, METAL, PLATE, SKIN, SOLID, HullDrawing
from sfprint.drawing.hulls.fittings import draw_girder, draw_tanks, draw_windows
from sfprint.drawing.hulls.machinery import NOZZLE, VAULT, draw_engine, draw_vault, engine_length
from sfprint.drawing.hulls.quarters import ROOM, draw_computers, draw_room
from sfprint.drawing.shapes import Shape, circle, joined, line, polygon, rectangle, rounded

_ONE_TO_A_POD = 10  # cabins; any more and they go in twos


def draw_spine(draft: HullDrawing) -> None:
    draft.fit("aerial", 0)
    draft.draw(4, SKIN, circle(15, 15))
    draft.draw(5, FINE, circle(15, 13.8))
    draw_windows(draft, 15, 12.8, 48, 5)
    draft.fit("seats", 9.4)
    draw_computers(draft, 19)

    rooms = 1 if draft.hull.cabins <= _ONE_TO_A_POD else 2
    pods = max(2, math.ceil(draft.hull.cabins / 2 / rooms))
    pitch = rooms * ROOM + 5.5
    for pod in range(pods):
        _draw_pods(draft, 36 + pod * pitch, rooms, 2 * rooms * pod)
    waist = 34 + pods * pitch
    vault = waist + min(max(6, draft.length - waist - 7 - VAULT - engine_length(draft) - NOZZLE), 56)
    draw_girder(draft, 28, vault + 1, 2.8)
    draw_tanks(draft, waist + 1, vault - 5, 2.8)
    draft.draw(3.5, SOLID, Shape.parse("M0 -15Q-7 0 0 15Q-3 0 0 -15Z").moved(vault))
    draw_vault(draft, vault)
    _draw_radiators(draft, vault)
    draw_engine(draft, vault + VAULT)


def _draw_pods(draft: HullDrawing, x: float, rooms: int, first: int) -> None:
    length = rooms * ROOM
    stalk = draft.dice("stalks").uniform(6.5, 9.5)
    draft.pair(2.5, METAL, rectangle(x + 2, 2.8, 3, stalk))
    draft.pair(4, SKIN, rounded(x - 1.4, stalk, length + 2.8, 16.4, 3.4))
    draft.pair(4.1, LIVERY, rounded(x + 1.5, stalk + 14, length - 3, 1.2, 0.5))
    for place in range(rooms):
        for number, side in enumerate((-1, 1), first + 2 * place):
            draw_room(draft, complex(x + place * ROOM, stalk * side), side, number)


def _draw_radiators(draft: HullDrawing, vault: float) -> None:
    vanes, rake = draft.dice("vanes").between(2, 3), draft.dice("rake").pick((0, 5, 9))
    pitch = (VAULT - 6) / vanes
    for root in (vault + 4 + vane * pitch + 10j for vane in range(vanes)):
        out, chord = rake + 13j, pitch - 2
        draft.pair(2.5, PLATE, polygon(root, root + out, root + out + chord, root + chord))
        draft.pair(2.6, FINE, joined(line(root + out * k / 8, root + out * k / 8 + chord) for k in range(1, 8)))
