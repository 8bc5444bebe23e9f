"""How a shape is inked. Colours are named by their role; the theme gives them their values."""

from typing import Literal, NamedTuple

Colour = Literal["none", "ink", "paper", "spot", "tint", "shade", "rule", "pale"]


class Pen(NamedTuple):
    """A width of 0 fills without an outline. Widths are millimetres on the page, whatever the drawing's scale."""

    width: float = 0
    fill: Colour = "none"
    stroke: Colour = "ink"
    dash: str = ""
    round: bool = False


def nib(width: float, fill: Colour = "none", stroke: Colour = "ink") -> Pen:
    """A pen with round ends and corners."""
    return Pen(width, fill, stroke, round=True)


HAIR, THIN, BOLD = Pen(0.12), Pen(0.25), Pen(0.5)
FAINT = Pen(0.12, stroke="rule")
DASHED = Pen(0.15, dash=".6 .6")
# A star chart's grid, its range rings, and the cluster's edge.
GRID, RING, RIM = Pen(0.1, stroke="rule"), Pen(0.25, stroke="spot", dash="1.6 .9"), Pen(0.5, stroke="spot")
INK, PAPER, SPOT, TINT = Pen(fill="ink"), Pen(fill="paper"), Pen(fill="spot"), Pen(fill="tint")
