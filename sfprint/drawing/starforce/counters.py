"""Half-inch counters, in blocks with shared edges so that a few straight cuts part them all."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.parts import draw_part
from sfprint.drawing.pens import HAIR, THIN
from sfprint.drawing.shapes import horizontal, rectangle, vertical
from sfprint.drawing.starforce.symbols import draw_force, draw_side

SIDE = 12.7
_TICK = 1.2
_MOST_ACROSS = 14
Kind = Literal["starforce", "faker", "gate", "ship", "orion", "chit", "neutral", "turn"]


class Counter(NamedTuple):
    """`letter` is its side's or its force's, `words` stand along its foot and `title` along its top."""

    kind: Kind
    words: str = ""
    letter: str = ""
    title: str = ""


def counter_blocks(counters: Sequence[Counter], width: float, most_height: float) -> list[Figure]:
    across = min(_MOST_ACROSS, int((width - 2 * _TICK) / SIDE))
    most = across * int((most_height - 2 * _TICK) / SIDE)
    return [_block(counters[first : first + most], across, width) for first in range(0, len(counters), most)]


def _block(counters: Sequence[Counter], across: int, width: float) -> Figure:
    across, down = min(across, len(counters)), ceil(len(counters) / across)
    figure = Figure(width, down * SIDE + 2 * _TICK, "Counters")
    for at, counter in enumerate(counters):
        corner = complex(_TICK + at % across * SIDE, _TICK + at // across * SIDE)
        figure.draw(5, THIN, rectangle(corner.real, corner.imag, SIDE, SIDE))
        _draw_face(figure, corner + complex(SIDE, SIDE) / 2, counter)
    for column in range(across + 1):
        figure.draw(5, HAIR, vertical(_TICK + column * SIDE, 0, _TICK))
    for row in range(down + 1):
        figure.draw(5, HAIR, horizontal(_TICK + row * SIDE, 0, _TICK))
    return figure


def _draw_face(figure: Figure, centre: complex, counter: Counter) -> None:
    if counter.kind == "chit":
        figure.write(centre - 2.6j, counter.title, "display", align="centre")
        figure.write(centre + 3.2j, counter.words, "figure", 12, align="centre")
    elif counter.kind == "orion":
        draw_force(figure, centre - 1.4j, counter.letter, 1.35)
        figure.write(centre + 5.1j, counter.words, "figure", align="centre")
    elif counter.letter:
        draw_part(figure.stamp(centre + complex(1, -2.5), 0.85), "starforce", counter.kind)
        draw_side(figure, centre + complex(-2.75, 3.2), counter.letter)
        figure.write(centre + complex(5.6, 4.6), counter.words, "display", 8.5, align="right")
    else:
        draw_part(figure.stamp(centre - 1.9j if counter.words else centre), "starforce", counter.kind)
        figure.write(centre + 5.1j, counter.words, "figure", align="centre")
