"""Ruled spaces for a pencil."""

from collections.abc import Mapping

from sfprint.drawing.figure import Figure
from sfprint.drawing.pens import THIN, TINT
from sfprint.drawing.shapes import line, rectangle

HEAD, ROW = 4.2, 7


def ruled_form(width: float, shares: Mapping[str, float], rows: int) -> Figure:
    """`shares` gives each column's heading and its share of the width."""
    bottom, inner = HEAD + rows * ROW, width - 0.3
    figure = Figure(width, bottom + 0.3)
    figure.draw(10, TINT, rectangle(0.15, 0.15, inner, HEAD - 0.15))
    figure.draw(50, THIN, rectangle(0.15, 0.15, inner, bottom - 0.15))
    for row in range(rows):
        start = complex(0.15, HEAD + row * ROW)
        figure.draw(50, THIN, line(start, start + inner))
    left = 0.15
    for heading, share in shares.items():
        figure.draw(50, THIN, line(complex(left, 0.15), complex(left, bottom)))
        figure.write(complex(left + 1, HEAD - 1.1), heading, "bold")
        left += inner * share / sum(shares.values())
    return figure
