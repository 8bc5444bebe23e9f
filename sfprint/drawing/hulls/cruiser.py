"""A string of modules, with nacelles on swept pylons."""

import math

from sfprint.drawing.hulls.drawing import PLATE, SKIN, HullDrawing, symmetric
from sfprint.drawing.hulls.fittings import draw_girder, draw_nacelles, draw_tanks, draw_wings
from sfprint.drawing.hulls.machinery import NOZZLE, VAULT, draw_engine, draw_vault, engine_length
from sfprint.drawing.hulls.quarters import ROOM, draw_computers, draw_deck, rooms_along
from sfprint.drawing.pens import PAPER
from sfprint.drawing.shapes import line, polygon, rectangle


def draw_cruiser(draft: HullDrawing) -> None:
    deck = 29
    space = draft.length - deck - 18 - VAULT - engine_length(draft) - NOZZLE
    rooms = rooms_along(math.ceil(draft.hull.cabins / 2), space - 20, 2)
    waist = deck + rooms * ROOM + 5
    vault = waist + min(max(6, space - rooms * ROOM + 6), 46)
    engine = vault + VAULT

    draft.fit("aerial", 0)
    draft.fit(draft.choose("head"), 0)
    draft.fit("seats", 9.4)
    draft.token(PAPER, polygon(5, 11 - 6j, 9.5, 11 + 6j))
    draw_computers(draft, 18)
    draw_girder(draft, 24, deck + 1, 4.5)

    draft.draw(4, SKIN, symmetric(line(deck + 11j, deck + 3 + 15j, waist - 3 + 15j, waist + 11j)))
    draw_deck(draft, deck + 2.5, rooms)
    draft.fit(draft.choose("mast"), deck + 10 + 15j)
    draft.draw(3, PLATE, rectangle(waist - 12, -17, 7, 3))
    draw_girder(draft, waist - 1, vault + 1, 5)
    draw_tanks(draft, waist + 1, vault - 1, 5)

    draw_vault(draft, vault)
    draw_engine(draft, engine)
    tip = vault + 12 + draft.dice("sweep").pick((-9, 14, 20)) + 23j
    draw_wings(draft, (vault + 12 + 10j, engine - 2 + 10j), (tip, tip + 16))
    draw_nacelles(draft, tip - 12 + 1j, 37)
    if draft.dice("patch").chance(1, 2):
        draft.fit("patch", (vault + 23 + 10j) * 0.68 + (tip + 8) * 0.32, turn=8)
