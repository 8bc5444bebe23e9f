"""One great ribbed body, with fins and flukes."""

import math

from sfprint.drawing.hulls.drawing import FINE, LIVERY, METAL, PLATE, SKIN, HullDrawing, symmetric
from sfprint.drawing.hulls.fittings import draw_windows
from sfprint.drawing.hulls.machinery import NOZZLE, VAULT, draw_engine, draw_vault, engine_length
from sfprint.drawing.hulls.quarters import ROOM, draw_computers, draw_deck, rooms_along
from sfprint.drawing.pens import nib
from sfprint.drawing.shapes import Shape, circle, joined, line, rounded, spline


def draw_whale(draft: HullDrawing) -> None:
    deck = 36
    space = draft.length - deck - 8 - VAULT - engine_length(draft) - NOZZLE
    rooms = rooms_along(math.ceil(draft.hull.cabins / 2), space, 6)
    vault = deck + rooms * ROOM + 3
    tail = vault + VAULT
    widest = tail * draft.dice("girth").uniform(0.3, 0.42)

    def girth(x: float) -> float:
        if x < widest:
            return 24 * math.sqrt(1 - (1 - x / widest) ** 2)
        return 24 - 12.4 * math.pow((x - widest) / (tail - widest), 2.3)

    stations = [tail * (step / 18) ** 2 for step in range(19)]
    side = spline([complex(x, girth(x)) for x in stations])
    draft.draw(4, SKIN, symmetric(side.then(line(tail + 1 + 7j))))
    draft.pair(5, FINE, spline([complex(x, girth(x) - 1.6) for x in [17, *(x for x in stations if x > 21)]]))
    draw_windows(draft, 16, 12.6, 42, 4)
    draft.fit("seats", 12)
    draft.draw(4.2, PLATE, rounded(17, -10.6, 15, 21.2, 3))
    draw_computers(draft, 24.5)
    draw_deck(draft, deck, rooms)
    for x in range(deck - 2 * ROOM, tail - 8, ROOM):
        floor = 12.8 if deck <= x < vault else 11
        _draw_rib(draft, x, floor, girth(x) - 1.6, min(girth(x + 2), girth(x + 7)) - 1.6)
    draw_vault(draft, vault)
    draw_engine(draft, tail)
    _draw_fins(draft, widest, tail + engine_length(draft))


def _draw_rib(draft: HullDrawing, x: float, floor: float, skin: float, headroom: float) -> None:
    """With a ballast tank behind it, where one fits."""
    draft.pair(5, nib(0.3), line(complex(x, floor), complex(x, skin)))
    radius = min(3.4, (headroom - 12.8) / 2 - 0.5)
    if radius > 1.2:
        centre = complex(x + ROOM / 2, (12.8 + headroom) / 2)
        if draft.dice("tanks").chance(1, 2):
            draft.pair(6, METAL, circle(centre, radius))
            draft.pair(7, FINE, circle(centre, radius, 0.45) + line(centre - radius * 1j, centre + radius * 1j))
        else:
            flasks = (rounded(x + 1 + i * 2.45, centre.imag - radius, 2.1, 2 * radius, 1.05) for i in range(3))
            draft.pair(6, nib(0.2, "tint"), joined(flasks))


def _draw_fins(draft: HullDrawing, widest: float, nozzle: float) -> None:
    fin = Shape.parse("M-6 22Q6 29.5 27 29Q19 25 17 20Z").moved(widest)
    draft.pair(2.5, PLATE, fin)
    draft.pair(2.6, FINE, Shape.parse("M0 22Q10 28 27 29M8 22Q14 26 24 28").moved(widest))
    span = draft.dice("flukes").uniform(0.85, 1.1)
    draft.pair(2.5, PLATE, Shape.parse("M-5 4C-4 16 6 23 20 25Q10 16 9 4Z").stretched(1, span).moved(nozzle))
    draft.pair(2.6, FINE, Shape.parse("M-1 5Q2 17 20 25M4 5Q6 16 20 25").stretched(1, span).moved(nozzle))
    draft.pair(2.7, LIVERY, Shape.parse("M4.2 19.2Q11 23.7 20 25Q16.6 22 14.4 18.7Z").stretched(1, span).moved(nozzle))
