"""The crystals and the warpengine."""

import math

from sfprint.drawing.hulls.drawing import FINE, METAL, PLATE, RIVET, SKIN, HullDrawing, Target, symmetric
from sfprint.drawing.pens import PAPER, SPOT, Pen, nib
from sfprint.drawing.shapes import burst, dots, joined, line, rectangle, rounded

VAULT = 36  # the length of the room that holds the crystals
NOZZLE = 13
_COIL = 3.8
_CONDUIT = Pen(0.8, stroke="spot")


def gem_radius(rating: int) -> float:
    """Steep over the ratings that dice give, and never too big for its cell."""
    return 6.8 - 6 * math.exp(-min(rating, 100) / 13)


def draw_vault(draft: HullDrawing, start: float) -> None:
    """It reaches 11 to each side of the keel."""
    end = start + VAULT
    hull = draft.hull
    draft.draw(4.5, SKIN, symmetric(line(start + 8j, start + 2.5 + 11j, end - 2.5 + 11j, end + 8j)))
    draft.pair(5, RIVET, dots(start + 3.6 + i * 2.4 + 9.6j for i in range(13)))
    draft.draw(6, _CONDUIT, line(start + 6, end))
    cells: dict[Target, tuple[int, int]] = {
        "brahma": (hull.brahma, 1), "shiva": (hull.shiva, -1), "vishnu": (hull.vishnu, 1),
    }  # fmt: skip
    for place, (name, (rating, side)) in enumerate(cells.items()):
        x = start + 7.2 + place * 10.8
        draft.fit("cell", x)
        draft.targets[name] = complex(x - 2.8, 6.1 * side)
        if rating > 0:
            draft.draw(8, FINE, line(x - 7j, x + 7j))
            draft.fit("gem", x, scale=gem_radius(rating))
            draft.token(PAPER, burst(0, gem_radius(rating) + 1.2, gem_radius(rating) * 0.55 + 0.7, 2).moved(x))
        else:
            draft.fit("socket", x)


def engine_length(draft: HullDrawing) -> float:
    """Up to the nozzle."""
    return max(draft.hull.coils, 1) * _COIL + 3


def draw_engine(draft: HullDrawing, start: float) -> None:
    end = start + engine_length(draft)
    coils = draft.hull.coils
    draft.draw(3.8, METAL, rectangle(start - 1, -5, end - start + 1, 10))
    draft.draw(6, _CONDUIT if coils else nib(0.13), line(start, end))
    sweep = draft.dice("coils").pick((0, math.pi / 2, math.pi))  # even, flaring, or swelling like a barrel
    for coil in range(coils):
        x = start + 2 + coil * _COIL
        half = 7.6 + 2.8 * math.sin(sweep * (coil + 0.5) / coils)
        draft.draw(7, PLATE, rounded(x, -half, 2.8, 2 * half, 1.2))
        turns = (line(x + half * k * 1j, x + 2.8 + half * k * 1j) for k in (0.25, 0.45, 0.62, 0.75, 0.85))
        draft.pair(8, FINE, joined(turns))
        draft.token(SPOT, rectangle(x + 0.2, -half, 2.4, 2 * half))
    draft.fit(draft.choose("nozzle"), end)
    draft.targets["warpengine"] = end - 2.4 + 3j
