"""A needle on a delta wing."""

import math

from sfprint.drawing.hulls.drawing import FINE, LIVERY, PLATE, RIVET, SKIN, SOLID, HullDrawing, symmetric
from sfprint.drawing.hulls.fittings import draw_wings
from sfprint.drawing.hulls.machinery import NOZZLE, VAULT, draw_engine, draw_vault, engine_length
from sfprint.drawing.hulls.quarters import ROOM, draw_computers, draw_deck, draw_row, rooms_along
from sfprint.drawing.pens import PAPER, nib
from sfprint.drawing.shapes import Shape, dots, line, polygon

_IN_SINGLE_FILE = 7  # cabins; any more and the fuselage widens to take two rows


def draw_dart(draft: HullDrawing) -> None:
    deck = 60
    cabins = draft.hull.cabins
    space = draft.length - deck - 8 - VAULT - engine_length(draft) - NOZZLE
    slim = cabins <= _IN_SINGLE_FILE
    rooms = rooms_along(cabins, space, 4) if slim else rooms_along(math.ceil(cabins / 2), space)
    half = 9.6 if slim else 14.6
    vault = deck + rooms * ROOM + 2
    tail = vault + VAULT

    nose = Shape("MC", (0, 16 + 3j, 38 + half * 1j, deck + half * 1j))
    draft.draw(4, SKIN, symmetric(nose.then(line(vault + half * 1j, vault + 6 + 9j))))
    draft.draw(2, nib(0.4), line(-6, 1))
    draft.draw(4.1, LIVERY, polygon(0, 9 - 1.9j, 9 + 1.9j))
    canopy = Shape("MQLLZ", (17 + 0.4j, 22 + 3.4j, 29 + 4.4j, 27 + 2j, 26.6 + 0.4j)).with_reflection()
    draft.draw(5, SOLID, canopy)
    draft.token(PAPER, canopy)
    draft.draw(5, FINE, line(12 - 2.5j, 12 + 2.5j))
    draft.fit("seats", 32)
    draw_computers(draft, 47.5, lengthways=True)
    draft.pair(5, RIVET, dots(complex(x, half - 1) for x in range(deck + 1, vault, 3)))
    if slim:
        draw_row(draft, deck + 5.4j, -1, range(rooms))
    else:
        draw_deck(draft, deck, rooms)
    draw_vault(draft, vault)
    draw_engine(draft, tail)

    tip = tail + draft.dice("sweep").uniform(-6, 12) + 27j
    draw_wings(draft, (draft.dice("root").uniform(34, 52) + 6j, tail - 3 + 9j), (tip - 9, tip))
    draft.pair(3, PLATE, polygon(tip - 20, tip - 10 - 1.1j, tip + 4 - 1.1j, tip + 4 + 1.1j, tip - 10 + 1.1j))
    draft.pair(3.1, SOLID, polygon(tip + 1 - 1.1j, tip + 4 - 1.1j, tip + 4 + 1.1j, tip + 1 + 1.1j))
    if slim and draft.dice("canards").chance(2, 3):
        draft.pair(2.2, PLATE, polygon(20 + 3j, 34 + 14j, 38 + 14j, 36 + 5j))
        draft.pair(2.3, FINE, line(33.5 + 5j, 36.5 + 14j))
