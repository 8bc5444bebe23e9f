"""Pictures of wares, psi powers and hazards, alone on a card or side by side in a frieze."""

from collections.abc import Sequence

from sfprint.drawing.figure import Figure, Stamp
from sfprint.drawing.hazard_pictures import draw_hazard
from sfprint.drawing.parts import draw_part, part_names
from sfprint.drawing.pens import Pen
from sfprint.drawing.shapes import circle, line, polar

_ROOM = 23  # a picture and the space beside it, in its own units


def draw_emblem(stamp: Stamp, name: str) -> None:
    name = "teleport" if name.startswith("teleport-") else name
    if name in part_names("emblems"):
        draw_part(stamp, "emblems", name)
    else:
        draw_hazard(stamp, name, 1)


def draw_halo(figure: Figure, centre: complex, radius: float) -> None:
    for degrees in range(0, 360, 5):
        tip = radius if degrees % 10 else radius + 1
        ray = line(centre + polar(radius - 1.2, degrees), centre + polar(tip, degrees))
        figure.draw(1, Pen(0.25, stroke="spot"), ray)
    figure.draw(2, Pen(0.2), circle(centre, radius - 2))


def frieze(names: Sequence[str], width: float) -> Figure:
    pitch = width / len(names)
    scale = min(pitch, 18) / _ROOM
    figure = Figure(width, 21 * scale, "Pictures: " + ", ".join(names).replace("-", " "))
    for at, name in enumerate(names):
        draw_emblem(figure.stamp(complex((at + 0.5) * pitch, figure.height / 2), scale), name)
    return figure
