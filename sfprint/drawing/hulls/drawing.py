"""A ship in its own units, nose to the left about y = 0, before it is fitted to a frame."""

from typing import Literal

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure, Stamp
from sfprint.drawing.hulls.hull import Hull
from sfprint.drawing.parts import PartStroke, part, part_names
from sfprint.drawing.pens import Pen, nib
from sfprint.drawing.shapes import Shape

Target = Literal["brahma", "shiva", "vishnu", "warpengine", "crew", "computers"]

BEAM = 56  # about as wide as any family gets
INSIDE = 5  # layers below this are the outside of the ship
SKIN, PLATE, METAL = nib(0.45, "paper"), nib(0.35, "paper"), nib(0.3, "tint")
FINE, STRUT, RIVET, SOLID, LIVERY = nib(0.13), nib(0.3), nib(0.35), nib(0.2, "ink"), nib(0.15, "spot")


class HullDrawing:
    """`length` is what would fill the frame: a family pads a small ship towards it with holds and tanks."""

    def __init__(self, hull: Hull, length: float) -> None:
        self.hull = hull
        self.length = length
        self.strokes: list[PartStroke] = []
        self.tokens: list[PartStroke] = []  # what stands for the inside in a silhouette
        self.targets: dict[Target, complex] = {}

    def dice(self, *steps: str | int) -> Dice:
        """A stream for each feature, so that a refit changes nothing else about the ship."""
        return Dice(self.hull.look).at("hull", *steps)

    def draw(self, layer: float, pen: Pen, shape: Shape) -> None:
        self.strokes.append(PartStroke(layer, pen, shape))

    def pair(self, layer: float, pen: Pen, shape: Shape) -> None:
        """Draw to port and to starboard."""
        self.draw(layer, pen, shape.with_reflection())

    def token(self, pen: Pen, shape: Shape) -> None:
        self.tokens.append(PartStroke(INSIDE, pen, shape))

    def fit(self, name: str, at: complex, *, side: int = 1, scale: float = 1, turn: float = 0) -> None:
        """Add a fixed part, flipped over when `side` is -1."""
        for layer, pen, shape in part("hulls", name):
            self.draw(layer, pen, shape.stretched(1, side).moved(at, scale, turn))

    def choose(self, kind: str) -> str:
        return self.dice(kind).pick(part_names("hulls", f"{kind}-"))

    def centred(self, figure: Figure, width: float, height: float) -> Stamp:
        """The largest stamp that keeps the ship within this much of the figure's middle."""
        points = [point for stroke in self.strokes for point in stroke.shape.points]
        nose, tail = min(point.real for point in points), max(point.real for point in points)
        scale = min(width / (tail - nose), height / 2 / max(abs(point.imag) for point in points))
        return figure.stamp(complex(figure.width - (nose + tail) * scale, figure.height) / 2, scale)


def symmetric(side: Shape) -> Shape:
    """Close one side of an outline with its reflection."""
    back = Shape("M" + side.verbs[:0:-1], side.points[::-1]).stretched(1, -1)
    return side.then(back).closed()
