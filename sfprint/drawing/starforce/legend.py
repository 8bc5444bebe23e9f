"""The key to a map's marks."""

from collections.abc import Callable, Sequence
from functools import partial

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import measure
from sfprint.drawing.starforce.symbols import RADII, Overlay, draw_force, draw_side, draw_system
from sfprint.starforce.setups import SIDES

_ROW, _MARK, _GAP = 6.4, 6.6, 4


def legend(overlay: Overlay, width: float) -> Figure:
    sides = [name for name in SIDES if f"{name[0]}1" in overlay.gates.values()]
    entries: list[tuple[Callable[[Figure, complex], None], str]] = [
        *((partial(draw_system, rank=rank), rank.title()) for rank in RADII),
        *((partial(draw_side, letter=name[0]), name) for name in sides),
    ]
    if overlay.courses:
        entries.append((partial(draw_force, letter="A"), "An Orion force’s entry, and its course"))
    places = _places([_MARK + measure(words) for _, words in entries], width)
    figure = Figure(width, places[-1].imag + _ROW, "Key")
    for (draw, words), place in zip(entries, places, strict=True):
        draw(figure, place + complex(3.1, 3.5))
        figure.write(place + complex(_MARK, 4.4), words)
    return figure


def _places(widths: Sequence[float], room: float) -> list[complex]:
    places = []
    at = 0j
    for width in widths:
        if at.real + width > room:
            at = complex(0, at.imag + _ROW)
        places.append(at)
        at += width + _GAP
    return places
