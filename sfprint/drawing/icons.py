"""Small figures that stand in a line of text or a table's cell."""

from collections.abc import Sequence

from sfprint.drawing.boxes import draw_die
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import Mark, draw_mark, draw_star
from sfprint.starfaring.systems import StarType


def star_icon(star: StarType, size: float = 4.4) -> Figure:
    figure = Figure(size, size, f"{star} star" if len(star) == 1 else star.replace("-", " "))
    draw_star(figure.stamp(complex(size, size) / 2, size / 6), star)
    return figure


def mark_icons(marks: Sequence[Mark], size: float = 3.2) -> Figure:
    figure = Figure(size * len(marks), size, ", ".join(marks))
    for at, mark in enumerate(marks):
        draw_mark(figure.stamp(size * complex(at + 0.5, 0.5), size / 3.1), mark)
    return figure


def dice_icons(faces: Sequence[int], size: float = 3.6) -> Figure:
    figure = Figure((size + 0.6) * len(faces), size + 0.4, "Dice: " + ", ".join(map(str, faces)))
    for at, face in enumerate(faces):
        draw_die(figure, complex(at * (size + 0.6) + 0.2, 0.2), face, size)
    return figure
